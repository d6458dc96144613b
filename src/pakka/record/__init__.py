"""The record: a match as its rules, first dealer, decks and moves, and the JSON that holds it."""

from pakka.record.model import FORMAT, Record, RoundRecord
from pakka.record.reading import read
from pakka.record.writing import write

__all__ = ["FORMAT", "Record", "RoundRecord", "read", "write"]
