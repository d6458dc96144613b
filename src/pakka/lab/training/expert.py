"""`expert`: `hard`, but it tries its close choices in weighted rollouts before it decides."""

from math import sqrt
from typing import Final

import numpy as np

from pakka.bots import BuiltInBot, Ratings
from pakka.bots.network.encoding import ACTION
from pakka.bots.network.layout import UTILITY
from pakka.bots.network.model import shipped_model
from pakka.bots.sampling import sample
from pakka.engine.cards import Move
from pakka.engine.match import position_of
from pakka.engine.view import View
from pakka.lab.training.interface import training_of
from pakka.lab.training.policy import shipped_weights
from pakka.lab.training.rng import rng_for
from pakka.lab.training.rollouts import Rollouts

# How far a move's score may yet rise, in standard errors. It is generous, as each deal of the
# rollouts resembles the one before, which makes their errors look smaller than they are.
STANDARD_ERRORS: Final = 3.0


class Expert(BuiltInBot):
    def __init__(self, seed: int) -> None:
        super().__init__("expert", seed)

    def with_seed(self, seed: int) -> "Expert":
        return Expert(seed)

    def _decide(self, view: View) -> Move:
        model, search = shipped_model(view.game), training_of(view.game).search
        ratings = model.utilities(view)
        hards_move = self._best(model.network.narrow(view, ratings))
        stage, stake = model.network.stage(view), model.network.stake(view)
        if stage not in search.stages or not stake:
            return hards_move
        lowest = ratings[hards_move] - search.window * model.value_errors[stage] * stake
        rivals = {  # one for each rank
            ACTION[move]: move
            for move, rating in search.narrow(view, ratings).items()
            if rating >= lowest and ACTION[move] != ACTION[hards_move]
        }
        if not rivals:
            return hards_move
        close = {move: ratings[move] for move in (hards_move, *rivals.values())}
        return _best_in_rollouts(view, close, self._random.getrandbits(64))


def _best_in_rollouts(view: View, ratings: Ratings, seed: int) -> Move:
    """A move's score blends its mean result with its rating. The first move gets a head start."""
    training = training_of(view.game)
    search, guess = training.search, position_of(sample(view, seed))
    least_gain = search.least_gain * training.network.stake(view)
    rng = rng_for(seed, "expert")
    rollouts = Rollouts(guess, shipped_weights(view.game), rng, search.weighting, UTILITY)

    moves = list(ratings)
    priors = (1 - search.trust) * np.array(list(ratings.values()))
    priors[0] += least_gain
    scores = np.zeros((0, len(moves)))  # by rollout and by move
    for _ in range(search.repeats):
        scores = np.vstack([scores, priors + search.trust * rollouts.play(moves, search.rollouts)])
        leader = scores.mean(axis=0).argmax()
        gaps = scores - scores[:, [leader]]
        hopes = gaps.mean(axis=0) + STANDARD_ERRORS * gaps.std(axis=0) / sqrt(len(gaps))
        kept = [leader, *np.flatnonzero(hopes > least_gain)]
        moves, priors, scores = [moves[each] for each in kept], priors[kept], scores[:, kept]
        if len(moves) == 1:
            break
    return moves[0]
