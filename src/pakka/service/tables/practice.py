"""Help that only a lone player may have. Taking any closes the table to others for good."""

from collections.abc import Mapping

from pakka.bots import default_level
from pakka.coach.hints import HINTS_PART
from pakka.engine.errors import PakkaError
from pakka.engine.match import seeded_deal
from pakka.engine.position import Position
from pakka.engine.shuffle import seed_or_secret
from pakka.service.choices import has_chosen, last_choice
from pakka.service.errors import Conflict, Forbidden
from pakka.service.pace import Pace
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables import lobby
from pakka.service.tables.context import Context
from pakka.service.tables.table import Table


def assist(context: Context) -> list[e.Entry]:
    """To be committed before a hint or a running round's cards are given out."""
    context.own_seat()
    if not context.table.practice:
        raise Forbidden("practice_only")
    context.require_status("playing", "over")
    return [] if context.table.assisted else [e.Assisted()]


def undo(context: Context, _action: a.Undo) -> list[e.Entry]:
    """Back to before the player's last real choice."""
    marked, seat = assist(context), context.own_seat()
    earlier = last_choice(_open_to_change(context.table), seat)
    if earlier is None:
        raise Conflict("nothing_to_undo")
    return [*marked, e.Undone(earlier.number, len(earlier.moves))]


def may_undo(table: Table, seat: int | None) -> bool:
    if seat is None or table.position is None or not table.practice or table.status != "playing":
        return False
    return has_chosen(table.position, seat)


def deal_again(context: Context, action: a.DealAgain) -> list[e.Entry]:
    marked, last = assist(context), _open_to_change(context.table).number
    number = last if action.round is None else action.round
    if not 1 <= number <= last:
        raise PakkaError("no_such_round", last=last)
    return [*marked, e.Undone(number, 0)]


def _open_to_change(table: Table) -> Position:
    assert table.position is not None
    if table.ended or table.rematch:
        raise Conflict("match_over")
    return table.position


def before_counting(context: Context) -> list[e.Entry]:
    """A table is marked as assisted only if the help can then be given."""
    marked = assist(context)
    HINTS_PART.require(context.table.game)
    context.require_status("playing")
    return marked


def before_hint(context: Context) -> list[e.Entry]:
    marked = before_counting(context)
    if context.table.turn != context.own_seat():
        raise Conflict("not_your_turn")
    return marked


def opening_from(
    last: Position, pace: Pace, bots: Mapping[int, str], person: str, name: str, seat: int
) -> list[e.Entry]:
    """A table that plays on from the end of a record, whose decks its player may know."""
    if last.state.winners:
        raise Conflict("match_over")
    game, seats = last.game, range(len(last.state.scores))
    dealt = seeded_deal(last, seed_or_secret(None)) if last.needs_deal else last
    others = {n: bots.get(n, default_level(game)) for n in seats if n != seat}
    opening = lobby.opening(game, last.rules, pace, others, person, name, seat)
    return [*opening, e.Assisted(), lobby.started_from(dealt.record())]
