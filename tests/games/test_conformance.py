"""What must hold for every game under any house rules. A new game joins in tests/variants.py."""

import copy
import pickle
from dataclasses import FrozenInstanceError, fields, is_dataclass
from functools import cache
from io import BytesIO
from itertools import pairwise
from operator import add
from random import Random

import pytest

import pakka
from pakka.engine.cards import MOVES, ORDER, RANK
from pakka.engine.match import position_of
from pakka.engine.registry import GAMES
from pakka.engine.words import LANGUAGES
from tests.positions import random_play
from tests.variants import VARIANTS


@cache
def played(variant):
    game, options = VARIANTS[variant]
    return list(random_play(game, 1, **options))


@pytest.fixture(params=VARIANTS)
def matches(request):
    """Each state of one whole match."""
    return played(request.param)


def parts(value):
    """`value` and everything inside it."""
    yield value
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    for part in value if isinstance(value, tuple) else ():
        yield from parts(part)


def test_every_game_and_every_option_is_among_the_variants():
    for name, game in GAMES.items():
        matches = [pakka.new_match(name, **given) for of, given in VARIANTS.values() if of == name]
        for option in game.rules_type.options():
            assert {getattr(match.view(None).rules, option.name) for match in matches} - {
                option.default
            }


def test_no_card_is_lost_or_doubled(matches):
    for match in matches:
        position = position_of(match)
        round = position.round
        heaps = [*round.hands, *getattr(round, "thrown", ()), round.stock]
        heaps += [trick.cards for trick in (*round.tricks, round.trick)]
        cards = sorted((card for heap in heaps for card in heap), key=ORDER.get)
        assert tuple(cards) == position.game.pack(position.rules)


def test_the_seat_in_turn_always_has_a_legal_move_and_nobody_else_has_any(matches):
    for match in matches:
        for seat in (*range(len(match.scores)), None):
            moves = match.view(seat).legal_moves
            assert bool(moves) == (seat == match.turn and seat is not None)
            assert list(moves) == sorted(set(moves), key=ORDER.get)


def test_every_legal_move_can_be_played(matches):
    for match in matches[:-1]:
        for move in match.view(match.turn).legal_moves:
            assert match.play(move) != match


def test_every_other_move_is_refused_in_both_languages_and_changes_nothing(matches):
    for match in [*matches[:150:3], matches[-1]]:
        view, record = match.view(match.turn), match.dumps()
        for move in {*MOVES, "", "pass", None, 7} - set(view.legal_moves):
            with pytest.raises(pakka.IllegalMove) as caught:
                match.play(move)
            sentences = {caught.value.message(language) for language in LANGUAGES}
            assert len(sentences) == len(LANGUAGES)
        assert (match.view(match.turn), match.dumps()) == (view, record)


def test_a_match_has_a_turn_until_it_has_winners_and_scores_fall_only_at_a_comeback(matches):
    for before, match in pairwise(matches):
        assert (match.turn is None) == bool(match.winners)
        came_back = getattr(match.view(None), "came_back", ())
        for seat, (old, new) in enumerate(zip(before.scores, match.scores, strict=True)):
            assert old <= new or seat in set(came_back) - set(before.view(None).came_back)
    assert matches[-1].winners


def test_a_view_tells_of_the_last_finished_round(matches):
    for match in matches:
        previous, results = match.view(None).previous, match.results
        assert (previous.result if previous else None) == (results[-1] if results else None)


@pytest.mark.parametrize("preset", GAMES["ristiklappi"].presets)
def test_ristiklappi_has_13_tricks_and_120_card_points_a_round(preset):
    for seed in range(5):
        *_, match = random_play("ristiklappi", seed, rounds=4, preset=preset)
        assert [sum(result.points) for result in match.results] == [120] * 4
        assert [len(trick.cards) for trick in match.view(None).previous.tricks] == [4] * 13


def test_a_record_loads_to_the_same_match(matches):
    for match in [*matches[:: len(matches) // 6], matches[-1]]:
        loaded = pakka.load(match.dumps())
        assert (loaded, loaded.dumps(), loaded.results) == (match, match.dumps(), match.results)
        assert all(loaded.view(seat) == match.view(seat) for seat in range(len(match.scores)))


def test_a_pickled_or_copied_match_goes_on_to_the_same_decks(matches):
    middle = len(matches) // 2
    record = position_of(matches[-1]).record()
    rest = [move for round in record.rounds for move in round.moves][middle:]
    for clone in (copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))):
        match = clone(matches[middle])
        for move in rest:
            match = match.play(move)
        assert match == matches[-1]


def test_a_pickle_names_no_private_class(matches):
    class PublicOnly(pickle.Unpickler):
        def find_class(self, module, name):
            assert (module, name) == ("pakka", "Match")
            return pakka.Match

    for match in (matches[len(matches) // 2], matches[-1]):
        for each in (match, pakka.sample(match.view(0), 1)):
            assert PublicOnly(BytesIO(pickle.dumps(each))).load() == each


def test_each_round_is_settled_once_and_those_who_are_out_stay_out_in_order(matches):
    for before, after in pairwise(position_of(match).state for match in matches):
        if after is not before:
            added = tuple(map(add, before.scores, after.points))
            assert (after.scores == added) != getattr(after, "just_came_back", False)
            assert after.out[: len(before.out)] == before.out
            assert not set(after.winners) & set(after.out)


def test_views_are_immutable_all_the_way_down_and_can_be_pickled(matches):
    for match in matches[-1:0:-29]:
        view = match.view(0)
        assert type(view) is GAMES[view.game].view_type
        assert hash(pickle.loads(pickle.dumps(view))) == hash(view)
        for part in parts(view):
            if is_dataclass(part):
                with pytest.raises(FrozenInstanceError):
                    setattr(part, fields(part)[0].name, None)
            else:
                assert type(part) in (tuple, str, int, bool, type(None))


def test_h3_a_plainly_forced_card_proves_to_everyone_that_there_was_no_choice(matches):
    """However a spectator fills in the hidden cards once it is played, only its rank was legal."""
    forced = [
        (position, position.play(position.round.legal_moves[0]))
        for position in map(position_of, matches[:200])
        if position.round.plainly_forced
    ]
    assert forced
    for before, after in forced:
        for seed in range(3):
            sample = position_of(pakka.sample(after.view(None), seed))
            moves = sample.moves
            round = before.game.deal(before.rules, before.playing, before.round.dealer, sample.deck)
            for move in moves[:-1]:
                round = round.play(move)
            assert {RANK.get(move) for move in round.legal_moves} == {RANK[moves[-1]]}


def test_a_match_of_hundreds_of_rounds_can_be_pickled_copied_and_compared():
    """Rounds are linked, and so many would overflow anything that recursed through them."""
    match, random = pakka.new_match("ristiklappi", seed=1), Random(1)
    while len(match.results) < 350:
        later, number = match, match.view(None).round
        while (view := later.view(later.turn)).round == number:
            later = later.play(random.choice(view.legal_moves))
        match = match if any(later.scores) else later
    assert pickle.loads(pickle.dumps(match)) == copy.deepcopy(match) == match
