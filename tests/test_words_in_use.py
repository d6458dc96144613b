"""The catalogues and the code that speaks from them keep in step."""

import re
from pathlib import Path

import pytest

from pakka.locales import catalogue
from tests.test_locales import forms, keys_by_file

ROOT = Path(__file__).parents[1]
PYTHON = sorted((ROOT / "src/pakka").rglob("*.py"))
CLIENT = sorted(p for p in (ROOT / "client/src").rglob("*.ts*") if p.name != "wire.ts")
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in PYTHON + CLIENT)

STRINGS = set(re.findall(r"""(?<=["`'])[\w.-]+(?=["`'])""", SOURCE))
PARTS = {part for string in STRINGS for part in string.split(".")}
SLOT = r"\$?\{[^{}]*\}"
# Such as `pace.${pace}` or f"misspelt_{kind}".
TEMPLATES = [
    re.compile("(.+)".join(map(re.escape, re.split(SLOT, template))))
    for template in set(re.findall(rf"""(?<=["`])[a-z][\w.]*(?:{SLOT}[\w.]*)+(?=["`])""", SOURCE))
]
RAISED = re.compile(
    r"\b(?:PakkaError|IllegalMove|InvalidRecord|Unidentified|Forbidden|NotFound|Conflict|TooLarge"
    r"""|TooMany|Unavailable|Rate)\(\s*"(\w+)\""""
)
# Their keys are matched one for one with what they describe, in tests of their own.
TESTED_APART = ("lesson.", "course.", "book.", "card.")


def can_be_made(key):
    """Whether the code has the key, or a template and something to fill each of its slots."""
    fillings = (found.groups() for template in TEMPLATES if (found := template.fullmatch(key)))
    return key in STRINGS or any(all(map(is_named, filling)) for filling in fillings)


def is_named(value):
    declared = re.search(rf"^    {re.escape(value)}: ", SOURCE, re.MULTILINE)  # an option
    return all(part in PARTS for part in value.split(".")) or declared or can_be_made(value)


def test_no_key_is_unused():
    keys = [key for key in catalogue("en") if not key.startswith(TESTED_APART)]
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
    lacking = {key for file in left_out for key in keys_by_file("en")[file]}
    answering = [
        path.read_text(encoding="utf-8")
        for path in PYTHON
        if {"routes", "tables", "games", "coach", "lessons", "pad"} & {*path.relative_to(ROOT).parts}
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
