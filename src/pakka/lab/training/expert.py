"""`expert`: `hard`, but it tries its close choices in weighted rollouts before it decides."""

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
from pakka.lab.training.rollouts import roll_out


class Expert(BuiltInBot):
    def __init__(self, seed: int) -> None:
        super().__init__("expert", seed)

    def with_seed(self, seed: int) -> "Expert":
        return Expert(seed)

    def _decide(self, view: View) -> Move:
        model, search = shipped_model(view.game), training_of(view.game).search
        ratings = model.rate(view)  # without the moves that break `hard`'s habits towards a partner
        stage, stake = model.network.stage(view), model.network.stake(view)
        if stage not in search.stages or not stake:
            return self._best(ratings)
        lowest = max(ratings.values()) - search.window * model.value_errors[stage] * stake
        close = {move: rating for move, rating in ratings.items() if rating >= lowest}
        return self._best(_rolled_out(view, close, self._random.getrandbits(64)))


def _rolled_out(view: View, ratings: Ratings, seed: int) -> Ratings:
    """The ratings, blended with each move's mean result. Cards of one rank share their rollouts."""
    moves = {ACTION[move]: move for move in ratings}
    if len(moves) == 1:
        return ratings
    search, weights = training_of(view.game).search, shipped_weights(view.game)
    guess, rng = position_of(sample(view, seed)), rng_for(seed, "expert")
    results = roll_out(
        guess, list(moves.values()), weights, search.rollouts, rng, search.weighting, UTILITY
    )
    means = dict(zip(moves, results.mean(axis=0).tolist(), strict=True))
    return {
        move: search.trust * means[ACTION[move]] + (1 - search.trust) * rating
        for move, rating in ratings.items()
    }
