"""What a game must provide: its manifest, and the round that its rules deal."""

from collections.abc import Callable, Mapping
from dataclasses import Field, dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from pakka.engine.cards import Cards, Move
from pakka.engine.dealing import Seats
from pakka.engine.errors import IllegalMove, unknown
from pakka.engine.events import Event
from pakka.engine.options import Rules, RulesT, Value, python_value
from pakka.engine.state import MatchState
from pakka.engine.view import View


class Result(Protocol):
    """How a round ended, as a dataclass of the game's own. It is all that `settle` needs."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]


class RoundSummary(Protocol):
    """What views show of the last finished round, as a dataclass of the game's own."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def result(self) -> Result: ...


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

    def summary(self) -> RoundSummary:
        """For a round that is over."""


class Length(NamedTuple):
    """A match's size, as a rough mean."""

    rounds: float
    tricks: float
    moves: float


RoundT = TypeVar("RoundT", bound=Round)
SummaryT = TypeVar("SummaryT", bound=RoundSummary | None)
ResultT = TypeVar("ResultT", bound=Result)
StateT = TypeVar("StateT", bound=MatchState)


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Game(Generic[RulesT, RoundT, SummaryT, ResultT, StateT]):
    """A game's manifest. Its folder's `__init__.py` has one, under the name `GAME`."""

    name: str  # also the name of its folder
    rules_type: type[RulesT]
    state_type: type[StateT]
    result_type: type[ResultT]
    view_type: type[View]
    points_win: bool  # scores are prizes, and not penalties
    sides: Callable[[RulesT], tuple[Seats, ...]]  # the seats that win or lose together
    pack: Callable[[RulesT], Cards]
    # Called with the rules, the seats that are still in, the dealer and the deck.
    deal: Callable[[RulesT, Seats, int, Cards], RoundT]
    # Called with a round, its number, the last finished round, the match's state and a seat.
    view: Callable[[RoundT, int, SummaryT, StateT, int | None], View]
    # The one place where a finished round is scored, and where seats go out or win.
    settle: Callable[[RulesT, StateT, ResultT], StateT]

    # A game needs none of the rest.
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=lambda: {"standard": {}})
    # The other names by which people know it, each with the preset that it means.
    other_names: Mapping[str, str] = field(default_factory=dict)
    # Those that are games in their own right, each with the values that make a match that game.
    variants: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    # The options that do nothing while a switch is off, each with that switch.
    needs: Mapping[str, str] = field(default_factory=dict)
    # Names a sentence, `caution.NAME`, for rules that do not play as their chooser may expect.
    caution: Callable[[RulesT], str | None] = lambda _rules: None
    word_moves: tuple[Move, ...] = ()  # its moves that are not cards
    # Those of them that a choice of rules never allows, so that a terminal need not offer them.
    unused_words: Callable[[RulesT], tuple[Move, ...]] = lambda _rules: ()
    event_types: tuple[type[Event], ...] = ()  # besides those that all games share
    # For a seat that is not in turn: the answers that its hand will bar when it is next asked.
    barred_ahead: Callable[[RoundT, int], dict[Move, IllegalMove]] = lambda _round, _seat: {}
    usual_length: Callable[[RulesT], Length] | None = None
    order: int = 100  # in lists of games, the lowest comes first
    # For each optional `Part`, by its name: "module:attribute" within the game's folder.
    parts: Mapping[str, str] = field(default_factory=dict)

    def rules(self, options: Mapping[str, object], preset: str = "standard") -> RulesT:
        """The preset's rules with `options` laid over them."""
        values = {**self.preset(preset), **options}
        names = [option.name for option in self.rules_type.options()]
        for name in options:
            if name not in names:
                raise unknown("option", name, names)
        return self.rules_type(**{name: python_value(value) for name, value in values.items()})

    def preset(self, name: object) -> Mapping[str, Value]:
        if not isinstance(name, str) or name not in self.presets:
            raise unknown("preset", name, self.presets)
        return self.presets[name]

    def variant(self, rules: RulesT) -> str:
        """The name that a match by these rules goes by."""
        for name, values in self.variants.items():
            if all(getattr(rules, option) == value for option, value in values.items()):
                return name
        return self.name

    def words_in_use(self, rules: RulesT) -> list[Move]:
        return [word for word in self.word_moves if word not in self.unused_words(rules)]

    def seats(self, rules: RulesT) -> int:
        return sum(map(len, self.sides(rules)))

    def first_state(self, rules: RulesT) -> StateT:
        zeros = (0,) * self.seats(rules)
        return self.state_type(scores=zeros, points=zeros)

    def margins(self, rules: RulesT, playing: Seats, settled: StateT) -> dict[int, float]:
        """For each seat that played a round: how much better its side did than the others' mean."""
        sign = 1 if self.points_win else -1
        gains = {
            side: sign * settled.points[side[0]] for side in self.sides(rules) if side[0] in playing
        }
        total, others = sum(gains.values()), len(gains) - 1
        return {
            seat: gain - (total - gain) / others for side, gain in gains.items() for seat in side
        }


# A game as all game-neutral code sees it. What a game makes is only ever handed back to that game.
AnyGame: TypeAlias = Game[Rules, Round, RoundSummary | None, Result, MatchState]
