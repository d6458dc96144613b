import io
import sys

import pytest

from tests.commands import pakka_here


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty folder to work in, with its own data folder, in English and 80 columns."""
    monkeypatch.chdir(tmp_path)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "FORCE_COLOR", "NO_COLOR", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home" / "data"))
    return tmp_path / "home"


@pytest.fixture
def run(monkeypatch, capsys):
    """Run a `pakka` command line, with `typed` lines as its input."""

    def run(command, typed=()):
        monkeypatch.setattr(sys, "stdin", Typist(typed))
        return pakka_here(capsys, *command.split())

    return run


class Typist(io.TextIOBase):
    """Takes each line only when it is asked for, so a generator can look at the save first."""

    def __init__(self, lines):
        self._lines = iter(lines)

    def readline(self, _size=-1):
        return next((f"{line}\n" for line in self._lines), "")
