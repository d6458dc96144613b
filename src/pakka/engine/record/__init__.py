"""The record: a match as its rules, first dealer, decks and moves, and the JSON that holds it."""

from pakka.engine.record.model import FORMAT, Meta, Record, RoundRecord
from pakka.engine.record.reading import read
from pakka.engine.record.writing import write

__all__ = ["FORMAT", "Meta", "Record", "RoundRecord", "read", "write"]
