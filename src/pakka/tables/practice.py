"""Help that only a lone player may have. Taking any closes the table to others for good."""

from collections.abc import Mapping

from pakka.bots import DEFAULT_LEVEL
from pakka.errors import PakkaError
from pakka.games import find_game
from pakka.match import from_record, record_of
from pakka.position import Position
from pakka.record import Record
from pakka.replay import round_positions
from pakka.tables import actions as a
from pakka.tables import entries as e
from pakka.tables import lobby
from pakka.tables.asking import Asking
from pakka.tables.refusals import Conflict, Forbidden
from pakka.tables.table import Table
from pakka.tables.terms import Pace


def assist(asking: Asking) -> list[e.Entry]:
    """To be committed before a hint or a running round's cards are given out."""
    asking.as_player()
    if not asking.table.practice:
        raise Forbidden("practice_only")
    asking.during("playing", "over")
    return [] if asking.table.assisted else [e.Assisted()]


def undo(asking: Asking, _action: a.Undo) -> list[e.Entry]:
    """Back to before the player's last real choice."""
    marked, seat = assist(asking), asking.as_player()
    now = _open_to_change(asking.table)
    for number in range(now.standing.number, 0, -1):
        for position in reversed(round_positions(now, number)[:-1]):
            if position.turn == seat and len(position.round.legal_moves) > 1:
                return [*marked, e.Undone(number, len(position.moves))]
    raise Conflict("nothing_to_undo")


def deal_again(asking: Asking, action: a.DealAgain) -> list[e.Entry]:
    marked, last = assist(asking), _open_to_change(asking.table).standing.number
    number = last if action.round is None else action.round
    if not 1 <= number <= last:
        raise PakkaError("no_such_round", last=last)
    return [*marked, e.Undone(number, 0)]


def _open_to_change(table: Table) -> Position:
    assert table.position is not None
    if table.ended or table.rematch:
        raise Conflict("match_over")
    return table.position


def before_hint(asking: Asking) -> list[e.Entry]:
    """A hint that cannot be given marks nothing."""
    marked = assist(asking)
    asking.during("playing")
    if asking.table.turn != asking.as_player():
        raise Conflict("not_your_turn")
    return marked


def opening_from(
    record: Record, pace: Pace, bots: Mapping[int, str], person: str, name: str, seat: int
) -> list[e.Entry]:
    """A table that plays on from the end of `record`, whose decks its player may know."""
    match = from_record(record)
    if match.turn is None:
        raise Conflict("match_over")
    others = {n: bots.get(n, DEFAULT_LEVEL) for n in range(len(match.scores)) if n != seat}
    opening = lobby.opening(find_game(record.game), record.rules, pace, others, person, name, seat)
    return [*opening, e.Assisted(), lobby.started_from(record_of(match))]
