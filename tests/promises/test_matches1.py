"""What the first release dealt, observed and pickled. Its files are frozen, and never edited.

matches1.json holds what each match in matches1.pickle showed at once, and after more moves.
"""

import json
import pickle
from dataclasses import asdict
from pathlib import Path

import pytest

import pakka
from tests.promises.frozen import cut_to
from tests.promises.seeded import SETTINGS, digests

HERE = Path(__file__).parent
SHOWN = json.loads((HERE / "matches1.json").read_text(encoding="utf-8"))


def shown(match, with_record):
    facts = {
        "view": asdict(match.view(2)),
        "results": [asdict(result) for result in match.results],
        "record": match.dumps() if with_record else None,
    }
    return json.loads(json.dumps(facts))


def played_on(match):
    for _ in range(150):
        if match.turn is not None:
            match = match.play(match.view(match.turn).legal_moves[0])
    return match


@pytest.mark.parametrize("name", SHOWN)
def test_a_pickled_match_loads_and_goes_on_to_the_same_decks(name):
    match = pickle.loads((HERE / "matches1.pickle").read_bytes())[name]
    assert isinstance(match, pakka.Match)
    for frozen, now in ((SHOWN[name]["now"], match), (SHOWN[name]["later"], played_on(match))):
        assert cut_to(shown(now, frozen["record"]), frozen) == frozen


@pytest.mark.parametrize("name", SETTINGS)
def test_seeds_give_the_same_records_observations_and_rewards(name):
    assert digests(name) == json.loads((HERE / "seeded1.json").read_bytes())[name]
