"""The bots that played in a record."""

from pakka.bots import LEVELS
from pakka.engine.record import Record
from pakka.engine.record.reading import single
from pakka.engine.registry import find_game


def bot_levels(record: Record) -> dict[int, str]:
    """The bots that the record's `meta` names. A level unknown to this version is ""."""
    noted = (record.meta or {}).get("bots")
    if isinstance(noted, list):  # PHP writes an object with the keys 0, 1, … as a list
        noted = {str(seat): level for seat, level in enumerate(noted)}
    if not isinstance(noted, dict):
        return {}
    seats = range(find_game(record.game).seats(record.rules))
    levels = {seat: single(noted[str(seat)]) for seat in seats if str(seat) in noted}
    return {seat: str(level) if level in LEVELS else "" for seat, level in levels.items()}


def first_person(record: Record) -> int:
    """The first seat that no bot had, or seat 0."""
    seats, bots = range(find_game(record.game).seats(record.rules)), bot_levels(record)
    return next((seat for seat in seats if seat not in bots), 0)
