"""Lessons and rule books, for our own client."""

from dataclasses import dataclass

from pakka.coach.rulebook import RuleBook
from pakka.engine.options import Options
from pakka.service.wire import RequestBody
from pakka.service.wire.table import Frame


@dataclass
class BookRequest(RequestBody):
    game: str
    rules: Options
    language: str


@dataclass
class Book:
    book: RuleBook


@dataclass
class LessonInfo:
    name: str
    tasks: list[str]
    cards: list[str | None]  # its picture; null lies face down
    marked: tuple[int, ...]
    labels: list[str]


@dataclass
class Course:
    lessons: list[LessonInfo]


@dataclass
class TaskRequest(RequestBody):
    game: str
    lesson: str
    task: str


@dataclass
class TaskStart:
    frames: list[Frame]  # from the start of the trick to the learner's turn
    right: str  # a right move, for someone who is stuck


@dataclass
class TaskMove(TaskRequest):
    move: str


@dataclass
class TaskReply:
    frames: list[Frame]  # the move, and what comes of it
    answer: str  # the kind of move, which names the reply in the catalogues
    right: bool
