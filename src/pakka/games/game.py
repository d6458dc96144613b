"""What the rest of Pakka needs from a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from pakka.cards import Cards, Move
from pakka.errors import IllegalMove, unknown
from pakka.games.options import Rules, Value
from pakka.games.printing import settings, table, words

Seats: TypeAlias = tuple[int, ...]
Scores: TypeAlias = tuple[int, ...]


class Event(Protocol):
    @property
    def type(self) -> str: ...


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
    previous: Any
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


class Standing(NamedTuple):
    """The public state of the match around a round."""

    number: int
    scores: Scores
    winners: Seats
    previous: Any


class Length(NamedTuple):
    """A match's size, as a rough mean."""

    rounds: float
    tricks: float
    moves: float


class Round(Protocol):
    """One deal, hidden cards and all, as an immutable value."""

    @property
    def dealer(self) -> int: ...

    @property
    def hands(self) -> tuple[Cards, ...]: ...

    @property
    def stock(self) -> Cards: ...

    @property
    def turn(self) -> int | None:
        """None once the round is over."""

    @property
    def legal_moves(self) -> tuple[Move, ...]: ...

    @property
    def plainly_forced(self) -> bool:
        """Whether the next card will itself show everyone that its player had no choice."""

    def play(self, move: Move) -> Self:
        """The round after `move`, which the caller has found in `legal_moves`."""

    def refusal(self, move: Move) -> IllegalMove:
        """Why `move`, a hand card or a word that is not in `legal_moves`, is barred."""

    def events(self, move: Move, after: Self) -> list[Event]:
        """What everyone saw when `move` led from this round to `after`."""

    def summary(self) -> Any:
        """The `tricks` and `result` of a round that is over."""

    def scored(self, scores: Scores) -> Scores:
        """`scores` with this finished round added."""


RulesT = TypeVar("RulesT", bound=Rules)
RoundT = TypeVar("RoundT", bound=Round)


@dataclass(frozen=True, slots=True, eq=False)
class Game(Generic[RulesT, RoundT]):
    name: str
    rules_type: type[RulesT]
    view_type: type[View]
    event_types: tuple[type[Event], ...]
    presets: Mapping[str, Mapping[str, Value]]
    words: tuple[Move, ...]  # its moves that are not cards
    points_win: bool  # scores are prizes, and not penalties
    seats: Callable[[RulesT], int]
    sides: Callable[[RulesT], tuple[Seats, ...]]  # the seats that win or lose together
    pack: Callable[[RulesT], Cards]
    still_in: Callable[[RulesT, Scores], Seats]
    winners: Callable[[RulesT, Scores], Seats]
    usual_length: Callable[[RulesT], Length]
    deal: Callable[[RulesT, Seats, int, Cards], RoundT]  # rules, seats still in, dealer, deck
    view: Callable[[RoundT, Standing, int | None], View]
    own_fields: Callable[[RoundT, int | None], dict[str, Any]]  # those in which views differ

    def rules(self, options: Mapping[str, object], preset: str = "standard") -> RulesT:
        """The preset's rules with `options` laid over them."""
        if not isinstance(preset, str) or preset not in self.presets:
            raise unknown("preset", preset, self.presets)
        names = [option.name for option in self.rules_type.options()]
        for name in options:
            if name not in names:
                raise unknown("option", name, names)
        return self.rules_type(**{**self.presets[preset], **options})
