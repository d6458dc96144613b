"""Whole matches with their right answers, made by a separate program from the written rules."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

import pakka

CASES = {
    f"{file.stem}-{case['name']}": case
    for file in sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
    for case in map(json.loads, file.read_text(encoding="utf-8").splitlines())
}
every_case = pytest.mark.parametrize("case", CASES.values(), ids=CASES)


@every_case
def test_the_legal_moves_before_each_move(case):
    record, lines = case["record"], []
    for number, round in enumerate(record["rounds"]):
        dealt = [*record["rounds"][:number], {"deck": round["deck"], "moves": ""}]
        match = pakka.load(json.dumps(record | {"rounds": dealt}))
        for move in round["moves"].split():
            lines.append(f"{match.turn}: {' '.join(match.view(match.turn).legal_moves)}")
            match = match.play(move)
    assert lines == case["legal"]


@every_case
def test_the_results_after_the_last_move(case):
    match = pakka.load(json.dumps(case["record"]))
    assert json.loads(json.dumps([asdict(result) for result in match.results])) == case["results"]
    assert list(match.scores) == case["scores"]
    assert list(match.winners) == case["winners"]
