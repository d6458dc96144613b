"""A player for the terminal's tests, who sees the match through its save file."""

import json
from itertools import count
from pathlib import Path

import pakka

SAVE = Path("match.json")


def saved(path=SAVE):
    return pakka.load(path.read_bytes())


def document(path=SAVE):
    return json.loads(path.read_bytes())


def moves(path=SAVE):
    return " ".join(round["moves"] for round in document(path)["rounds"]).split()


def first_legal(turns=None):
    for _ in count() if turns is None else range(turns):
        match = saved()
        yield match.view(match.turn).legal_moves[0]


def save(match, **fields):
    """Save `match` so that the person resumes it in the seat that is to move."""
    seats = range(len(match.scores))
    bots = {str(seat): "easy" for seat in seats if seat != match.turn}
    SAVE.write_text(json.dumps(json.loads(match.dumps()) | {"meta": {"bots": bots}} | fields))
