"""A record's decisions and totals as rows for a data frame. docs/learning.md lists the columns."""

from collections.abc import Iterator
from itertools import pairwise

from pakka.bots import move_values
from pakka.coach import hints
from pakka.coach.hints import HINTS_PART
from pakka.coach.luck import ledger
from pakka.coach.review import judge, theme_of
from pakka.engine.dealing import checked_seat
from pakka.engine.record import Record
from pakka.engine.registry import find_game
from pakka.engine.replay import positions


def decision_rows(record: Record, seat: int | None) -> Iterator[dict[str, object]]:
    """Of one seat, or with None of all."""
    game = find_game(record.game)
    HINTS_PART.require(game)
    if seat is not None:
        checked_seat(seat, game.seats(record.rules))
    for before, after in pairwise(positions(record)):
        if before.turn is None or seat not in (None, before.turn):
            continue
        view, played = before.view(before.turn), after.moves[-1]
        if hints.has_choice(view):
            (better, loss, is_mistake), values = judge(view, played), move_values(view)
            yield {
                "game": record.game,
                "round": before.number,
                "move": len(after.moves),
                "seat": before.turn,
                "name": record.names[before.turn] if record.names else None,
                "hand": " ".join(view.hand),
                "played": played,
                "best": better,
                "played_value": round(values[played], 4),
                "best_value": round(values[better], 4),
                "loss": round(loss, 4),
                "mistake": is_mistake,
                "theme": theme_of(view, played, better).name if is_mistake else None,
            }


def summary_rows(record: Record, seat: int | None, decimals: int) -> Iterator[dict[str, object]]:
    """A row for one seat, or with None for each."""
    count = find_game(record.game).seats(record.rules)
    seats = range(count) if seat is None else [checked_seat(seat, count)]
    filled = ledger(record, seat)
    for each in seats:
        totals = filled.breakdown(each, decimals)
        yield {
            "game": record.game,
            "seat": each,
            "name": record.names[each] if record.names else None,
            "rounds": totals.rounds,
            "margin": totals.margin,
            "cost": totals.cost,
            "luck": totals.luck,
        }
