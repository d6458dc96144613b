"""Lessons and rule books, for our own client."""

from dataclasses import dataclass

from pydantic import Field

from pakka.rulebook import RuleBook
from pakka.tables.actions import Request
from pakka.tables.terms import Options
from pakka.web.wire.ui import Frame


class BookRequest(Request):
    game: str
    rules: Options
    language: str


@dataclass(frozen=True, slots=True)
class Book:
    book: RuleBook


@dataclass(frozen=True, slots=True)
class LessonInfo:
    name: str
    tasks: list[str]
    cards: list[str | None]  # its picture; null lies face down
    marked: tuple[int, ...]
    labels: list[str]


@dataclass(frozen=True, slots=True)
class Course:
    lessons: list[LessonInfo]


class TaskRequest(Request):
    game: str
    lesson: str
    task: str


@dataclass(frozen=True, slots=True)
class TaskStart:
    frames: list[Frame]  # from the start of the trick to the learner's turn
    right: str  # a right move, for someone who is stuck


class TaskMove(TaskRequest):
    move: str = Field(max_length=40)


@dataclass(frozen=True, slots=True)
class TaskReply:
    frames: list[Frame]  # the move, and what comes of it
    answer: str  # the kind of move, which names the reply in the catalogues
    right: bool
