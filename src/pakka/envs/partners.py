"""Who plays on the agent's side."""

from pakka.engine.dealing import Seats
from pakka.engine.errors import PakkaError
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules


def partner_seats(game: AnyGame, rules: Rules) -> Seats:
    """Counted from the agent, who is 0. A game in which everyone plays alone is refused."""
    if seats := game.sides(rules)[0][1:]:
        return seats
    raise PakkaError("no_partner", game=game.name)
