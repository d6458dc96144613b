"""The match at a table, from its first deal on, and what stands in its place before that."""

import sys
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from pakka.engine.cards import Move
from pakka.engine.events import Event
from pakka.engine.position import Position
from pakka.engine.replay import round_positions
from pakka.engine.state import MatchState
from pakka.engine.view import View
from pakka.service.tables import entries as e

Status: TypeAlias = Literal["lobby", "playing", "over"]


@dataclass(frozen=True, slots=True)
class TakenBack:
    """The event of an undo."""

    type: Literal["taken_back"] = "taken_back"


class UndoRequest(NamedTuple):
    member: int
    agreed: frozenset[int] = frozenset()  # members


class NotStarted(NamedTuple):
    """A lobby's answers to the simple questions of `Play`, so that they need no check first."""

    status: Status = "lobby"
    ply: int = 0
    round_number: int = 0
    turn: None = None
    winners: tuple[int, ...] = ()
    pause: None = None
    hurried: bool = False
    ended: bool = False
    undo_request: None = None
    state: None = None
    out: tuple[int, ...] = ()


class Play(NamedTuple):
    position: Position
    started: float
    turn_began: float
    ply: int = 0  # counts the moves and undos
    passed_through: tuple[Position, ...] = ()  # by the last ply; none if that was an undo
    pause: e.Paused | None = None
    hurried: bool = False  # only bots are left, and they do not wait
    ended: bool = False  # by the host, before anyone had won
    undo_request: UndoRequest | None = None  # only in a pause, and since `turn_began`

    @property
    def status(self) -> Status:
        return "over" if self.ended or self.position.state.winners else "playing"

    @property
    def round_number(self) -> int:
        return self.position.number

    @property
    def turn(self) -> int | None:
        return None if self.ended else self.position.round.turn

    @property
    def winners(self) -> tuple[int, ...]:
        return self.position.state.winners

    @property
    def state(self) -> MatchState:
        return self.position.state

    @property
    def out(self) -> tuple[int, ...]:
        return self.position.state.out

    @property
    def was_undone(self) -> bool:
        """By the last ply."""
        return self.ply > 0 and not self.passed_through

    def view(self, seat: int | None) -> View:
        view = self.position.view(seat)
        return replace(view, turn=None, legal_moves=()) if self.ended else view

    def events(self) -> list[Event]:
        """What everyone saw in the last ply, or at the first deal."""
        if self.ply == 0:
            return self.position.events_since(None)
        if self.was_undone:
            return [TakenBack()]
        steps = pairwise((*self.passed_through, self.position))
        return [event for before, after in steps for event in after.events_since(before)]

    def apply(self, entry: e.PlayEntry, at: float) -> "Play":
        match entry:
            case e.Moved():
                assert entry.seat == self.turn
                play = self._next_ply(self.position.play(sys.intern(entry.move)), at, self.position)
                return play if entry.deck is None else play.deal(entry.deck)
            case e.Undone(round, moves):
                earlier = round_positions(self.position, round)[moves]
                return self._next_ply(earlier, at)._replace(hurried=False)
            case e.UndoAsked(member):
                return self._replace(undo_request=UndoRequest(member), turn_began=at)
            case e.UndoAgreed(member):
                assert self.undo_request
                asker, agreed = self.undo_request
                return self._replace(undo_request=UndoRequest(asker, agreed | {member}))
            case e.Paused():
                return self._replace(pause=entry)
            case e.Resumed():
                return self._replace(pause=None, undo_request=None, turn_began=at)
            case e.Hurried():
                return self._replace(hurried=True)
            case e.Ended():
                return self._replace(ended=True, pause=None, undo_request=None)

    def deal(self, deck: str) -> "Play":
        """The next round, as a part of the ply that ended the last one."""
        passed = (*self.passed_through, self.position)
        return self._replace(position=self.position.deal(split_moves(deck)), passed_through=passed)

    def _next_ply(self, position: Position, at: float, *passed: Position) -> "Play":
        ply = self.ply + 1
        return self._replace(position=position, ply=ply, passed_through=passed, turn_began=at)


def split_moves(text: str) -> tuple[Move, ...]:
    """All rounds share one string for each card, which makes a long match five times smaller."""
    return tuple(map(sys.intern, text.split()))
