"""What only a real process shows: signals, terminals, pipes and encodings."""

import os
import pty
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

import pakka
from tests.cli.playing import moves, save
from tests.commands import PAKKA


def heed_ctrl_c():
    """A shell that runs the tests in the background has told them to ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def at_a_terminal(command, **variables):
    """Gives the process, and a function that types a line and reads up to the next prompt."""
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "LINES": "24", **variables}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = subprocess.Popen(
        [*PAKKA, *command.split()], env=environment, preexec_fn=heed_ctrl_c, **streams
    )
    os.close(theirs)

    def answer(line=None, until=b"\x1b[?25h"):  # the cursor shows again at the prompt
        if line is not None:
            os.write(ours, f"{line}\n".encode())
        shown = b""
        while until not in shown:
            shown += os.read(ours, 65536)
        return shown.decode()

    try:
        yield process, answer
    finally:
        process.kill()
        process.wait()
        os.close(ours)


def last_screen(shown):
    return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", shown.rpartition("\x1b[2J")[2]).splitlines()


def test_a_kill_loses_no_move():
    save(pakka.new_match("ristiklappi", seed=1))
    with at_a_terminal("play --resume match.json --pace instant") as (process, answer):
        assert re.search(r"\x1b\[[0-9;]*31", answer())  # red
        answer("stock")
        process.kill()
    assert moves()[0] == "stock"
    assert len(moves()) >= 4


def test_nine_players_fit_the_screen_without_colour_and_ctrl_c_says_how_to_resume():
    save(pakka.new_match("rassi", players=9, seed=1))
    command = "play --resume match.json --pace instant --lang fi"
    with at_a_terminal(command, NO_COLOR="1") as (process, answer):
        shown = answer() + answer("mitä")
        screen = last_screen(shown)
        assert screen[0].startswith("Rassi")
        assert "'mitä' ei ole kortti" in "".join(screen)
        assert len(screen) <= 24
        assert not re.search(r"\x1b\[(\d+;)*(3\d|4\d|9\d|10\d)(;\d+)*m", shown)
        pages = [answer("säännöt"), answer(""), answer("")]
        assert all(len(last_screen(page)) <= 24 for page in pages)
        assert "Enter" in "".join(last_screen(pages[-1]))
        process.send_signal(signal.SIGINT)
        # Enter too, in case the signal came an instant before the prompt began to wait.
        farewell = answer("", until=b"--resume match.json")
        assert "\x1b[?1049l" in farewell  # the shell's screen is back
        assert process.wait() == 130


@pytest.mark.parametrize("encoding", ["ascii", "cp850"])
def test_a_console_without_suit_symbols_gets_letters(encoding):
    done = subprocess.run(
        [*PAKKA, "play", "ristiklappi", "--seed", "1", "--lang", "fi"],
        input=b"\xff\xfe\nstock\nohje\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    shown = done.stdout.decode(encoding)
    assert re.search(r"[|│]  [CDHS]  [|│]", shown)
    assert re.search("Sin[aä] & Pari", shown)


@pytest.mark.parametrize("command", ["rules rassi", "replay match.json --json"])
def test_a_broken_pipe_is_quiet(command):
    save(pakka.new_match("rassi", seed=1))
    reader, writer = os.pipe()
    os.close(reader)
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(
        [*PAKKA, *command.split()], stdout=writer, stderr=subprocess.PIPE, env=environment
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_help_loads_no_heavy_library():
    """What keeps `pakka --help` quick; benchmarks/startup.py times it."""
    command = [sys.executable, "-X", "importtime", "-m", "pakka", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"rich", "numpy", "fastapi", "sqlalchemy", "uvicorn", "numba"}
