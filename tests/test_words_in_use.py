"""The catalogues and the code that speaks from them keep in step.

The client's type checker knows the keys, and its linter refuses words that are written into a
component. tests/conftest.py asks every error that a test meets for its sentence in each language.
"""

import ast
import json
import re
from functools import cache
from pathlib import Path

from pakka.engine.words import LANGUAGES, catalogue
from tests.test_locales import needs

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/pakka"
CLIENT = ROOT / "client/src"
# Code whose errors only a terminal shows: the commands, and what a server does before it serves.
TERMINAL_ONLY = (
    "cli",
    "lab",
    "envs",
    "engine/extras.py",
    "server/addresses.py",
    "server/settings.py",
    "server/site.py",
    "server/store",
)
# The tests of lessons and of help match their keys one for one, and a rank is a number in the code.
NAMED_BY_DATA = ("lesson.", "course.", "help.", "card.rank.")


@cache
def python_nodes():
    """Every node of every module's syntax tree, with its file."""
    files = sorted([*PACKAGE.rglob("*.py"), *(ROOT / "scripts").glob("*.py")])
    return [(file, node) for file in files for node in ast.walk(ast.parse(file.read_bytes()))]


def nodes(kind):
    return [node for _, node in python_nodes() if isinstance(node, kind)]


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def error_classes():
    names, known = {"PakkaError"}, set()
    while names != known:
        known = set(names)
        names |= {
            node.name for node in nodes(ast.ClassDef) if known & set(map(last_name, node.bases))
        }
    return names


def last_name(node):
    """`Conflict`, whether the code says that or `errors.Conflict`."""
    return ast.unparse(node).rpartition(".")[2]


@cache
def errors_made():
    """The file, the key and the call of each error whose code is written out."""
    classes = error_classes()
    return [
        (file, f"error.{node.args[0].value}", node)
        for file, node in python_nodes()
        if isinstance(node, ast.Call) and node.args and is_text(node.args[0])
        if last_name(node.func) in classes
    ]


def sentences_said():
    """The same for each `say(language, "key")`."""
    return [
        (file, node.args[1].value, node)
        for file, node in python_nodes()
        if isinstance(node, ast.Call) and len(node.args) == 2 and is_text(node.args[1])
        if last_name(node.func) == "say"
    ]


def can_be_said(key, call):
    given = {keyword.arg for keyword in call.keywords}  # None stands for `**params`
    entry = catalogue("en").get(key)
    return entry is not None and (None in given or needs(entry) <= given)


def test_each_key_and_error_code_in_python_has_words_and_gets_their_parameters():
    errors, sentences = errors_made(), sentences_said()
    assert {"error.no_table", "error.no_route"} <= {key for _, key, _ in errors}
    assert "serve.deleted" in {key for _, key, _ in sentences}
    assert [
        f"{file.relative_to(ROOT)}:{call.lineno}: {key}"
        for file, key, call in errors + sentences
        if not can_be_said(key, call)
    ] == []


def test_the_browser_loads_words_for_every_error_that_it_can_be_sent():
    """For want of them it would show the server's English. `make client` writes these files."""
    bundles = [json.loads(file.read_bytes()) for file in CLIENT.rglob("words.json")]
    sent = {
        key
        for file, key, _ in errors_made()
        if not any(file.is_relative_to(PACKAGE / part) for part in TERMINAL_ONLY)
    }
    for language in LANGUAGES:
        assert sent - {key for bundle in bundles for key in bundle[language]} == set()


def python_texts():
    """Each string as its fixed pieces, of which an f-string has one on each side of a slot."""
    for node in nodes(ast.JoinedStr):
        yield "".join(part.value if is_text(part) else "\0" for part in node.values).split("\0")
    yield from ([node.value] for node in nodes(ast.Constant) if is_text(node))
    yield from ([last_name(node.target)] for node in nodes(ast.AnnAssign))  # options are fields


def client_texts():
    """The same from TypeScript, for which Python has no parser."""
    slot = r"\$\{[^{}]*\}"
    for file in CLIENT.rglob("*.ts*"):
        if file.name != "wire.ts":
            source = file.read_text(encoding="utf-8")
            for text in re.findall(rf'(?<=["`])(?:[\w.-]|{slot})+(?=["`])', source):
                yield re.split(slot, text)


def test_no_key_is_unused():
    """A key is in use if the code has it, or has a template and what fills each of its slots."""
    texts = {tuple(pieces) for pieces in (*python_texts(), *client_texts())}
    plain = {pieces[0] for pieces in texts if len(pieces) == 1}
    templates = [
        re.compile(slot.join(map(re.escape, pieces)))
        for pieces in texts
        if len(pieces) > 1 and any(pieces)
        for slot in ("(.+)", "(.+?)")
    ]

    @cache
    def can_be_made(key):
        fillings = (found.groups() for each in templates if (found := each.fullmatch(key)))
        return key in plain or any(all(map(can_be_made, filling)) for filling in fillings)

    keys = [key for key in catalogue("en") if not key.startswith(NAMED_BY_DATA)]
    assert [key for key in keys if not can_be_made(key)] == []
    assert not any(map(can_be_made, ("pace.glacial", "error.out_of_coffee", "pad.doodle")))
