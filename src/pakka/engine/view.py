"""What one seat knows of a match."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Final, TypeVar

from pakka.engine.cards import Card, Cards, Move
from pakka.engine.dealing import Seats
from pakka.engine.options import Rules
from pakka.engine.state import Scores

MARGIN: Final = 15  # in a printed view, the characters before a row's text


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
        rows = {
            "hand": words(self.hand),
            "legal_moves": words(self.legal_moves),
            **self._rows(),
            "hand_sizes": words(self.hand_sizes),
            "stock": str(self.stock),
            "scores": words(self.scores),
            "winners": words(self.winners),
            "previous": settings(asdict(self.previous.result)) if self.previous else "",
            "rules": settings(asdict(self.rules)),
        }
        indent = "\n" + " " * MARGIN
        lines = (f"  {k}".ljust(MARGIN) + v.replace("\n", indent) for k, v in rows.items() if v)
        return "\n".join([f"<View of {title}", *lines]) + ">"

    def _rows(self) -> dict[str, str]:
        """The game's own fields, as text. With the rest they tell all of the running round."""
        return {}


ViewT = TypeVar("ViewT", bound=View)


def field_values(view: View) -> dict[str, Any]:
    """By name. Unlike `asdict`, it leaves each value as it is."""
    return {name: getattr(view, name) for name in view.__match_args__}


def words(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def settings(values: Mapping[str, object]) -> str:
    return words(f"{name}={value}" for name, value in values.items())


def plays(seats: Iterable[int], cards: Iterable[Card], winner: int) -> str:
    """A trick as `seat:card` pairs, with a star on the card that takes it so far."""
    return words(
        f"{seat}:{card}{'*' * (seat == winner)}" for seat, card in zip(seats, cards, strict=True)
    )
