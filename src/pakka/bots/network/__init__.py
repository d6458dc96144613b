"""The network that plays `hard`, which taught itself. A game's weights load at its first move."""

from pakka.bots.strategy import Ratings
from pakka.engine.view import View


def rate(view: View) -> Ratings:
    """What the network expects each move to do for the match."""
    from pakka.bots.network.model import shipped_model

    return shipped_model(view.game).utilities(view)
