"""The `pakka` command, to start as a process or, which is far quicker, to run in this one."""

import sys
from typing import NamedTuple
from unittest.mock import patch

from pakka.cli import main

PAKKA = (sys.executable, "-m", "pakka")
IN_ENGLISH = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}


class Run(NamedTuple):
    status: int
    out: str
    err: str


def pakka_here(capture, *arguments):
    """`capture` is pytest's `capsys` or `capfd`."""
    with patch.object(sys, "argv", ["pakka", *map(str, arguments)]):
        try:
            main()
        except SystemExit as stop:
            return Run(stop.code or 0, *capture.readouterr())
