"""When a table next acts by itself, and how long a match is likely to take."""

import time
from typing import Any, Final

from pakka.cards import RANK
from pakka.games import Game
from pakka.games.events import Dealt, TrickWon
from pakka.games.options import Rules
from pakka.tables.table import Table
from pakka.tables.terms import LOBBY_LIFE, Pace

SPEED: Final[dict[Pace, float]] = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}

# Seconds at the normal pace. The browser's animations fit inside them.
CARD: Final = 0.9
BRIEF: Final = 0.45
PAUSE_AFTER: Final[dict[type, float]] = {TrickWon: 1.6, Dealt: 2.0}

SUMMARY: Final = 15.0  # seconds off the clock, to read a round's summary
PERSON: Final = 3.0  # seconds that a person takes over a move, as a guess for the lobby


def due(table: Table) -> float | None:
    """When a bot moves, the turn clock runs out, or a lobby that never started expires."""
    if table.position is None:
        return table.updated + LOBBY_LIFE
    if (turn := table.turn) is None or table.pause:
        return None
    if table.seats[turn].bot:
        return table.turn_began + (_thought(table) + _showing(table)) * SPEED[table.pace]
    return deadline(table)


def deadline(table: Table) -> float | None:
    """When the turn clock runs out on the person in turn."""
    if table.clock is None or table.turn is None or table.pause or table.seats[table.turn].bot:
        return None
    summary = SUMMARY if len(table.trail) > 1 else 0.0
    return table.turn_began + table.clock + (_showing(table) + summary) * SPEED[table.pace]


def seconds_left(table: Table) -> float | None:
    moment = deadline(table)
    return None if moment is None else max(0.0, moment - time.time())


def minutes(game: Game[Any, Any], rules: Rules, pace: Pace, people: int) -> int:
    length = game.usual_length(rules)
    by_people = min(people / game.seats(rules), 1.0)
    pauses = length.tricks * PAUSE_AFTER[TrickWon] + length.rounds * PAUSE_AFTER[Dealt]
    paced = length.moves * (1 - by_people) * (CARD + BRIEF) / 2 + pauses
    return max(1, round((length.moves * by_people * PERSON + paced * SPEED[pace]) / 60))


def _thought(table: Table) -> float:
    """H3: the wait tells nothing that the move itself will not."""
    assert table.position is not None
    round = table.position.round
    return BRIEF if round.plainly_forced or round.legal_moves[0] not in RANK else CARD


def _showing(table: Table) -> float:
    return sum(PAUSE_AFTER.get(type(event), 0.0) for event in table.events())
