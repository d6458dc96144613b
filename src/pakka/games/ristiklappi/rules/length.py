"""How long a match of Ristiklappi usually lasts."""

from math import comb

from pakka.engine.game import Length
from pakka.games.ristiklappi.rules.options import SEATS, TRICKS, RistiklappiRules


def usual_length(rules: RistiklappiRules) -> Length:
    target = rules.target
    game_points = 2 * target * (1 - comb(2 * target, target) / 4**target)  # between equal teams
    rounds = game_points / (0.9 if rules.forfeit else 0.8)  # the share of rounds that score
    return Length(rounds, rounds * TRICKS, rounds * TRICKS * len(SEATS))
