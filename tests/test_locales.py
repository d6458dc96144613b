"""Every language says the same things, with the same parameters."""

import json
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import pakka
from pakka.engine.words import LANGUAGES, catalogue, catalogue_files, say

PACKAGE = Path(pakka.__file__).parent
every_language = pytest.mark.parametrize("language", LANGUAGES)


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def parameters(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def needs(entry):
    """What a caller must pass. A plural needs `count`, whether or not it prints it."""
    named = set().union(*map(parameters, forms(entry)))
    return named if isinstance(entry, str) else named | {"count"}


def keys_by_file(language):
    return {
        file.relative_to(PACKAGE).as_posix().replace(f"/{language}/", "/"): [
            key for key, _ in json.loads(file.read_bytes(), object_pairs_hook=list)
        ]
        for file in catalogue_files(language)
    }


def test_every_language_folder_is_offered():
    assert {file.parent.name for file in PACKAGE.glob("**/words/*/*.json")} == set(LANGUAGES)


@every_language
def test_each_file_has_the_keys_of_the_english_one(language):
    def as_sets(files):
        return {name: set(keys) for name, keys in files.items()}

    assert as_sets(keys_by_file(language)) == as_sets(keys_by_file("en"))


@every_language
def test_no_key_stands_twice_in_a_file_or_across_files(language):
    counts = Counter(key for keys in keys_by_file(language).values() for key in keys)
    assert [key for key, count in counts.items() if count > 1] == []


@every_language
def test_each_entry_takes_the_parameters_of_the_english_one(language):
    english = catalogue("en")
    entries = catalogue(language).items()
    assert [key for key, entry in entries if needs(entry) != needs(english[key])] == []


@every_language
def test_entries_are_words_with_plainly_named_parameters(language):
    """The browser fills in `{name}` and nothing else: no `{0}`, `{a.b}` or `{n:>3}`."""
    for key, entry in catalogue(language).items():
        for text in forms(entry):
            assert text.strip(), key
            for _, name, spec, conversion in Formatter().parse(text):
                assert name is None or (name.isidentifier() and not spec and not conversion), key


@every_language
def test_a_plural_has_one_and_other_and_they_differ_in_the_count_alone(language):
    for key, entry in catalogue(language).items():
        if not isinstance(entry, str):
            assert entry.keys() == {"one", "other"}, key
            assert parameters(entry["one"]) - {"count"} == parameters(entry["other"]) - {"count"}, (
                key
            )


@pytest.mark.parametrize(
    ("language", "count", "words"),
    [
        ("en", 1, "The deck lacks AS."),
        ("en", 2, "The deck lacks 2 cards: AS"),
        ("fi", 0, "Pakasta puuttuu 0 korttia: AS"),
        ("fi", 1, "Pakasta puuttuu AS."),
        ("fi", 21, "Pakasta puuttuu 21 korttia: AS"),
    ],
)
def test_only_a_count_of_one_takes_the_singular(language, count, words):
    assert say(language, "error.missing_cards", count=count, cards="AS") == words


def test_the_finnish_catalogue_has_no_english_sentence():
    english = re.compile(r"\b(the|and|you|your|is|of|to|with|not|for|card|round)\b", re.IGNORECASE)
    texts = ((key, text) for key, entry in catalogue("fi").items() for text in forms(entry))
    assert [
        key
        for key, text in texts
        if english.search(re.sub(r"\{\w+\}|--\S+|X-Forwarded-For", "", text))
    ] == []
