"""Rassi, for training and search."""

from random import Random

from pakka.bots.network.encoding import FeatureSet
from pakka.engine.state import Scores
from pakka.games.rassi.bots.flat_round import HANDS
from pakka.games.rassi.bots.network import NETWORK
from pakka.games.rassi.rules.options import RassiRules
from pakka.games.rassi.training.kernel import hidden, legal, margin, outcome, payoff, play
from pakka.lab.training.compiling import compiled
from pakka.lab.training.interface import Kernel, Recipe, Training

# Every match ends with two players, whatever it began with.
TABLE_SIZES = {2: 36, 3: 16, 4: 32, 5: 5, 6: 4, 7: 3, 8: 2, 9: 2}


def setting(random: Random) -> tuple[RassiRules, Scores]:
    players = random.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))[0]
    jokers = random.choice([2, 2, 2, random.randint(2 if players == 9 else 0, 3)])
    limit = random.choices([50, 20, random.randint(10, 200)], [80, 10, 10])[0]
    rules = RassiRules(players=players, jokers=jokers, duck=random.random() < 0.12, limit=limit)
    worst = random.choice([0, limit // 2, limit - 1, limit - 1])
    return rules, tuple(random.randint(0, worst) for _ in range(players))


TRAINING = Training(
    network=NETWORK,
    feature_set=FeatureSet._make(map(compiled, NETWORK.feature_set)),
    kernel=Kernel(legal, play, margin, payoff, outcome),
    critic=None,
    hands=HANDS,
    hidden=hidden,
    setting=setting,
    recipe=Recipe(rounds=1_792_000, branching=1.0, blunders=0.04, temperatures=(0.03, 0.005)),
)
