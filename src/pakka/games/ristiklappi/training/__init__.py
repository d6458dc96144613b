"""Ristiklappi, for training and search."""

from random import Random

from pakka.bots.network.encoding import FeatureSet
from pakka.engine.state import Scores
from pakka.games.ristiklappi.bots.flat_round import HANDS
from pakka.games.ristiklappi.bots.network import NETWORK
from pakka.games.ristiklappi.rules.options import RistiklappiRules
from pakka.games.ristiklappi.training.critic import CRITIC
from pakka.games.ristiklappi.training.kernel import hidden, legal, margin, outcome, payoff, play
from pakka.lab.training.compiling import compiled
from pakka.lab.training.interface import Kernel, Recipe, Training


def setting(random: Random) -> tuple[RistiklappiRules, Scores]:
    deal, refill = random.choices([(6, 5), (5, 5), (6, 6)], [70, 15, 15])[0]
    forfeit = random.random() < (0.7 if deal == 5 else 0.08)
    return RistiklappiRules(deal=deal, refill=refill, forfeit=forfeit), (0, 0, 0, 0)


TRAINING = Training(
    network=NETWORK,
    feature_set=FeatureSet._make(map(compiled, NETWORK.feature_set)),
    kernel=Kernel(legal, play, margin, payoff, outcome),
    critic=CRITIC,
    hands=HANDS,
    hidden=hidden,
    setting=setting,
    recipe=Recipe(rounds=1_792_000, branching=0.2, blunders=0.01, temperatures=(0.03, 0.005)),
)
