"""How long a match of Rassi usually lasts."""

from pakka.games.game import Length
from pakka.games.rassi.rules import HAND, RassiRules


def usual_length(rules: RassiRules) -> Length:
    losses_to_go_out = rules.limit / 10 + 0.5  # a penalty is about ten points
    rounds = losses_to_go_out * (rules.players - 0.5)  # the winner gets halfway
    still_in = 0.75 * rules.players + 0.5  # most go out late
    return Length(rounds, rounds * HAND, rounds * still_in * (HAND + 1.5))
