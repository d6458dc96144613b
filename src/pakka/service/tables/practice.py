"""Help that only a lone player may have. Taking any closes the table to others for good."""

from random import Random

from pakka.coach.hints import HINTS_PART
from pakka.engine.errors import PakkaError
from pakka.engine.match import seeded_deal
from pakka.engine.position import Position
from pakka.service.choices import last_choice
from pakka.service.errors import Conflict, Forbidden
from pakka.service.identity import new_seed
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables import lobby
from pakka.service.tables.context import Context
from pakka.service.tables.table import Table


def mark_assisted(context: Context) -> list[e.Entry]:
    """To be committed before a hint or a running round's cards are given out."""
    context.require_seat()
    if not context.table.is_practice:
        raise Forbidden("practice_only")
    context.require_status("playing", "over")
    return [] if context.table.assisted else [e.Assisted()]


def undo(context: Context) -> list[e.Entry]:
    """Back to before the player's last real choice."""
    marked, seat = mark_assisted(context), context.require_seat()
    earlier = last_choice(_position_to_undo(context.table), seat)
    if earlier is None:
        raise Conflict("nothing_to_undo")
    return [*marked, e.Undone(earlier.number, len(earlier.moves))]


def deal_again(context: Context, action: a.DealAgain) -> list[e.Entry]:
    marked, last = mark_assisted(context), _position_to_undo(context.table).number
    number = last if action.round is None else action.round
    if not 1 <= number <= last:
        raise PakkaError("no_such_round", last=last)
    return [*marked, e.Undone(number, 0)]


def _position_to_undo(table: Table) -> Position:
    if table.play.ended or table.rematch:
        raise Conflict("match_over")
    return table.require_play().position


def before_unseen_cards(context: Context) -> list[e.Entry]:
    """A table is marked as assisted only if the help can then be given."""
    marked = mark_assisted(context)
    HINTS_PART.require(context.table.settings.game)
    context.require_status("playing")
    return marked


def start_from(last: Position, random: Random) -> list[e.Entry]:
    """Play on from the end of a record. It counts as help, since the player may know the decks."""
    if last.state.winners:
        raise Conflict("match_over")
    dealt = seeded_deal(last, new_seed(random)) if last.needs_deal else last
    return [e.Assisted(), lobby.started_from(dealt.record())]
