"""Moves: a person's, a bot's, and those that the turn clock forces."""

import logging
from collections.abc import Callable, Set

from pakka.bots import Bot, bot, default_level
from pakka.engine.errors import IllegalMove
from pakka.engine.view import View
from pakka.service import choices
from pakka.service.errors import Conflict
from pakka.service.identity import new_seed
from pakka.service.tables import assistance, due_times, seating
from pakka.service.tables import entries as e
from pakka.service.tables.context import Context
from pakka.service.tables.table import Table

logger = logging.getLogger(__name__)


def move(context: Context, ply: int, move: str) -> list[e.Entry]:
    """A person's move. It takes their seat back, if a bot was standing in."""
    seat, play = context.require_seat(), context.table.require_play()
    if ply != play.ply:
        raise Conflict("stale_ply", ply=play.ply)
    context.require_status("playing")
    if play.pause and play.pause.by is not None:
        raise Conflict("paused")
    if play.turn != seat:
        raise IllegalMove("not_your_turn")
    if move not in play.position.round.legal_moves:
        raise play.position.refusal(move)
    resumed = [e.Resumed()] if play.pause else []
    return [*resumed, *seating.dismiss_stand_in(context), e.Moved(seat, move)]


def forced_move(table: Table, seat: int | None) -> str | None:
    """The move that the browser of `seat` may make at once."""
    if seat is None or table.play.turn != seat or table.roster.one_device:
        return None
    alone = len(table.roster.players()) == 1
    return choices.forced_move(table.require_play().position, alone=alone)


def should_resume(table: Table, present: Set[str]) -> bool:
    """Whether a table that paused itself now has those whom it waits for."""
    pause = table.play.pause
    if pause is None or pause.by is not None:
        return False
    here = [player.person in present for player in table.roster.players()]
    return all(here) if pause.for_everyone else any(here)


def restart_waits(table: Table) -> e.Entry:
    """An entry that changes nothing, but from whose time the table's waits are then counted."""
    return e.TimingSet(table.settings.pace, table.settings.turn_seconds)


def due_entries(context: Context) -> list[e.Entry]:
    """The next thing that a table in play does by itself, if that is due."""
    table, roster, present = context.table, context.roster, context.present
    if should_resume(table, present):
        return [e.Resumed()]
    if due_times.clock_was_set_back(table, context.now):
        return [restart_waits(table)]
    seat, due = table.play.turn, due_times.due(table)
    if seat is None or due is None or due > context.now:
        return []
    if table.is_full:
        return [e.Ended()]
    if table.play.undo_request:
        return assistance.end_of_waiting(table)
    holder = roster.holder(seat)
    if holder and not any(player.person in present for player in roster.players()):
        return [e.Paused(by=None)]  # a bot plays for a person only while some player is here
    absent = seating.stand_in_for(table, seat) if holder and holder.person not in present else []
    level = roster.seats[seat].bot or default_level(table.settings.game)
    choice = bot_move(level, table.require_play().view(seat), new_seed(context.random))
    return [*absent, e.Moved(seat, choice, by_bot=True)]


def bot_move(level: str, view: View, seed: int, make_bot: Callable[..., Bot] = bot) -> str:
    """A bot's fault must not stop the table, so it is logged and a legal move is made for it."""
    try:
        choice = make_bot(level, seed=seed).choose(view)
        if choice in view.legal_moves:
            return choice
        logger.error("The %s bot chose an illegal move in %s", level, view.game)
    except Exception:
        logger.exception("The %s bot failed in %s", level, view.game)
    return view.legal_moves[0]
