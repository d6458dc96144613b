"""H5: every sample of the hidden cards fits all that the seat has seen."""

import copy
import pickle
from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

import pakka
from pakka.bots.fitting import fit
from pakka.engine.match import position_of
from tests.positions import after, random_play, rassi, refusal, ristiklappi
from tests.twins import replayed, twins
from tests.variants import every_variant


def hands_of(match, seat, samples=100):
    """What `seat` holds in many samples of the view of the seat in turn."""
    view = match.view(match.turn)
    return [pakka.sample(view, seed).view(seat).hand for seed in range(samples)]


def ranks_in(hands):
    return {pakka.rank(card) for hand in hands for card in hand}


def played_out(match):
    while match.turn is not None:
        match = match.play(match.view(match.turn).legal_moves[0])
    return match


@every_variant
def test_h5_a_sample_is_a_legal_history_that_gives_the_same_view(game, options):
    matches = list(random_play(game, 1, **options))
    for count, match in enumerate([*matches[::3], matches[-1]]):
        for seat in (match.turn, count % len(match.scores), None):
            sample = pakka.sample(match.view(seat), count)
            position = position_of(sample)
            assert sample.view(seat) == match.view(seat)
            assert sorted(position.deck) == sorted(position_of(match).deck)
            assert replayed(position, position.deck), "a past move would have been illegal"


def test_h5_who_played_under_holds_nothing_lower_and_nothing_that_could_have_matched():
    match = rassi("", "7C 7D 8C 8D 9C", moves="JS 6H")
    assert ranks_in(hands_of(match, 1)) == {6, 7, 8, 9, 10}


def test_h5_with_duck_who_played_under_may_still_hold_high_cards():
    match = rassi("", "7C 7D 8C 8D 9C", moves="JS 6H", duck=True)
    assert ranks_in(hands_of(match, 1)) == set(range(6, 15))


def test_h5_a_free_swap_shows_that_the_thrown_hand_had_no_face_card():
    view = rassi("", "", moves="swap").view(1)
    thrown = [pakka.sample(view, seed).view(0).thrown for seed in range(100)]
    assert ranks_in(thrown) == {2, 3, 4, 5, 6, 7, 8, 9, 10, 14}


def test_h5_a_paid_swap_shows_nothing():
    view = rassi("", "", moves="keep keep swap").view(1)
    thrown = [pakka.sample(view, seed).view(0).thrown for seed in range(100)]
    assert ranks_in(thrown) == set(range(2, 15))


@pytest.mark.parametrize("then", ["", "5C", "5C 6C 7C"])
@pytest.mark.parametrize("seat", [0, 3, None])
def test_h5_a_turned_up_card_stays_in_the_hand_that_took_it(then, seat):
    view = ristiklappi(moves=f"KC KD KH stock:KS {then}").view(seat)
    for seed in range(10):
        sample = pakka.sample(view, seed)
        assert sample.view(seat) == view
        assert "KS" in sample.view(3).hand


def test_h5_tight_nine_player_positions_are_always_solved():
    for seed in range(12):
        for match in list(random_play("rassi", seed, rounds=1, players=9))[9:54:3]:
            position = position_of(pakka.sample(match.view(None), seed))
            assert replayed(position, position.deck)


def test_every_deal_that_fits_is_equally_likely():
    """Nested and overlapping places, for which filling one after another is far from even."""
    places = [frozenset(allowed) for allowed in ("ab", "bc", "abcd", "cde")]
    fitting = {
        order
        for order in permutations("abcde")
        if all(card in allowed for card, allowed in zip(order, places, strict=False))
    }
    random, each = Random(1), 300
    counts = Counter(tuple(fit(list("abcde"), places, random)) for _ in range(each * len(fitting)))
    assert set(counts) == fitting
    assert all(abs(count - each) < 4 * each**0.5 for count in counts.values())


def test_an_unseen_card_is_in_a_hand_as_often_as_chance_has_it():
    match = ristiklappi(moves="9C 9D stock:8C 8D")
    samples, unseen = 1000, 52 - 4 - 5
    counts = Counter(card for hand in hands_of(match, 3, samples) for card in hand)
    expected = samples * 5 / unseen
    assert len(counts) == unseen
    assert all(abs(count - expected) < 4 * expected**0.5 for count in counts.values())


@every_variant
def test_h1_a_sample_depends_on_the_view_and_the_seed_alone(game, options):
    for match, other, seat in twins(game, 2, every=20, **options):
        assert pakka.sample(match.view(seat), 5) == pakka.sample(other.view(seat), 5)


def test_other_seeds_and_no_seed_give_other_samples():
    view = pakka.new_match("rassi", seed=1).view(0)
    assert len({pakka.sample(view, seed) for seed in (1, 2, None, None)}) == 4


def test_a_sample_ends_with_its_round_and_adds_it_to_the_running_scores():
    *_, match = random_play("rassi", 1, rounds=2)
    end = played_out(pakka.sample(match.view(0), 1))
    (result,) = end.results
    assert sum(end.scores) == sum(match.scores) + result.penalty
    assert (end.turn, end.winners, end.view(0).round) == (None, (), 3)
    assert refusal(end, "2C") == "round_over"


def test_a_sample_of_the_last_round_has_winners():
    *_, last_move, _ = random_play("rassi", 1, players=2, limit=10)
    assert played_out(pakka.sample(last_move.view(last_move.turn), 1)).winners


def test_a_sample_of_the_first_round_has_a_record_and_a_later_one_says_why_not():
    first = pakka.sample(ristiklappi(moves="9C stock:9D").view(2), 1)
    assert pakka.load(first.dumps()).view(3) == first.view(3)
    *_, later = random_play("rassi", 1, rounds=1)
    with pytest.raises(ValueError, match="round 2 has no record"):
        pakka.sample(later.view(0), 1).dumps()


def test_a_sample_of_a_later_round_survives_pickling_and_copying():
    *_, match = random_play("rassi", 1, rounds=3, limit=10)
    sample = after(pakka.sample(match.view(0), 1), "keep")
    for clone in (pickle.loads(pickle.dumps(sample)), copy.deepcopy(sample)):
        assert played_out(clone) == played_out(sample)


def test_what_is_not_a_real_view_is_refused():
    match = rassi("", "", moves="X2")
    with pytest.raises(ValueError, match="needs a view"):
        pakka.sample(match)
    trick = replace(match.view(0).trick, cards=("X2", "KC"), seats=(0, 1))
    with pytest.raises(ValueError, match="No deal fits"):  # five more kings would be needed
        pakka.sample(replace(match.view(0), trick=trick))
