"""Puzzles. The browser keeps them, each as a record whose last move is the mistake."""

from collections.abc import Sequence

from pakka.coach.comparing import explain
from pakka.coach.hints import HINTS_PART
from pakka.engine.errors import PakkaError
from pakka.engine.events import Played
from pakka.engine.position import Position
from pakka.service.frames import frame, frames_between, trick_so_far
from pakka.service.live.table_service import TableService
from pakka.service.study import last_round, read_record
from pakka.service.wire import study as wire


async def start_puzzle(service: TableService, record: str) -> wire.PuzzleStart:
    *lead_up, _ = await _puzzles_round(service, record)
    view = lead_up[-1].view(lead_up[-1].turn)
    unseen = HINTS_PART.of(lead_up[-1].game).unseen(view)
    return wire.PuzzleStart(trick_so_far(lead_up, view.seat), list(unseen.values()))


async def try_move(service: TableService, record: str, move: str) -> wire.PuzzleReply:
    """Nobody plays on after the move, as it is judged by what its player knew."""
    *_, decision, mistaken = await _puzzles_round(service, record)
    view, tried = decision.view(decision.turn), decision.play(move)
    explained = await service.budget.run(lambda: explain(view, move))
    own = next(each for each in explained.alternatives if each.move == move)
    # After a swap the old hand stays in sight, as the verdict speaks of it.
    is_card = any(isinstance(event, Played) for event in tried.events_since(decision))
    unchanged = [frame(len(decision.moves), decision, (), [], view.seat)]
    return wire.PuzzleReply(
        frames=frames_between([decision, tried], view.seat) if is_card else unchanged,
        right=own.standing != "worse",
        own=own,
        remarks=explained.remarks,
        alternatives=explained.alternatives,
        played=mistaken.moves[-1],
    )


async def _puzzles_round(service: TableService, text: str) -> Sequence[Position]:
    record = await read_record(service, text)
    if not record.rounds or not record.rounds[-1].moves:
        raise PakkaError("no_such_move")
    found = await last_round(service, record)
    HINTS_PART.require(found[0].game)
    return found
