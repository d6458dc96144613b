"""Moves: a person's, a bot's, and those that the turn clock forces."""

import logging
import time
from collections.abc import Set
from typing import Final

from pakka.bots import bot, default_level
from pakka.engine.errors import IllegalMove
from pakka.engine.position import Position
from pakka.engine.shuffle import seed_or_secret, shuffled
from pakka.engine.view import View
from pakka.service import choices
from pakka.service.errors import Conflict
from pakka.service.tables import due_times, seating
from pakka.service.tables import entries as e
from pakka.service.tables.changes import apply
from pakka.service.tables.context import Context
from pakka.service.tables.table import Table

logger = logging.getLogger(__name__)

# Seconds for which bots at an instant table may hold the event loop before they commit.
BURST: Final = 0.002


def move(context: Context, ply: int, move: str) -> list[e.Entry]:
    """A person's move. It takes their seat back, if a bot was standing in."""
    seat, table = context.own_seat(), context.table
    if ply != table.ply and table.position is not None:
        raise Conflict("stale_ply", ply=table.ply)
    context.require_status("playing")
    assert table.position is not None
    if table.pause and table.pause.by is not None:
        raise Conflict("paused")
    if table.turn != seat:
        raise IllegalMove("not_your_turn")
    resumed = [e.Resumed()] if table.pause else []
    return [
        *resumed,
        *seating.dismiss_stand_in(context),
        _moved(table.position, move, by_bot=False),
    ]


def forced_move(table: Table, seat: int) -> str | None:
    """The move that the browser of `seat` may make at once."""
    if table.position is None or table.turn != seat:
        return None
    return choices.forced_move(table.position, alone=len(table.players()) == 1)


def should_resume(table: Table, present: Set[str]) -> bool:
    """Whether a table that paused itself now has those whom it waits for."""
    if table.pause is None or table.pause.by is not None:
        return False
    if table.pause.for_everyone:
        return all(player.person in present for player in table.players())
    return _has_player_here(table, present)


def fresh_date(table: Table) -> e.Entry:
    """An entry that changes nothing, but starts the table's waits anew."""
    return e.TimingSet(table.chosen_pace, table.clock)


def due_entries(table: Table, present: Set[str], now: float) -> list[e.Entry]:
    """All that is due by `now` at a table in play."""
    entries: list[e.Entry] = []
    stop = time.perf_counter() + BURST
    while step := _next_step(table, present, now):
        entries += step
        for entry in step:
            table = apply(table, entry, now)
        if time.perf_counter() > stop:
            break
    return entries


def _next_step(table: Table, present: Set[str], now: float) -> list[e.Entry]:
    if should_resume(table, present):
        return [e.Resumed()]
    if due_times.is_dated_ahead(table, now):
        return [fresh_date(table)]
    seat, due = table.turn, due_times.due(table)
    if table.position is None or seat is None or due is None or due > now:
        return []
    if table.is_full:
        return [e.Ended()]
    holder, level = table.holder(seat), table.seats[seat].bot
    if holder and not _has_player_here(table, present):
        return [e.Paused(by=None)]  # a bot plays for a person only while some player is here
    absent = seating.standing_in(table, seat) if holder and holder.person not in present else []
    choice = _choice(level or default_level(table.game), table.position.view(seat))
    return [*absent, _moved(table.position, choice, by_bot=True)]


def _has_player_here(table: Table, present: Set[str]) -> bool:
    return any(player.person in present for player in table.players())


def _choice(level: str, view: View) -> str:
    """S4: a bot's fault is logged, and a legal move is made for it."""
    try:
        choice = bot(level).choose(view)
        if choice in view.legal_moves:
            return choice
        logger.error("The %s bot chose an illegal move in %s", level, view.game)
    except Exception:
        logger.exception("The %s bot failed in %s", level, view.game)
    return view.legal_moves[0]


def _moved(position: Position, move: str, *, by_bot: bool) -> e.Moved:
    assert position.turn is not None
    deck = None
    if position.play(move).needs_deal:
        pack = position.game.pack(position.rules)
        deck = " ".join(shuffled(pack, seed_or_secret(None), 1))
    return e.Moved(position.turn, move, deck, by_bot)
