"""One script for a day's deals. It imports only what a device has, so Pyodide can run it too."""

from datetime import date

from pakka.service.daily import take_turn


def first_moves(day: date, game: str) -> list[str]:
    """Every seat's moves, when the player always makes their first legal one."""
    turn = take_turn(day, game, "")
    while legal := turn.frames[-1].view.legal_moves:
        turn = take_turn(day, game, turn.moves, legal[0])
    return turn.moves.split()


def moves_of_day(day: str) -> list[list[str]]:
    return [first_moves(date.fromisoformat(day), game) for game in ("ristiklappi", "rassi")]
