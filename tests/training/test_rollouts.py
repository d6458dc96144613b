"""Rollouts on deals that are weighted by how the others played."""

from collections import Counter

import numpy as np
import pytest

import pakka
from pakka.bots.network.encoding import ACTION
from pakka.bots.network.model import shipped_model
from pakka.engine.match import position_of
from pakka.engine.position import lone_round
from pakka.engine.record import RoundRecord
from pakka.lab.training.policy import shipped_weights
from pakka.lab.training.rng import rng_for
from pakka.lab.training.rollouts import LIKE_A_PERSON, Rollouts, roll_out
from tests.coach.judging import true_gaps
from tests.coach.matches import turns
from tests.marks import extended
from tests.positions import rassi
from tests.twins import twin


def results(match, rollouts):
    view = match.view(match.turn)
    weights = shipped_weights(view.game)
    return roll_out(position_of(match), view.legal_moves, weights, rollouts, rng_for(1, "test"))


@pytest.mark.parametrize(("game", "moves"), [("rassi", 20), extended("ristiklappi", 38)])
def test_the_result_does_not_depend_on_the_real_hidden_cards(game, moves):
    match = list(turns(game, 2, ("hard",)))[moves]
    real, other = (results(each, 600) for each in (match, twin(match, match.turn)))
    assert real.std() > 0
    assert np.abs(real.mean(axis=0) - other.mean(axis=0)).max() < real.std() / 4


def test_more_rollouts_go_on_from_where_the_last_ones_ended():
    match = list(turns("rassi", 2, ("hard",)))[20]
    moves = match.view(match.turn).legal_moves
    rollouts = Rollouts(position_of(match), shipped_weights("rassi"), rng_for(1, "test"))
    in_parts = np.vstack([rollouts.play(moves, 30), rollouts.play(moves, 20)])
    assert in_parts.std() > 0
    assert np.array_equal(in_parts, results(match, 50))


def chance_of_the_others_moves(match, seat):
    """Worked out with the library's rules and network, and not with the kernels."""
    position, chance = position_of(match), 1.0
    temperature, slips, _ = LIKE_A_PERSON
    replayed = lone_round(
        position.game,
        position.rules,
        position.playing,
        match.view(0).dealer,
        RoundRecord(position.deck, ()),
        1,
        None,
        position.state,
    )
    for move in position.moves:
        if replayed.turn != seat:
            model = shipped_model("rassi")
            ratings = model.utilities(replayed.view(replayed.turn))
            odds = {
                ACTION[each]: np.exp(rating / model.network.unit / temperature)
                for each, rating in ratings.items()
            }
            chance *= (1 - slips) * odds[ACTION[move]] / sum(odds.values()) + slips / len(odds)
        replayed = replayed.play(move)
    return chance


def test_deals_come_up_as_often_as_they_explain_the_others_moves():
    """The chance of losing a short ending, by the walk and by weighting plain samples."""
    match = rassi("8C AH", "", moves="2C 9D  6D 6C  3C 10D  7D 7C", swaps=False)
    view, weighted, plain = match.view(0), Counter(), Counter()
    for seed in range(600):
        deal = pakka.sample(view, seed=seed)
        ending = deal.play("AH")
        while ending.turn is not None:
            ending = ending.play(pakka.bot("hard").choose(ending.view(ending.turn)))
        weighted[ending.scores[0] > 0] += chance_of_the_others_moves(deal, 0)
        plain[ending.scores[0] > 0] += 1
    lost = (results(match, 3000)[:, view.legal_moves.index("AH")] < 0).mean()
    assert lost == pytest.approx(weighted[True] / weighted.total(), abs=0.05)
    assert lost != pytest.approx(plain[True] / plain.total(), abs=0.1)


@pytest.mark.parametrize("game", [extended("ristiklappi"), "rassi"])
def test_what_a_review_calls_a_mistake_is_seldom_no_worse(game):
    gaps = true_gaps(game, how_many=25, rollouts=200, seed=1)
    assert sum(gap <= 0 for gap in gaps) <= 6
