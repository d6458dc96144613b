"""When a person has a real choice to make: in the browser and the terminal alike."""

from pakka.engine.cards import Move
from pakka.engine.position import Position
from pakka.engine.replay import round_positions


def forced_move(position: Position, *, alone: bool) -> Move | None:
    """The move that may be made for the seat in turn, without asking.

    A quick move shows others that its player had no choice, so among people only a card that
    shows that anyway is forced. For someone `alone` with bots, any only move is.
    """
    round = position.round
    if round.turn is not None and (round.plainly_forced or (alone and len(round.legal_moves) == 1)):
        return round.legal_moves[0]
    return None


def has_chosen(now: Position, seat: int) -> bool:
    """Whether there is anything to undo. It looks from the start, where a choice is soon found."""
    return any(_choices(now, number, seat) for number in range(1, now.number + 1))


def last_choice(now: Position, seat: int) -> Position | None:
    """Where an undo goes back to: the last time that `seat`, alone with bots, chose its move."""
    for number in range(now.number, 0, -1):
        if choices := _choices(now, number, seat):
            return choices[-1]
    return None


def moves_by_choice(now: Position, seat: int) -> list[Position]:
    """Where in this round `seat` made a move that, for all the others know, it chose."""
    return _choices(now, now.number, seat, alone=False)


def _choices(now: Position, number: int, seat: int, alone: bool = True) -> list[Position]:
    before_moves = round_positions(now, number)[:-1]
    return [
        each for each in before_moves if each.turn == seat and not forced_move(each, alone=alone)
    ]
