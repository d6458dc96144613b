"""A record as JSON, in the one clean form that Pakka writes."""

import json
from dataclasses import asdict

from pakka.engine.record.model import FORMAT, Record


def write(record: Record) -> str:
    document: dict[str, object] = {
        "format": FORMAT,
        "game": record.game,
        "rules": asdict(record.rules),
        "dealer": record.dealer,
    }
    if record.names is not None:
        document["names"] = record.names
    if record.meta is not None:
        document["meta"] = record.meta
    document["rounds"] = [
        {"deck": " ".join(deck), "moves": " ".join(moves)} for deck, moves in record.rounds
    ]
    return escape_surrogates(json.dumps(document, ensure_ascii=False, allow_nan=False, indent=1))


def escape_surrogates(text: str) -> str:
    """UTF-8 cannot hold half of an emoji, as in a name cut short, but a JSON escape can."""
    return text.encode("utf-8", "backslashreplace").decode()
