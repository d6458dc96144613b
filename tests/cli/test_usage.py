"""Help and usage errors in both languages, and standard streams in any state."""

import subprocess
from pathlib import Path

import httpx
import pytest
import typer

from pakka.cli import app
from pakka.engine.words import LANGUAGES, catalogue
from tests.commands import PAKKA, pakka_here
from tests.marks import extended
from tests.servers import eventually, free_port, listens

ROOT = typer.main.get_command(app)
STATES = ["<&- >&- 2>&-", "0>/dev/null", "1</dev/null 2</dev/null"]
STATES += map(extended, ("<&-", ">&-", "2>&-"))
STATES += [extended(">/dev/full"), ">/dev/full 2>&1"] if Path("/dev/full").exists() else []


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_help_is_in_the_systems_language_and_none_is_unused(capsys, monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    shown = "".join(pakka_here(capsys, *name, "--help").out for name in [(), *zip(ROOT.commands)])
    assert ("Usage" in shown, "Käyttö" in shown) == (language == "en", language == "fi")
    for key, text in catalogue(language).items():
        if key.startswith("help."):
            assert "".join(text.partition("{")[0].split()) in "".join(shown.split()), key


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("plya", "Komentoa 'plya' ei ole. Tarkoititko 'play'"),
        ("zzz", "Komentoa 'zzz' ei ole."),
        ("play --sed 1", "Valitsinta --sed ei ole. Tarkoititko"),
        ("--x", "Valitsinta --x ei ole."),
        ("play --seed", "Valitsin '--seed' tarvitsee arvon."),
        ("play --seed x", "on oltava kokonaisluku."),
        ("serve --port 99999", "enintään 65535."),
        ("arena rassi easy easy --decks 0", "vähintään 1."),
        ("replay", "Argumentti 'FILE' puuttuu."),
        ("replay a b", "Argumentteja on liikaa: b."),
        ("serve --lan=1", "Valitsimelle '--lan' ei anneta arvoa."),
    ],
)
def test_a_usage_error_is_one_line_of_finnish(capsys, monkeypatch, line, sentence):
    monkeypatch.setenv("LANGUAGE", "fi")
    status, out, err = pakka_here(capsys, *line.split())
    assert (status, out, err.count("\n"), sentence in err) == (2, "", 1, True), err


def test_lang_counts_wherever_it_stands(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    assert pakka_here(capsys, "play", "--help", "--lang=fi").out.startswith("Käyttö")
    assert "ei ole" in pakka_here(capsys, "play", "--sed", "--lang", "fi").err


def redirected(line, state):
    """A traceback goes to a file of its own, as standard error may be closed."""
    hook = "import sys; sys.excepthook = lambda *error: open('crash', 'w').write(repr(error))"
    program = [PAKKA[0], "-c", f"{hook}; from pakka.cli import main; main()", *line.split()]
    return ["sh", "-c", f'exec "$@" {state}', "sh", *program]


@pytest.mark.slow
@pytest.mark.parametrize("state", STATES)
def test_no_state_of_the_streams_gives_a_traceback(tmp_path, state):
    lines = ("--help", "plya", "play rassi --pace instant", "arena rassi easy easy --decks 1")
    for line in lines:
        done = subprocess.run(
            redirected(line, state), cwd=tmp_path, input="", capture_output=True, text=True
        )
        crash = tmp_path / "crash"
        assert not crash.exists(), (line, crash.read_text())
        assert done.returncode in (0, 1, 2), line
        assert "Traceback" not in done.stderr, line
        assert "Exception" not in done.stderr, line


@pytest.mark.slow
@pytest.mark.parametrize("state", ["<&- >&- 2>&-", "1</dev/null 2</dev/null"])
def test_a_server_serves_though_nobody_can_read_its_output(tmp_path, state):
    port = free_port()
    command = redirected(f"serve --no-browser --port {port} --db pakka.db", state)
    with subprocess.Popen(command, cwd=tmp_path) as server:
        try:
            eventually(lambda: listens(port))
            assert httpx.get(
                f"http://127.0.0.1:{port}/healthz", trust_env=False, timeout=60
            ).is_success
        finally:
            server.terminate()
    assert not (tmp_path / "crash").exists()
