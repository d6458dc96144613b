"""Ristiklappi, for training and search."""

from random import Random

from pakka.bots.hard.encoding import Senses
from pakka.bots.ristiklappi.hard import READER
from pakka.bots.ristiklappi.hard.ledger import HANDS
from pakka.games.game import Scores
from pakka.games.ristiklappi.rules import RistiklappiRules
from pakka.training.compiling import compiled
from pakka.training.kit import Kernel, Kit, Recipe
from pakka.training.ristiklappi.critic import CRITIC
from pakka.training.ristiklappi.kernel import hidden, legal, margin, outcome, payoff, play


def setting(random: Random) -> tuple[RistiklappiRules, Scores]:
    deal, refill = random.choices([(6, 5), (5, 5), (6, 6)], [70, 15, 15])[0]
    forfeit = random.random() < (0.7 if deal == 5 else 0.08)
    return RistiklappiRules(deal=deal, refill=refill, forfeit=forfeit), (0, 0, 0, 0)


KIT = Kit(
    reader=READER,
    senses=Senses._make(map(compiled, READER.senses)),
    kernel=Kernel(legal, play, margin, payoff, outcome),
    critic=CRITIC,
    hands=HANDS,
    hidden=hidden,
    setting=setting,
    recipe=Recipe(rounds=1_792_000, branching=0.2, blunders=0.01, temperatures=(0.03, 0.005)),
)
