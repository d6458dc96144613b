"""How long a match of Rassi usually lasts."""

from pakka.engine.game import Length
from pakka.games.rassi.rules.options import HAND, RassiRules


def usual_length(rules: RassiRules) -> Length:
    """Fitted to matches between `normal` bots."""
    penalty = min(1.1 + 1.35 * rules.players, 9)  # more players, and a higher last card
    rounds = (rules.limit / penalty + 0.5) * (rules.players - 0.25)
    still_in = min(0.8 * rules.players + 0.5, 6)
    return Length(rounds, rounds * HAND, rounds * still_in * (HAND + 1.5))
