"""What the rules answer in each of the cases. Pyodide runs this file too, so it needs no pytest."""

import json
from dataclasses import asdict

import pakka


def legal_lines(record):
    """Whose turn it is before each move, and their legal moves."""
    lines = []
    for number, round in enumerate(record["rounds"]):
        dealt = [*record["rounds"][:number], {"deck": round["deck"], "moves": ""}]
        match = pakka.load(json.dumps(record | {"rounds": dealt}))
        for move in round["moves"].split():
            lines.append(f"{match.turn}: {' '.join(match.view(match.turn).legal_moves)}")
            match = match.play(move)
    return lines


def answers(record):
    """By the names that a case has for them."""
    match = pakka.load(json.dumps(record))
    return {
        "legal": legal_lines(record),
        "results": json.loads(json.dumps([asdict(result) for result in match.results])),
        "scores": list(match.scores),
        "winners": list(match.winners),
    }
