"""Moves: a person's, a bot's, and those that the turn clock forces."""

import logging
import time
from collections.abc import Set
from typing import Final

from pakka.bots import DEFAULT_LEVEL, bot
from pakka.errors import IllegalMove
from pakka.games import View
from pakka.position import Position
from pakka.shuffle import seed_or_secret, shuffled
from pakka.tables import entries as e
from pakka.tables import pacing, seating
from pakka.tables.asking import Asking
from pakka.tables.fold import apply
from pakka.tables.refusals import Conflict
from pakka.tables.table import Table

log = logging.getLogger(__name__)

# Seconds for which bots at an instant table may hold the event loop before they commit.
BURST: Final = 0.005


def move(asking: Asking, ply: int, move: str) -> list[e.Entry]:
    """A person's move. It takes their seat back, if a bot was standing in."""
    seat, table = asking.as_player(), asking.table
    if ply != table.ply and table.position is not None:
        raise Conflict("stale_ply", ply=table.ply)
    asking.during("playing")
    assert table.position is not None
    if table.pause and table.pause.by is not None:
        raise Conflict("paused")
    if table.turn != seat:
        raise IllegalMove("not_your_turn")
    resumed = [e.Resumed()] if table.pause else []
    return [*resumed, *seating.take_back(asking), _moved(table.position, move, by_bot=False)]


def forced_move(table: Table, seat: int) -> str | None:
    """H3: what `seat` may play at once. Among people, only a card that itself proves the haste."""
    if table.position is None or table.turn != seat:
        return None
    round = table.position.round
    alone = len(round.legal_moves) == 1 and len(table.players()) == 1
    return round.legal_moves[0] if round.plainly_forced or alone else None


def wakes(table: Table, present: Set[str]) -> bool:
    """Whether a table that paused itself has a player again."""
    return table.pause is not None and table.pause.by is None and _attended(table, present)


def unprompted(table: Table, present: Set[str], now: float) -> list[e.Entry]:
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
    if wakes(table, present):
        return [e.Resumed()]
    seat, due = table.turn, pacing.due(table)
    if table.position is None or seat is None or due is None or due > now:
        return []
    holder, level = table.holder(seat), table.seats[seat].bot
    if holder and not _attended(table, present):
        return [e.Paused(by=None)]  # nobody's match is played out behind everyone's back
    absent = seating.standing_in(table, seat) if holder and holder.person not in present else []
    choice = _choice(level or DEFAULT_LEVEL, table.position.view(seat))
    return [*absent, _moved(table.position, choice, by_bot=True)]


def _attended(table: Table, present: Set[str]) -> bool:
    return any(player.person in present for player in table.players())


def _choice(level: str, view: View) -> str:
    """S4: a bot's fault is logged, and a legal move is made for it."""
    try:
        choice = bot(level).choose(view)
        if choice in view.legal_moves:
            return choice
        log.error("The %s bot chose an illegal move in %s", level, view.game)
    except Exception:
        log.exception("The %s bot failed in %s", level, view.game)
    return view.legal_moves[0]


def _moved(position: Position, move: str, *, by_bot: bool) -> e.Moved:
    assert position.turn is not None
    deck = None
    if position.needs_deal_after(move):
        pack = position.sheet.game.pack(position.sheet.rules)
        deck = " ".join(shuffled(pack, seed_or_secret(None), 1))
    return e.Moved(position.turn, move, deck, by_bot)
