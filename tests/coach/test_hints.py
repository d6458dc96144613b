from collections import Counter

import pytest

from pakka.bots import strategy_of
from pakka.coach.hints import HINTS_PART, fault, has_choice, hint, merit
from pakka.engine.match import position_of
from pakka.engine.registry import find_game
from pakka.engine.words import LANGUAGES, catalogue, say
from tests.coach.matches import turns
from tests.coach.truth import CLAIMS, SCENES
from tests.positions import rassi, ristiklappi
from tests.twins import twins
from tests.variants import VARIANTS, every_variant

every_game = pytest.mark.parametrize("game", CLAIMS)


def seeded_positions(game, seeds):
    """Under every set of house rules, from careless and careful play."""
    for name, options in VARIANTS.values():
        for seed in seeds if name == game else ():
            for match in turns(game, seed, ("normal", "random", "easy"), **options):
                if match.turn is not None:
                    yield position_of(match)


@every_game
def test_all_that_can_be_said_of_any_legal_move_is_true_of_the_real_cards(game):
    """It covers every hint and review that any weights could give in these positions."""
    said, guide = set(), HINTS_PART.of(find_game(game))
    for position in seeded_positions(game, range(2)):
        view = position.view(position.turn)
        for move in view.legal_moves:
            scene = SCENES[game](position, move)
            for remark in (merit(view, move), *guide.merits(view, move), *guide.faults(view, move)):
                assert CLAIMS[game][remark.code](scene, **remark.params), (remark, move, view)
                said.add(remark.code)
                for language in LANGUAGES:
                    say(language, f"remark.{remark.code}", **remark.params)
    assert said == set(CLAIMS[game])


def test_every_sentence_is_a_claim_that_is_checked():
    sentences = {key for key in catalogue("en") if key.startswith("remark.")}
    assert sentences == {f"remark.{code}" for claims in CLAIMS.values() for code in claims}


@every_game
def test_a_hint_is_the_move_of_hard_and_nearly_always_has_a_reason_of_its_own(game):
    reasons = Counter()
    for position in seeded_positions(game, [2]):
        if has_choice(view := position.view(position.turn)):
            advice, ratings = hint(view), strategy_of(find_game(game), "hard")(view)
            assert ratings[advice.move] == max(ratings.values())
            reasons[advice.reason.code] += 1
    assert reasons["best_estimate"] < 0.03 * reasons.total()


@every_variant
def test_h1_a_hint_is_the_same_whatever_the_hidden_cards(game, options):
    pairs = list(twins(game, seed=3, every=3, **options))
    assert pairs
    for match, other, seat in pairs:
        assert hint(match.view(seat)) == hint(other.view(seat))


def test_the_weightiest_reason_comes_first():
    match = ristiklappi("", "", "", "AH 2C 2D", moves="7C 7D 8S")
    assert merit(match.view(match.turn), "AH").code == "feed"


def test_a_review_names_what_sets_the_two_moves_apart():
    match = rassi("", "2C 9H KS", moves="8D")
    view = match.view(match.turn)
    assert merit(view, "9H", rather_than="KS").code == "just_enough"
    assert fault(view, "KS", rather_than="9H").code == "spent_highest"
