"""What each legal move is worth, for hints and reviews. Importing this imports NumPy."""

from pakka.bots.hard.model import shipped_model
from pakka.cards import Move
from pakka.games import View


def move_values(view: View) -> dict[Move, float]:
    """The expected result of this round after each legal move, if `hard` then plays every seat.

    Higher is better: net game points in Ristiklappi, and minus one's own penalty in Rassi.
    Cards of one rank have one value. Out of turn there are no moves, and so no values.
    """
    return shipped_model(view.game).values(view)


def value_error(game_name: str) -> float:
    """The root mean square error of the gap between two moves' values, on unseen positions."""
    return shipped_model(game_name).value_error
