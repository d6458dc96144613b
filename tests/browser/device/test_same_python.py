"""Under Pyodide, the app's own files give the answers that a server gives."""

from itertools import islice
from pathlib import Path

import pytest

from pakka.bots.network.model import shipped_model
from tests.browser.device.runtime import Runtime
from tests.coach.matches import turns
from tests.games import cases
from tests.games.test_cases import CASES, right_answers

VALUES = """
import pakka
from pakka.bots.network.model import shipped_model

def values(record):
    match = pakka.load(record)
    view = match.view(match.turn)
    return shipped_model(view.game).values(view)
"""


def test_the_rule_cases_pass(browsers, host):
    python = Runtime(browsers, host)
    python.run(Path(cases.__file__).read_text("utf-8"))
    for name, case in CASES.items():
        assert python.call("answers", case["record"]) == right_answers(case), name


def test_hard_gives_the_servers_move_values(browsers, host):
    python = Runtime(browsers, host)
    python.run(VALUES)
    for game in ("ristiklappi", "rassi"):
        for match in islice(turns(game, 1, ("normal",)), 0, 120, 3):
            ours = shipped_model(game).values(match.view(match.turn))
            assert python.call("values", match.dumps()) == pytest.approx(ours, abs=0.001)
