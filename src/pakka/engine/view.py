"""What one seat knows of a match."""

from dataclasses import dataclass
from typing import Any, TypeVar

from pakka.engine.cards import Cards, Move
from pakka.engine.dealing import Seats
from pakka.engine.options import Rules
from pakka.engine.printing import settings, table, words
from pakka.engine.state import Scores


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """All that one seat may know, or a spectator if `seat` is None. Each game adds its fields."""

    game: str
    seat: int | None
    turn: int | None
    hand: Cards
    legal_moves: tuple[Move, ...]
    rules: Rules
    scores: Scores
    winners: Seats
    previous: Any  # the last finished round; users of the library read each game's own fields
    round: int  # counts from 1
    dealer: int
    hand_sizes: tuple[int, ...]
    stock: int  # cards left in it

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        title = f"{self.game} for {who}: round {self.round}, dealer {self.dealer}, turn {self.turn}"
        return table(
            title,
            hand=words(self.hand),
            legal_moves=words(self.legal_moves),
            **self._rows(),
            hand_sizes=words(self.hand_sizes),
            stock=str(self.stock),
            scores=words(self.scores),
            winners=words(self.winners),
            previous=settings(self.previous.result) if self.previous else "",
            rules=settings(self.rules),
        )

    def _rows(self) -> dict[str, str]:
        """The game's own fields, as text. With the rest they tell all of the running round."""
        return {}


ViewT = TypeVar("ViewT", bound=View)
