"""How long a table waits, so that a person can follow it: in the browser and the terminal alike."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from pakka.engine.cards import RANK
from pakka.engine.events import Dealt, Event, TrickWon
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules
from pakka.engine.position import Position

Pace: TypeAlias = Literal["slow", "normal", "fast", "instant"]

DEFAULT_PACE: Final[Pace] = "normal"
# Every wait is multiplied by its pace's factor. So are the browser's animations, which fit inside.
PACE_FACTORS: Final[dict[Pace, float]] = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}

# Seconds at the normal pace.
BEFORE_CARD: Final = 0.9
BEFORE_QUICK_MOVE: Final = 0.45
AFTER_TRICK: Final = 1.6
AFTER_DEAL: Final = 2.0

PERSON_MOVE: Final = 3.0  # seconds that a person takes over a move, as a guess for the lobby


def wait_before_move(position: Position) -> float:
    """For a move that no person chooses. The wait reveals nothing that the move will not."""
    round = position.round
    quick = round.plainly_forced or round.legal_moves[0] not in RANK
    return BEFORE_QUICK_MOVE if quick else BEFORE_CARD


def wait_after(events: Iterable[Event]) -> float:
    """The time that it takes to look at a finished trick, and at a new deal."""
    waits: dict[type[Event], float] = {TrickWon: AFTER_TRICK, Dealt: AFTER_DEAL}
    return sum(waits.get(type(event), 0.0) for event in events)


def minutes(game: AnyGame, rules: Rules, pace: Pace, people: int) -> int | None:
    """How long a match is likely to take, if the game has an estimate."""
    if game.usual_length is None:
        return None
    length = game.usual_length(rules)
    by_people = max(0, min(people, game.seats(rules))) / game.seats(rules)
    pauses = length.tricks * AFTER_TRICK + length.rounds * AFTER_DEAL
    paced = length.moves * (1 - by_people) * (BEFORE_CARD + BEFORE_QUICK_MOVE) / 2 + pauses
    return max(1, round((length.moves * by_people * PERSON_MOVE + paced * PACE_FACTORS[pace]) / 60))
