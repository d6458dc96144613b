"""Lessons, rule books and the score pad. Nothing is stored: a request holds all that is needed."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Final

from msgspec import Raw, ValidationError, json

from pakka.coach import lessons
from pakka.coach.lessons import LEARNER, Lesson
from pakka.coach.pad import score_sheet
from pakka.coach.rulebook import rule_book
from pakka.engine.cards import RANK
from pakka.engine.dealing import checked_seat
from pakka.engine.errors import PakkaError
from pakka.engine.events import Played, TrickWon
from pakka.engine.position import Position
from pakka.engine.registry import find_game
from pakka.service.errors import Problem, problem
from pakka.service.frames import frame
from pakka.service.history import heavy_losses
from pakka.service.limits import bad_field
from pakka.service.live.budget import Budget
from pakka.service.pad_body import PadBody, PadsBody
from pakka.service.wire import learning as wire
from pakka.service.wire.table import Frame

PAD_ROUNDS: Final = 2000  # nine players at the highest limit are out by then, a point at a time


def book(body: wire.BookRequest) -> wire.Book:
    return wire.Book(rule_book(body.game, find_game(body.game).rules(body.rules), body.language))


def course(game: str) -> wire.Course:
    return wire.Course([_lesson_info(each) for each in lessons.LESSONS_PART.of(find_game(game))])


def start_task(body: wire.TaskRequest) -> wire.TaskStart:
    task = lessons.find_task(body.game, body.lesson, body.task)
    positions = _open_trick(lessons.lead_up(body.game, task))
    first = frame(len(positions[0].moves), positions[0], (), [], LEARNER)
    right = next(answer for answer in task.answers if answer.right)
    return wire.TaskStart([first, *_frames(positions)], right.moves.split()[-1])


def try_move(body: wire.TaskMove) -> wire.TaskReply:
    task = lessons.find_task(body.game, body.lesson, body.task)
    answer, positions = lessons.attempt(body.game, task, body.move)
    return wire.TaskReply(_frames(positions), answer.name, answer.right)


def _lesson_info(lesson: Lesson) -> wire.LessonInfo:
    return wire.LessonInfo(
        name=lesson.name,
        tasks=[task.name for task in lesson.tasks],
        cards=[card if card in RANK else None for card in lesson.picture.split()],
        marked=lesson.marked,
        labels=lesson.labels.split(),
        preset=lesson.preset,
    )


def _open_trick(positions: Sequence[Position]) -> Sequence[Position]:
    """The last position, and before it those since the trick on the table began."""
    for start in range(len(positions) - 1, 0, -1):
        kinds = {type(event) for event in positions[start].events_since(positions[start - 1])}
        if Played not in kinds or TrickWon in kinds:
            return positions[start:]
    return positions


def _frames(positions: Sequence[Position]) -> list[Frame]:
    return [
        frame(len(after.moves), after, (before,), after.events_since(before), LEARNER)
        for before, after in pairwise(positions)
    ]


def score_pad(body: wire.PadRequest) -> wire.PadSheet:
    if len(body.rounds) > PAD_ROUNDS:
        raise bad_field("rounds", f"there are more than {PAD_ROUNDS}")
    game = find_game(body.game)
    rules = game.rules(body.rules)
    for seat in body.left:
        checked_seat(seat, game.seats(rules))
    sheet = score_sheet(game, rules, body.dealer, body.rounds, body.left)
    lines = [wire.PadLine(r.dealer, r.result, r.state, r.went_out) for r in sheet.rounds]
    results, seats = [line.result for line in lines], range(game.seats(rules))
    result = wire.PadResult(
        counted=len(lines),
        sides=game.sides(rules),
        scores=sheet.state.scores,
        went_home=sorted(body.left),
        heavy_losses=[len(heavy_losses(game, results, seat)) for seat in seats],
        winners=sheet.state.winners,
    )
    fault = problem(sheet.fault) if sheet.fault else None
    return wire.PadSheet(result, lines, fault, sheet.state.still_in, sheet.dealer)


async def pad_results(budget: Budget, body: PadsBody) -> wire.PadResults:
    """One pad that cannot be counted does not keep the others from it."""
    return wire.PadResults([await budget.run(partial(_pad_result, pad)) for pad in body.pads])


def _pad_result(pad: Raw) -> wire.PadResult | Problem:
    try:
        return score_pad(json.decode(pad, type=PadBody).request()).result
    except (ValidationError, UnicodeDecodeError) as error:
        return problem(bad_field("pads", str(error)[:200]))
    except PakkaError as error:
        return problem(error)
