"""The losses that a Ristiklappi player remembers."""

from typing import Final

from pakka.games.ristiklappi.rules.scoring import Outcome, RistiklappiResult

LAPPIS: Final[tuple[Outcome, ...]] = ("lappi", "piss_lappi", "kortiton_lappi")


def lappi(result: RistiklappiResult, seat: int) -> Outcome | None:
    outcome = result.outcomes[seat % 2]
    return outcome if outcome in LAPPIS else None
