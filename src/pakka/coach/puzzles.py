"""Puzzles: a player's own mistakes, to be tried again."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Final

from pakka.coach.review import Mistake, least_mistake
from pakka.engine.record import Record
from pakka.engine.view import View

# A puzzle says that an answer is wrong, so its gap must be so many times what a review asks of a
# mistake. docs/benchmarks.md has how often the move was still no worse.
CLEAR: Final = 2.5
MOST_PUZZLES: Final = 8  # from one match


def is_clear(view: View, loss: float) -> bool:
    """Of a mistake."""
    return loss > CLEAR * least_mistake(view)


def puzzles(record: Record, mistakes: Iterable[Mistake]) -> Iterator[Record]:
    """For each clear mistake, the record cut so that the mistake is its last move."""
    for each in mistakes:
        if is_clear(each.view, each.gain):
            *earlier, last = record.rounds[: each.view.round]
            last = last._replace(moves=last.moves[: each.moves_before + 1])
            yield replace(record, rounds=(*earlier, last), names=None, meta=None)
