"""What each team has taken, and who scores for it."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from pakka.engine.state import MatchState
from pakka.games.ristiklappi.rules.options import SEATS, RistiklappiRules
from pakka.games.ristiklappi.rules.trick import RistiklappiTrick, cleans, dirties

ALL_POINTS: Final = 120
HALF: Final = 60
ONE_QUEEN: Final = 3
ESCAPES_LAPPI: Final = 4

Dirt: TypeAlias = Literal["clean", "dirty", "cleaned"]
Outcome: TypeAlias = Literal[
    "win", "kortiton_lappi", "piss_lappi", "lappi", "piss_game", "tie", "respectable_loss"
]
# K17: the winners' game points, by the losers' outcome.
GRADES: Final[dict[Outcome, int]] = {
    "piss_game": 2,
    "lappi": 3,
    "kortiton_lappi": 4,
    "piss_lappi": 5,
}


@dataclass(frozen=True, slots=True)
class Pile:
    """One team's takings in a round."""

    tricks: int = 0
    points: int = 0
    dirt: Dirt = "clean"

    @property
    def clean(self) -> bool:
        return self.dirt != "dirty"


@dataclass(frozen=True, slots=True)
class RistiklappiResult:
    """Each field is by team."""

    points: tuple[int, int]
    clean: tuple[bool, bool]
    outcomes: tuple[Outcome, Outcome]


def take(rules: RistiklappiRules, pile: Pile, trick: RistiklappiTrick) -> Pile:
    dirt = pile.dirt
    if dirties(rules, trick):
        dirt = "dirty"
    elif dirt == "dirty" and cleans(trick):
        dirt = "cleaned"
    return Pile(pile.tricks + 1, pile.points + trick.points, dirt)


def scores_game_point(rules: RistiklappiRules, own: Pile, other: Pile) -> bool:
    """K11: a clean majority scores. K12: with `forfeit`, so does the only clean team."""
    forfeited = rules.forfeit and not other.clean and own.points >= ESCAPES_LAPPI
    return own.clean and (own.points > HALF or forfeited)


def outcome(rules: RistiklappiRules, own: Pile, other: Pile) -> Outcome:
    """K13: the first that fits."""
    if scores_game_point(rules, own, other):
        return "win"
    if own.tricks == 0:
        return "kortiton_lappi"
    if own.points == ONE_QUEEN and rules.queens:  # no other cards add up to three
        return "piss_lappi"
    if own.points < ESCAPES_LAPPI:
        return "lappi"
    if not own.clean:
        return "piss_game"
    return "tie" if own.points == HALF else "respectable_loss"


def result(rules: RistiklappiRules, piles: tuple[Pile, Pile]) -> RistiklappiResult:
    first, second = piles
    return RistiklappiResult(
        points=(first.points, second.points),
        clean=(first.clean, second.clean),
        outcomes=(outcome(rules, first, second), outcome(rules, second, first)),
    )


def game_points(rules: RistiklappiRules, own: Outcome, other: Outcome) -> int:
    """K11: a win brings a game point. K17: with `graded`, more if the loss is shameful."""
    if own != "win":
        return 0
    return GRADES.get(other, 1) if rules.graded else 1


def most_game_points(rules: RistiklappiRules) -> int:
    """In one round."""
    return game_points(rules, "win", "piss_lappi" if rules.queens else "kortiton_lappi")


def settle(rules: RistiklappiRules, state: MatchState, result: RistiklappiResult) -> MatchState:
    """K14: the first team to reach or pass the target wins the match."""
    first, second = result.outcomes
    points = (game_points(rules, first, second), game_points(rules, second, first)) * 2
    scores = tuple(state.scores[seat] + points[seat] for seat in SEATS)
    winners = tuple(seat for seat in SEATS if scores[seat] >= rules.target)
    return MatchState(scores, points, winners=winners)


LAPPIS: Final[tuple[Outcome, ...]] = ("lappi", "piss_lappi", "kortiton_lappi")


def lappi(result: RistiklappiResult, seat: int) -> Outcome | None:
    """The kind of Lappi that a seat's team had, if any. A player's history counts them."""
    outcome = result.outcomes[seat % 2]
    return outcome if outcome in LAPPIS else None
