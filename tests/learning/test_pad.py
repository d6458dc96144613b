"""The score pad counts as the games do, and refuses what no round could come to."""

import json
from dataclasses import asdict

import pytest

import pakka
from pakka.coach.pad import PAD_PART, score_sheet
from pakka.engine.registry import GAMES
from pakka.games.rassi.pad import RassiEntry
from pakka.games.ristiklappi.pad import RistiklappiEntry
from tests.games.test_cases import every_case
from tests.positions import random_play
from tests.variants import every_variant


def pile(took, dirty=(False, False), team=0):
    return RistiklappiEntry("ristiklappi", team, took, dirty)


def last_trick(loser, card, multiplier=1):
    return RassiEntry("rassi", loser, card, multiplier)


def counted(*entries, dealer=0, left=None, **options):
    game = GAMES[entries[0].game]
    return score_sheet(game, game.rules(options), dealer, entries, left)


def noted(game, summary, team):
    """What people would note of a finished round, looking at the cards on their table."""
    result = summary.result
    if game == "rassi":
        return last_trick(result.loser, result.card, summary.multipliers[result.loser])
    tricks = sum(trick.winner % 2 == team for trick in summary.tricks)
    took = {0: "no_tricks", 13: "all_tricks"}.get(tricks, result.points[team])
    return pile(took, tuple(not clean for clean in result.clean), team)


def sheet_of(record, team):
    """The pad's sheet of a record's finished rounds, and the dealers of all its rounds."""
    entries, dealers = [], []
    for number, round in enumerate(record["rounds"]):
        before = [*record["rounds"][:number], {"deck": round["deck"], "moves": ""}]
        match = pakka.load(json.dumps(record | {"rounds": before}))
        dealers.append(match.view(None).dealer)
        for move in round["moves"].split():
            match = match.play(move)
        if len(match.results) > number:
            entries.append(noted(record["game"], match.view(None).previous, team))
    game = GAMES[record["game"]]
    return score_sheet(game, game.rules(record["rules"]), record["dealer"], entries), dealers


@every_case
def test_the_pad_agrees_with_every_round_of_the_cases_whichever_pile_is_counted(case):
    for team in (0, 1):
        (lines, state, _, fault), dealers = sheet_of(case["record"], team)
        assert fault is None
        assert json.loads(json.dumps([asdict(line.result) for line in lines])) == case["results"]
        assert list(state.scores) == case["scores"]
        assert [line.dealer for line in lines] == dealers[: len(lines)]


@every_variant
def test_no_round_that_was_really_played_is_refused(game, options):
    *_, match = random_play(game, seed=5, rounds=6, **options)
    (lines, state, _, fault), _ = sheet_of(json.loads(match.dumps()), team=1)
    assert (fault, state.scores, len(lines)) == (None, match.scores, len(match.results))


@pytest.mark.parametrize(
    ("entry", "options", "code"),
    [
        (pile(121), {}, "pad_points_range"),
        (pile(-1), {}, "pad_points_range"),
        (pile(1), {}, "pad_no_such_points"),
        (pile(119), {}, "pad_no_such_points"),
        (pile("no_tricks", (True, False)), {}, "pad_dirty_without_queen"),
        (pile(4, (False, True), team=1), {}, "pad_dirty_without_queen"),
        (pile(118, (False, True)), {}, "pad_dirty_without_queen"),
        (last_trick(4, "5S"), {}, "pad_not_playing"),
        (last_trick(0, "X3"), {}, "pad_no_such_card"),
        (last_trick(0, "AS"), {"players": 7}, "pad_card_too_low"),
        (last_trick(0, "9S", 2), {"players": 9}, "pad_stock_too_small"),
        (last_trick(0, "9S", 4), {"players": 8}, "pad_stock_too_small"),
    ],
)
def test_an_impossible_round_is_refused(entry, options, code):
    lines, _, _, fault = counted(entry, **options)
    assert (lines, fault.code) == ([], code)


@pytest.mark.parametrize(
    ("entry", "options"),
    [
        (pile(3, (True, True)), {}),
        (pile("all_tricks", (True, False)), {}),
        (last_trick(0, "AS"), {"players": 6}),
        (last_trick(0, "2S", 2), {"players": 8}),
        (last_trick(0, "9S", 4), {"players": 7}),
    ],
)
def test_a_round_at_the_edge_of_the_possible_is_counted(entry, options):
    assert counted(entry, **options).fault is None


def test_g2_r11_the_deal_passes_over_a_player_who_has_just_gone_out():
    _, state, dealer, _ = counted(last_trick(1, "KS", 4))
    assert (state.out, state.scores, dealer) == ((1,), (0, 52, 0, 0), 2)


def test_counting_stops_at_a_round_that_an_earlier_one_has_made_impossible():
    lines, state, _, fault = counted(last_trick(1, "KS", 4), *[last_trick(1, "5S")] * 2)
    assert (len(lines), state.scores, fault.code) == (1, (0, 52, 0, 0), "pad_not_playing")
    assert counted(pile(70), pile(70), target=1).fault.code == "pad_match_over"
    assert counted(pile(70), last_trick(1, "5S")).fault.code == "pad_other_game"


def test_a_player_who_goes_home_keeps_their_rounds_and_deals_no_more():
    rounds = (last_trick(1, "5S"), last_trick(2, "9S"), last_trick(0, "3S"))
    lines, state, dealer, fault = counted(*rounds, left={1: 1})
    assert (fault, state.scores, state.still_in) == (None, (3, 5, 9, 0), (0, 2, 3))
    assert ([line.dealer for line in lines], dealer) == ([0, 2, 3], 0)
    assert counted(*rounds, left={2: 1}).fault.code == "pad_not_playing"


def test_the_last_to_stay_wins_and_a_partnership_cannot_lose_a_player():
    assert counted(last_trick(0, "5S"), players=3, left={1: 1, 2: 1, 0: 1}).state.winners == (0,)
    assert counted(pile(70), left={1: 1}).state.still_in == (0, 1, 2, 3)


def test_g2_after_a_match_the_deal_passes_on_to_someone_who_went_out_but_not_home():
    rounds = [last_trick(seat, "KS", 4) for seat in (1, 2, 3)]
    lines, state, dealer, _ = counted(*rounds)
    assert ([line.dealer for line in lines], state.winners, dealer) == ([0, 2, 3], (0,), 0)
    assert counted(*rounds, dealer=1).dealer == 0
    assert counted(*rounds, dealer=2).dealer == 1
    assert counted(*rounds, dealer=2, left={1: 2}).dealer == 2


def test_rassis_form_offers_each_kind_of_card_lowest_first_and_the_multipliers_in_use():
    def offered(**options):
        form = PAD_PART.of(GAMES["rassi"]).form(GAMES["rassi"].rules(options))
        return " ".join(form.cards), form.joker_is_ace, form.multipliers

    middle = "2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS"
    assert offered() == (f"AS {middle}", True, (1, 2, 4))
    assert offered(low_ace=False, jokers=0, swaps=False) == (f"{middle} AS", False, (1,))
