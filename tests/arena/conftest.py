import shutil
import sys
from typing import NamedTuple

import pytest

from pakka.arena.entrants import maker
from pakka.cli import main
from tests.arena import own_bots


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def arena(tmp_path, monkeypatch, capfd):
    """Runs `pakka arena …` in a user's folder, where their bots are in `mine.py`."""
    shutil.copy(own_bots.__file__, tmp_path / "mine.py")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    monkeypatch.setenv("LANGUAGE", "en")

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["pakka", "arena", *arguments.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code or 0, *capfd.readouterr())

    yield run
    sys.modules.pop("mine", None)
    maker.cache_clear()
