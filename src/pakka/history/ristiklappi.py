"""The losses that a Ristiklappi player remembers."""

from typing import Any, Final

from pakka.games.ristiklappi.scoring import Outcome

LAPPIS: Final[tuple[Outcome, ...]] = ("lappi", "piss_lappi", "kortiton_lappi")


def lappi(result: dict[str, Any], seat: int) -> str | None:
    outcome: str = result["outcomes"][seat % 2]
    return outcome if outcome in LAPPIS else None
