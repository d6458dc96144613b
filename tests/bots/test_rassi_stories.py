"""B1: positions in which any player at the table would know what to do."""

import pytest

from tests.bots.choosing import COUNTING, SENSIBLE, choices
from tests.positions import rassi

# Each trick is equalled, so the lead goes to and fro, and seat 0 leads the fifth.
FOUR_TRICKS = "6C 6D  7C 7D  9C 9D  10C 10D"


def fifth_trick(hand, lead):
    return rassi("", hand, moves=f"{FOUR_TRICKS} {lead}")


@pytest.mark.parametrize("level", SENSIBLE)
class TestEveryone:
    def test_b1_keeps_the_lower_card_for_the_last_trick(self, level):
        assert choices(level, fifth_trick("5S 8S", lead="4C")) == {"8S"}

    def test_b1_keeps_an_ace_for_the_last_trick(self, level):
        assert choices(level, fifth_trick("8S AS", lead="4C")) == {"8S"}

    def test_b1_keeps_a_joker_as_it_would_an_ace(self, level):
        assert choices(level, fifth_trick("8S X1", lead="4C")) == {"8S"}

    def test_b1_does_not_open_with_its_only_low_card(self, level):
        assert "2C" not in choices(level, rassi("2C 9D 10H JS QC KD", "", "", ""))

    def test_b1_swaps_middling_cards_when_it_is_free(self, level):
        assert choices(level, rassi("7C 7D 8H 8S 9C 9D", "", "", "", moves=None)) == {"swap"}

    def test_b1_keeps_aces_and_a_two_even_when_a_swap_is_free(self, level):
        assert choices(level, rassi("2C AC AD AH AS X1", "", "", "", moves=None)) == {"keep"}

    def test_b1_does_not_double_on_a_good_hand(self, level):
        match = rassi("2C 3D KH KS AC AD", "", "", "", moves="keep keep keep keep")
        assert choices(level, match) == {"keep"}


@pytest.mark.parametrize("level", COUNTING)
def test_b1_doubles_to_be_rid_of_a_hopeless_hand(level):
    match = rassi("9C 10C 10D 10H JC JD", "", "", "", moves="keep keep keep keep")
    assert choices(level, match) == {"swap"}
