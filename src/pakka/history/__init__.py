"""What a finished match meant for one of its players, read from its stored summary."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, Literal, TypeAlias

from pakka.bots import LEVELS
from pakka.games import find_game
from pakka.history import ristiklappi
from pakka.tables.summary import Summary

Verdict: TypeAlias = Literal["won", "lost", "unfinished"]

# For the games that have them: the shameful outcome, if any, of a seat in a round's result.
SHAMES: Final[dict[str, Callable[[dict[str, Any], int], str | None]]] = {
    "ristiklappi": ristiklappi.lappi
}


@dataclass(frozen=True, slots=True)
class Career:
    """One match's part in a player's totals."""

    verdict: Verdict
    level: str | None  # of the weakest opponent; null if a person was among them
    unassisted: bool  # no hint, undo or known deck, and no bot finished it for the player
    given: list[str]  # shameful outcomes, one a round
    got: list[str]


def career(summary: Summary, seat: int) -> Career:
    game = find_game(summary.game)
    rules = game.rules(summary.rules)
    rivals = [side for side in game.sides(rules) if seat not in side]
    opponents = [summary.seats[other] for side in rivals for other in side]
    levels = [each.bot for each in opponents if each.person is None and each.bot]
    # Someone who is out has lost, even if they did not stay to see who won.
    decided = summary.winners or seat not in game.still_in(rules, summary.scores)
    return Career(
        verdict="won" if seat in summary.winners else "lost" if decided else "unfinished",
        level=min(levels, key=LEVELS.index) if len(levels) == len(opponents) else None,
        unassisted=not summary.assisted and summary.seats[seat].bot is None,
        given=[shame for side in rivals for shame in _shames(summary, side[0])],
        got=_shames(summary, seat),
    )


def _shames(summary: Summary, seat: int) -> list[str]:
    if (shame_in := SHAMES.get(summary.game)) is None:
        return []
    return [shame for result in summary.results if (shame := shame_in(result, seat))]
