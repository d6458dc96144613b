"""Whole matches with their right answers, made by a separate program from the written rules."""

import json
from pathlib import Path

import pytest

from tests.games.cases import answers

CASES = {
    f"{file.stem}-{case['name']}": case
    for file in sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
    for case in map(json.loads, file.read_text(encoding="utf-8").splitlines())
}
every_case = pytest.mark.parametrize("case", CASES.values(), ids=CASES)


def right_answers(case):
    return {name: case[name] for name in ("legal", "results", "scores", "winners")}


@every_case
def test_the_legal_moves_before_each_move_and_the_results_after_the_last(case):
    assert answers(case["record"]) == right_answers(case)
