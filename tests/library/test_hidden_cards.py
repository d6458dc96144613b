"""H1: two matches that differ only in what a seat cannot see look the same from that seat."""

from itertools import pairwise

import pytest

import pakka
from pakka.engine.cards import MOVES
from pakka.engine.match import position_of
from pakka.engine.replay import round_positions
from tests.positions import random_play, ristiklappi
from tests.twins import twin
from tests.variants import every_variant


def received(match, seat):
    """All that the library gives to `seat` or says in its hearing, from this round's deal on."""
    position = position_of(match)
    return {
        "views": [(each.view(seat), repr(each.view(seat))) for each in history(position)],
        "events": events(position),
        "summary": (repr(match), match.turn, match.scores, match.winners, match.results),
        "export": position.record(running_round=False),
        "errors": errors(match) if seat == match.turn else None,
        "barred": said(position.barred()) if seat == match.turn else None,
    }


def history(position):
    return round_positions(position, position.number)


def events(position):
    return [after.events_since(before) for before, after in pairwise(history(position))]


def errors(match):
    refused = {}
    for move in MOVES:
        try:
            match.play(move)
        except pakka.IllegalMove as error:
            refused[move] = error
    return said(refused)


def said(refused):
    return {move: (error.code, error.params, str(error)) for move, error in refused.items()}


def compare_twins(matches, seat_of):
    pairs = [(match, twin(match, seat_of(match), n)) for n, match in enumerate(matches)]
    pairs = [(match, other) for match, other in pairs if other]
    assert any(
        position_of(match).round.hands != position_of(other).round.hands for match, other in pairs
    )
    for match, other in pairs:
        assert received(match, seat_of(match)) == received(other, seat_of(match))


@every_variant
@pytest.mark.parametrize(
    "seat_of",
    [lambda match: match.turn, lambda match: match.turn - 1 if match.turn else 1, lambda _: None],
    ids=["in turn", "waiting", "spectator"],
)
def test_h1_nothing_that_a_seat_receives_depends_on_hidden_cards(game, options, seat_of):
    compare_twins(list(random_play(game, 1, rounds=2, **options))[:-1:9], seat_of)


def test_h1_a_player_who_is_out_sees_no_more_than_a_spectator():
    *running, _ = random_play("rassi", 1, players=5, limit=10)
    later = [match for match in running if max(match.scores) >= 10]
    out = later[0].scores.index(max(later[0].scores))
    compare_twins(later[::7], lambda _: out)


def test_h1_a_turned_up_card_gives_away_nothing_else():
    match = ristiklappi(moves="KC KD KH stock:KS")
    for seat in (0, 3, None):
        compare_twins([match] * 3, lambda _, seat=seat: seat)


def test_h1_the_comparison_does_notice_what_another_seat_sees():
    match = pakka.new_match("rassi", players=2, seed=1)
    assert received(match, 1) != received(twin(match, 0), 1)


def test_h1_the_seed_is_in_no_view_record_or_printout():
    seed = 987654321987654321
    match = pakka.new_match("rassi", seed=seed)
    shown = f"{match!r} {match.view(0)!r} {match.dumps()}"
    assert str(seed) not in shown
    assert f"{seed:x}" not in shown
