"""The frozen records of format 1, and changed copies of them."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent / "format1"
RASSI = (FOLDER / "rassi.json").read_text(encoding="utf-8")
RISTIKLAPPI = (FOLDER / "ristiklappi.json").read_text(encoding="utf-8")


def changed(**fields):
    """The Rassi record with other fields; `...` leaves one out."""
    document = json.loads(RASSI) | fields
    return json.dumps({name: value for name, value in document.items() if value is not ...})


def rewritten(rewrite):
    """The Rassi record with every deck and list of moves passed through `rewrite`."""
    rounds = json.loads(RASSI)["rounds"]
    return changed(rounds=[{name: rewrite(text) for name, text in r.items()} for r in rounds])


def with_meta(text):
    return changed(meta="META").replace('"META"', text)
