"""The state of a match between its rounds."""

from dataclasses import dataclass
from typing import TypeAlias

from pakka.engine.dealing import Seats, left_of
from pakka.engine.events import Event, MatchWon, WentOut

Scores: TypeAlias = tuple[int, ...]  # by seat


@dataclass(frozen=True, slots=True)
class MatchState:
    """What the finished rounds add up to. Only a game's own code changes it, and all may see it.

    A game whose rules remember more between rounds subclasses it, with a default for each field.
    """

    scores: Scores
    points: Scores  # what the last finished round gave each seat
    out: Seats = ()  # in the order in which they went out
    winners: Seats = ()

    @property
    def still_in(self) -> Seats:
        return tuple(seat for seat in range(len(self.scores)) if seat not in self.out)

    def dealer_after(self, dealer: int) -> int:
        """G2: the deal passes left, to the next seat that is still in."""
        return left_of(self.still_in, dealer)

    def events(self, before: "MatchState") -> list[Event]:
        """What everyone saw when a round was settled from `before` into this state."""
        gone: list[Event] = [WentOut(seat) for seat in self.out if seat not in before.out]
        return [*gone, MatchWon(self.winners)] if self.winners else gone
