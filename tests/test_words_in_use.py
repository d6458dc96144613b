"""The catalogues and the code that speaks from them keep in step."""

import re
from pathlib import Path

import pytest

from pakka.coach.rulebook import rule_book
from pakka.engine.registry import GAMES
from pakka.engine.words import catalogue
from tests.test_locales import forms, keys_by_file

ROOT = Path(__file__).parents[1]
PYTHON = sorted([*(ROOT / "src/pakka").rglob("*.py"), *(ROOT / "scripts").glob("*.py")])
CLIENT = sorted(p for p in (ROOT / "client/src").rglob("*.ts*") if p.name != "wire.ts")
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in PYTHON + CLIENT)

STRINGS = set(re.findall(r"""(?<=["`'])[\w.-]+(?=["`'])""", SOURCE))
FIELDS = set(re.findall(r"^    (\w+): ", SOURCE, re.MULTILINE))  # the options among them
SLOT = r"\$?\{[^{}]*\}"
# Such as `pace.${pace}` or f"misspelt_{kind}".
TEMPLATES = [
    re.compile("(.+)".join(map(re.escape, fixed)))
    for template in set(re.findall(rf"""(?<=["`'])(?:[\w.]|{SLOT})+(?=["`'])""", SOURCE))
    if len(fixed := re.split(SLOT, template)) > 1 and any(fixed)
]
RAISED = re.compile(
    r"\b(?:PakkaError|IllegalMove|InvalidRecord|Unidentified|Forbidden|NotFound|Conflict|TooLarge"
    r"""|TooMany|Unavailable|RateLimit)\(\s*"(\w+)\""""
)
# The lessons' tests match their keys one for one, and a rank is a number in the code.
NAMED_BY_DATA = ("lesson.", "course.", "card.rank.")


def can_be_made(key):
    """Whether the code has the key, or a template and something to fill each of its slots."""
    fillings = (found.groups() for template in TEMPLATES if (found := template.fullmatch(key)))
    return key in STRINGS or any(all(map(is_named, filling)) for filling in fillings)


def is_named(value):
    return value in FIELDS or can_be_made(value)


def read_for_rule_books(monkeypatch):
    """The keys that the books take their words from, under any house rules."""
    read = set()

    class Watched(dict):
        def __getitem__(self, key):
            read.add(key)
            return super().__getitem__(key)

    watched = Watched(catalogue("en"))
    monkeypatch.setattr("pakka.engine.words.catalogue", lambda _language: watched)
    for game in GAMES.values():
        lowest = {each.name: type(each.default)(each.low) for each in game.rules_type.options()}
        switched = {name: True for name, value in lowest.items() if value is False}
        for options in ({}, lowest, switched):
            rule_book(game.name, game.rules(options), "en")
    return read


def test_no_key_is_unused(monkeypatch):
    unread = catalogue("en").keys() - read_for_rule_books(monkeypatch)
    keys = [key for key in unread if not key.startswith(NAMED_BY_DATA)]
    assert [key for key in keys if not can_be_made(key)] == []
    assert not any(map(can_be_made, ("pace.glacial", "error.out_of_coffee", "pad.doodle")))


def test_no_key_or_error_code_in_the_code_lacks_its_words():
    said = re.findall(r"""(?<![\w.])(?:t|say)\((?:[\w.]+, )?"(\w+\.[\w.-]+)"[,)]""", SOURCE)
    raised = [f"error.{code}" for code in RAISED.findall(SOURCE)]
    assert min(len(said), len(raised)) > 50
    assert {*said, *raised} - catalogue("en").keys() == set()


def test_the_browser_has_words_for_every_error_that_a_table_can_raise():
    """For want of them it would show the server's English."""
    script = (ROOT / "client/words.mjs").read_text(encoding="utf-8")
    left_out = re.findall(r'"(\S+)"', re.search(r"TERMINAL_ONLY = \[(.*?)\]", script, re.S)[1])
    files = keys_by_file("en")
    lacking = {key for file in files if Path(file).name in left_out for key in files[file]}
    answering = [
        path.read_text(encoding="utf-8")
        for path in PYTHON
        if {"service", "games", "coach"} & {*path.relative_to(ROOT).parts}
        and not {"cli", "store"} & {*path.relative_to(ROOT).parts}
    ]
    raised = {f"error.{code}" for code in RAISED.findall("".join(answering))}
    assert len(raised) > 30
    assert raised & lacking == set()


@pytest.mark.parametrize(
    "written_out",
    [
        r'\b(?:aria-label|title|placeholder|alt|label|verb|text)="[^"]*[a-z]{2}[^"]*"',
        r">\s*(?!Pakka|pakka serve)[A-Za-z][A-Za-z ,.'!?…]+\s*</",
    ],
    ids=["attribute", "text"],
)
def test_no_component_has_words_of_its_own(written_out):
    components = (path.read_text(encoding="utf-8") for path in CLIENT if path.suffix == ".tsx")
    assert re.findall(written_out, "\n".join(components)) == []


def test_the_finnish_catalogue_has_no_english_sentence():
    english = re.compile(r"\b(the|and|you|your|is|of|to|with|not|for|card|round)\b", re.IGNORECASE)
    texts = ((key, text) for key, entry in catalogue("fi").items() for text in forms(entry))
    assert [key for key, text in texts if english.search(re.sub(r"\{\w+\}|--\S+", "", text))] == []
