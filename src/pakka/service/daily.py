"""Today's deals. The browser keeps the moves, so a server and a device can each take the next."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from pakka.coach.daily import LEVEL, PLAYER, ROUNDS, Deals, Step
from pakka.coach.review import joint_grade
from pakka.engine.errors import IllegalMove
from pakka.engine.position import Position
from pakka.service.choices import forced_move
from pakka.service.errors import Conflict
from pakka.service.frames import frame
from pakka.service.live.table_service import TableService
from pakka.service.study import puzzles_of, reviewed, study_of
from pakka.service.wire import daily as wire
from pakka.service.wire.study import Study
from pakka.service.wire.table import Frame


def take_turn(day: date, game: str, moves: str, move: str | None = None) -> wire.DailyTurn:
    """The player's `move` and the bots' answers. Without a move, it begins with the position."""
    deals, made = Deals(day, game), moves.split()
    position = deals.position(made)
    if move is None:
        frames, steps = [frame(len(made), position, (), [], PLAYER, _forced(position))], []
    elif position.turn in (PLAYER, None):
        frames, steps = [], [deals.play(position, move)]
    else:
        raise IllegalMove("not_your_turn")
    steps += deals.bots_steps(steps[0].after if steps else position)
    for step in steps:
        made.append(step.played.moves[-1])
        frames.append(_frame(len(made), step))
    return wire.DailyTurn(" ".join(made), frames, ROUNDS)


async def review(
    service: TableService,
    day: date,
    moves: dict[str, str],
    on_progress: Callable[[float], None] = lambda _share: None,
) -> wire.DailyReview:
    """`moves` are by game, for each one that has been played to its end."""
    scores, hard, reviews, puzzles = {}, {}, [], []
    for game in moves:
        end = await service.budget.run(partial(_end, day, game, moves[game]))
        scores[game], record = _score(end), end.record()
        reviews.append(await reviewed(service, record, PLAYER))
        puzzles += await service.budget.run(partial(puzzles_of, record, reviews[-1]))
        on_progress((len(reviews) - 0.5) / len(moves))
        hard[game] = await _hards_score(service, Deals(day, game))
    grade = joint_grade(reviews)
    return wire.DailyReview(wire.DailyResult(scores, hard, grade.name if grade else None), puzzles)


def study(day: date, game: str, moves: str) -> Study:
    """For a replay and a review. They show the decks, so the deals must have been played."""
    end = _end(day, game, moves)
    bots = {str(seat): LEVEL for seat in range(len(end.state.scores)) if seat != PLAYER}
    return study_of(replace(end.record(), meta={"bots": bots}), PLAYER)


async def _hards_score(service: TableService, deals: Deals) -> tuple[int, int]:
    playing = service.budget.sliced(deals.bots_steps(deals.position(), until=None))
    steps = [step async for step in playing]
    return _score(steps[-1].after)


def _end(day: date, game: str, moves: str) -> Position:
    position = Deals(day, game).position(moves.split())
    if position.turn is not None:
        raise Conflict("deals_unfinished")
    return position


def _score(end: Position) -> tuple[int, int]:
    total = sum(end.state.scores[side[0]] for side in end.game.sides(end.rules))
    return end.state.scores[PLAYER], total - end.state.scores[PLAYER]


def _forced(position: Position) -> str | None:
    return forced_move(position, alone=True) if position.turn == PLAYER else None


def _frame(ply: int, step: Step) -> Frame:
    before, played, after = step
    dealt = [] if after is played else after.events_since(played)
    events = [*played.events_since(before), *dealt]
    return frame(ply, after, (played,), events, PLAYER, _forced(after))
