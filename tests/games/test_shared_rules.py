"""G1 to G6: what both games have in common."""

import json
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pakka
from pakka.engine.cards import JOKERS, PACK
from pakka.engine.match import position_of
from tests.positions import after, legal, random_play, rassi, refusal, ristiklappi


def deals(game, seed, **options):
    """A spectator's view at each deal of a random match."""
    matches = random_play(game, seed, **options)
    return [match.view(None) for match in matches if not position_of(match).moves]


def dealt_from_a_new_pack(game, dealer, pack, **rules):
    round = {"deck": " ".join(pack), "moves": ""}
    record = {"format": 1, "game": game, "rules": rules, "dealer": dealer, "rounds": [round]}
    return pakka.load(json.dumps(record))


def test_every_numbered_rule_has_a_test_named_after_it():
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    tested = set(re.findall(r"^def test_([gkr]\d+)_", source, re.MULTILINE))
    last = {"g": 6, "k": 17, "r": 15}
    assert tested == {f"{letter}{n}" for letter in last for n in range(1, last[letter] + 1)}


def test_g1_play_goes_clockwise_and_round_the_corner():
    match = ristiklappi(moves="2C 3C 4C 5C", dealer=1)
    assert match.view(None).tricks[0].seats == (2, 3, 0, 1)


def test_g1_left_is_the_next_seat_still_in_the_match():
    views = (match.view(None) for match in random_play("rassi", 1, limit=10))
    view = next(view for view in views if len(view.playing) == 3 and view.tricks)
    (out,) = {0, 1, 2, 3} - set(view.playing)
    clockwise = [(view.tricks[0].leader + step) % 4 for step in range(4)]
    assert list(view.tricks[0].seats) == [seat for seat in clockwise if seat != out]


def test_g2_any_seat_may_be_the_first_dealer():
    dealers = Counter(pakka.new_match("rassi", seed=n).view(None).dealer for n in range(400))
    assert all(70 < dealers[seat] < 130 for seat in range(4))


def test_g2_the_deal_passes_left_after_every_round():
    dealers = [view.dealer for view in deals("ristiklappi", 1, target=3)]
    assert dealers == [(dealers[0] + n) % 4 for n in range(len(dealers))]


def test_g2_the_deal_passes_over_those_who_are_out():
    for before, view in pairwise(deals("rassi", 1, players=6, limit=10)):
        later = [seat for seat in view.playing if seat > before.dealer]
        assert view.dealer == (later or view.playing)[0]


def test_g3_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    match = dealt_from_a_new_pack("ristiklappi", 1, PACK)
    assert match.view(2).hand == ("2C", "3C", "4C", "5C", "6C", "7C")
    assert match.view(1).hand == ("2S", "3S", "4S", "5S", "6S", "7S")


def test_g3_the_rest_is_the_stock_top_card_first():
    match = dealt_from_a_new_pack("rassi", 1, PACK + JOKERS, players=2, jokers=3)
    assert match.view(None).stock == 55 - 12
    assert after(match, "swap").view(0).hand == ("5C", "5D", "5H", "5S", "6C", "6D")


def test_g4_the_player_left_of_the_dealer_leads_first():
    assert ristiklappi(dealer=2).turn == 3
    assert rassi("", "", "", dealer=0).turn == 1


def test_g4_the_winner_leads_next():
    assert ristiklappi(moves="7C 2C 7D 3C").turn == 2
    assert rassi("", "", "", moves="7C AC AD").turn == 2


def test_g5_suits_never_matter():
    assert ristiklappi(moves="7H AH KH 7C").turn == 3
    assert legal(rassi("", "2H 3H 4H 9C 9S AD", moves="9H")) == "9C 9S AD"


def test_g5_a_card_is_written_as_its_rank_and_suit():
    match = rassi("2C 10H AS X1 X2 X3", "", jokers=3)
    assert [pakka.rank(card) for card in match.view(0).hand] == [2, 10, 14, 14, 14, 14]
    assert refusal(match, "1H") == "unknown_move"


def test_g6_legal_moves_are_listed_by_rank_then_suit_and_the_words_come_last():
    assert legal(ristiklappi("AS 10S KC 2H 10D JC")) == "2H 10D 10S JC KC AS stock"
    assert legal(rassi("X2 AS X1 AC 9D QH", "")) == "9D QH AC AS X1 X2"
    assert legal(rassi(moves=None)) == "keep swap"
