"""The level that taught itself. NumPy is imported only when it first rates a move."""

from pakka.bots.strategy import Ratings
from pakka.games import View


def rate(view: View) -> Ratings:
    """What the network expects each move to do for the match."""
    from pakka.bots.hard.model import shipped_model

    return shipped_model(view.game).utilities(view)
