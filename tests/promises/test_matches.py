"""What earlier releases dealt, observed and pickled. Their files are frozen, and never edited.

Each matchesN.json holds what the matches in matchesN.pickle showed at once, and after more moves.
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
PICKLED = {
    f"{path.stem} {name}": (path, name, shown)
    for path in sorted(HERE.glob("matches*.pickle"))
    for name, shown in json.loads(path.with_suffix(".json").read_bytes()).items()
}


def shown(match, with_record):
    facts = {
        "view": asdict(match.view(2)),
        "results": [asdict(result) for result in match.results],
        "record": json.loads(match.dumps()) if with_record else None,
    }
    return json.loads(json.dumps(facts))


def played_on(match):
    for _ in range(150):
        if match.turn is not None:
            match = match.play(match.view(match.turn).legal_moves[0])
    return match


@pytest.mark.parametrize(("path", "name", "then"), PICKLED.values(), ids=PICKLED)
def test_a_pickled_match_loads_and_goes_on_to_the_same_decks(path, name, then):
    match = pickle.loads(path.read_bytes())[name]
    assert isinstance(match, pakka.Match)
    for frozen, now in ((then["now"], match), (then["later"], played_on(match))):
        frozen = frozen | {"record": frozen["record"] and json.loads(frozen["record"])}
        assert cut_to(shown(now, frozen["record"]), frozen) == frozen


@pytest.mark.parametrize("name", SETTINGS)
def test_seeds_give_the_same_records_observations_and_rewards(name):
    assert digests(name) == json.loads((HERE / "seeded1.json").read_bytes())[name]
