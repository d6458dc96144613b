"""B1: positions in which any player at the table would know what to do."""

import pytest

from tests.bots.choosing import COUNTING, SENSIBLE, choices
from tests.positions import ristiklappi

# Eight tricks that use up the stock. Seat 0 takes them all, and with them one queen.
DIRTY_OPENING = (
    "2C 3C 4C QC  2D 3D 4D 5C  2H 3H 4H 5D  6C 3S 4S 5H  "
    "6D 7C 8C 5S  6H 7D 8D JC  9C 7H 8H JD  9D 7S 8S JH"
)
# Seat 1 takes the ninth trick, so that seat 0 plays last to the tenth.
DIRTY_AND_LAST = f"{DIRTY_OPENING}  10C 10D 2S 6S"


@pytest.mark.parametrize("level", SENSIBLE)
class TestPlayingLast:
    def test_b1_feeds_points_to_the_partners_sure_trick(self, level):
        match = ristiklappi("", "", "", "2D 4H 6S 8C 10H AS", moves="7C 7D 3H")
        assert choices(level, match) <= {"10H", "AS"}

    def test_b1_gives_no_points_to_the_opponents_trick(self, level):
        match = ristiklappi("", "", "", "2D 4H JS KC 10H AS", moves="7C 5D 3H")
        assert choices(level, match) <= {"2D", "4H", "stock"}

    def test_b1_takes_a_rich_trick(self, level):
        match = ristiklappi("", "", "", "2D 4H 7S 8C 9H JS", moves="7C 3D AH")
        assert choices(level, match) == {"7S"}

    def test_b1_takes_two_aces_with_the_third(self, level):
        match = ristiklappi("", "", "", "2D 4H 7S 8C 9H AS", moves="AC 3D AH")
        assert choices(level, match) == {"AS"}

    def test_b1_does_not_dirty_the_partners_trick(self, level):
        match = ristiklappi("", "", "", "2D 4H 6S 8C 9H QS", moves="7C 7D 3H")
        assert choices(level, match).isdisjoint({"QS", "stock"})

    def test_b1_leaves_an_early_queen_to_the_opponents(self, level):
        match = ristiklappi("", "", "", "2D 4H 7S 8C 9H JS", moves="7C 3D QH")
        assert "7S" not in choices(level, match)

    def test_b1_lays_the_cleaning_king_on_the_partners_late_trick(self, level):
        match = ristiklappi("KS AS JS QS", moves=f"{DIRTY_AND_LAST}  9H 9S QD")
        assert choices(level, match) == {"KS"}

    def test_b1_takes_the_late_trick_that_holds_a_cleaning_king(self, level):
        match = ristiklappi("9S AS JS QS", moves=f"{DIRTY_AND_LAST}  9H QD KD")
        assert choices(level, match) == {"9S"}

    def test_b1_hands_dirty_opponents_no_king(self, level):
        match = ristiklappi("", "", "", "KS KH KD KC JS", moves=f"{DIRTY_OPENING}  2S 6S 9H")
        assert choices(level, match) == {"JS"}


@pytest.mark.parametrize("level", SENSIBLE)
def test_b1_does_not_open_with_a_lone_queen_or_ace(level):
    match = ristiklappi("3C 3D 6H 8S QH AS")
    assert choices(level, match).isdisjoint({"QH", "AS"})


@pytest.mark.parametrize("level", COUNTING)
class TestCounting:
    def test_b1_feeds_a_trick_that_nobody_can_match_any_more(self, level):
        match = ristiklappi("2S 4H 6S 10H AS", moves="7C 7D 7H 3C  5C 8D 9D 9C  7S 3D")
        assert match.turn == 0
        assert choices(level, match) <= {"10H", "AS"}

    def test_b1_drops_a_queen_on_clean_opponents(self, level):
        match = ristiklappi("", "", "", "2D 4H 6S 8C 9H QS", moves="7C 5D AH")
        assert choices(level, match) == {"QS"}

    def test_b1_leads_a_rank_that_nobody_else_has_for_the_partner_to_feed(self, level):
        match = ristiklappi("2S 6S KS AS 10S", moves=DIRTY_OPENING)
        assert choices(level, match) <= {"2S", "6S"}
