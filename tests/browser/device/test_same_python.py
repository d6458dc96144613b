"""Under Pyodide, the app's own files give the answers that a server gives."""

import json
from itertools import islice
from pathlib import Path

import pytest

from pakka.bots.network.model import shipped_model
from tests.browser.device.runtime import Runtime
from tests.coach import daily_moves
from tests.coach.matches import turns
from tests.games import cases
from tests.games.test_cases import CASES, right_answers
from tests.records.samples import changed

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


def test_the_bots_of_todays_deals_answer_as_on_a_server(browsers, host):
    python = Runtime(browsers, host)
    python.run(Path(daily_moves.__file__).read_text("utf-8"))
    assert python.call("moves_of_day", "2027-01-01") == daily_moves.moves_of_day("2027-01-01")


def test_a_record_is_read_in_each_encoding(browsers, host):
    python = Runtime(browsers, host)
    python.run("from pakka.engine.record import read\nnames = lambda data: read(bytes(data)).names")
    names = ["Väinö", "Šárka", "Åsa"]
    text = json.dumps(json.loads(changed(names=names)), ensure_ascii=False)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-be", "cp1252"):
        assert python.call("names", list(text.encode(encoding))) == names, encoding
