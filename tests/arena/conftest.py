import shutil
import sys

import pytest

from pakka.lab.entrants import maker
from tests.arena import own_bots
from tests.commands import pakka_here


@pytest.fixture
def arena(tmp_path, monkeypatch, capfd):
    """Runs `pakka arena …` in a user's folder, where their bots are in `mine.py`."""
    shutil.copy(own_bots.__file__, tmp_path / "mine.py")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    monkeypatch.setenv("LANGUAGE", "en")

    def run(arguments):
        return pakka_here(capfd, "arena", *arguments.split())

    yield run
    sys.modules.pop("mine", None)
    maker.cache_clear()
