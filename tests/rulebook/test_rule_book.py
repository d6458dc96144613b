"""The rule book tells the game that is played, in every language and under any house rules."""

import json
import re
from dataclasses import asdict

import pytest

import pakka
from pakka.coach.rulebook import rule_book
from pakka.engine.cards import RANK
from pakka.engine.errors import PakkaError
from pakka.engine.registry import find_game
from pakka.engine.words import LANGUAGES
from scripts.rule_pages import pages
from tests.variants import every_variant

USUAL = {
    "ristiklappi": {f"K{n}" for n in range(1, 15)},
    "rassi": {f"R{n}" for n in range(1, 12)},
}
# The rules that come into the book or leave it when a switch is turned from its default.
SWITCHED = {
    "queens": "K5 K7 K9 K10 K11 K12 K15",
    "blind": "K4 K8 K16",
    "graded": "K17",
    "swaps": "G3 R3 R4 R5 R13",
    "low_ace": "R9 R14",
    "comeback": "R15",
}


def book(game, language="en", **options):
    return rule_book(game, pakka.new_match(game, **options).view(None).rules, language)


def paragraphs(game, language="en", **options):
    sections = book(game, language, **options).sections
    return {paragraph.rule: paragraph for section in sections for paragraph in section.paragraphs}


def marked(paragraph):
    return [[example.cards[place] for place in example.marked] for example in paragraph.examples]


@every_variant
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_in_force_is_told_with_cards_of_the_pack(game, options, language):
    told = paragraphs(game, language, **options)
    in_force = {"G1", "G2", "G3", "G4", "G5", *USUAL[game]}
    for rule in book(game, language, **options).house_rules:
        if not rule.standard:
            in_force ^= set(SWITCHED.get(rule.option, "").split())
    assert told.keys() == in_force
    pack = find_game(game).pack(pakka.new_match(game, **options).view(None).rules)
    for example in (example for paragraph in told.values() for example in paragraph.examples):
        assert set(example.cards) <= set(pack)
        assert len(example.labels) == len(example.cards)
        assert all(example.labels[place] for place in example.marked)
    assert json.loads(json.dumps(asdict(book(game, language, **options))))["language"] == language


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "options", "changed"),
    [
        ("ristiklappi", {"deal": 5}, {"G3", "K3", "K5"}),
        ("ristiklappi", {"refill": 6}, {"K3", "K5"}),
        ("ristiklappi", {"forfeit": True}, {"K12"}),
        ("ristiklappi", {"target": 1}, {"K14"}),
        ("rassi", {"players": 9}, {"G1"}),
        ("rassi", {"jokers": 0}, {"R2", "R3", "R9", "R10"}),
        ("rassi", {"jokers": 1}, {"R2"}),
        ("rassi", {"duck": True}, {"R6", "R7"}),
        ("rassi", {"limit": 20}, {"R11"}),
        ("ristiklappi", {"graded": True}, {"K13", "K17"}),
        ("ristiklappi", {"queens": False}, {"K13", "K15"}),
        ("ristiklappi", {"blind": False}, {"K16"}),
        ("rassi", {"cards": 7}, {"G4", "R1", "R3", "R5"}),
        ("rassi", {"swaps": False}, {"R10", "R13"}),
        ("rassi", {"low_ace": False}, {"R10", "R14"}),
        ("rassi", {"comeback": True}, {"R15"}),
    ],
)
def test_a_house_rule_changes_the_rules_that_it_bears_on(game, options, changed, language):
    standard, ours = paragraphs(game, language), paragraphs(game, language, **options)
    assert {rule for rule in ours if ours[rule] != standard.get(rule)} == changed
    house_rules = book(game, language, **options).house_rules
    assert [rule.option for rule in house_rules if not rule.standard] == list(options)


@pytest.mark.parametrize(
    ("game", "rulings"),
    [("ristiklappi", "K3 K4 K5 K6 K8 K10 K11 K13"), ("rassi", "G2 R2 R3 R4 R5 R6 R8")],
)
def test_our_rulings_are_marked(game, rulings):
    ruled = {rule for rule, paragraph in paragraphs(game).items() if paragraph.ruling}
    assert ruled == set(rulings.split())


def test_the_examples_come_out_as_their_captions_say():
    ristiklappi, rassi = paragraphs("ristiklappi"), paragraphs("rassi")
    assert marked(ristiklappi["K2"]) == [["7D"], ["4S"]]
    assert ristiklappi["K1"].examples[0].labels == ("11", "10", "4", "3", "2", "0")
    assert marked(rassi["R6"]) == [["9S", "QD"], ["3C"]]
    assert marked(paragraphs("rassi", duck=True)["R6"]) == [["3C", "9S", "QD"], ["3C"]]
    assert marked(rassi["R8"]) == [["JD"]]
    assert marked(rassi["R10"]) == [["7C"]]
    assert not {11, 12, 13} & {RANK[card] for card in rassi["R3"].examples[0].cards}


@pytest.mark.parametrize(
    ("game", "options", "title"),
    [
        ("rassi", {"cards": 7, "limit": 30}, "Rassi"),
        ("kurkku", {"limit": 100, "players": 8, "cards": 6}, "Kurkku"),
        ("ristilappi", {}, "Ristiklappi"),
        ("ristikontra", {"graded": True, "target": 3}, "Ristikontra"),
    ],
)
def test_a_book_has_the_name_of_the_game_that_its_rules_make(game, options, title):
    view = pakka.new_match(game, **options).view(None)
    assert rule_book(view.game, view.rules, "en").title == title


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "options", "absent"),
    [
        ("rassi", {"preset": "kurkku"}, "joker|kurkku|doubl|tupla"),
        ("rassi", {"jokers": 0}, "joker"),
        ("ristiklappi", {"preset": "ristikontra", "graded": True}, "piss|kusi|dirty|lika|forfeit"),
    ],
)
def test_a_book_does_not_tell_of_what_its_game_lacks(game, options, absent, language):
    told = asdict(book(game, language, **options))
    # The options that would bring those things into the game must name them.
    rest = [each for each in told["house_rules"] if each["option"] not in ("jokers", "queens")]
    text = json.dumps([told["summary"], told["sections"], rest], ensure_ascii=False)
    assert re.findall(absent, re.sub(r".{20}(no|yhtään) joker", "", text), re.IGNORECASE) == []


def test_an_unknown_language_is_refused():
    with pytest.raises(PakkaError, match="no language 'sv'"):
        book("rassi", "sv")


def test_the_pages_in_the_docs_are_current():
    for path, page in pages().items():
        assert path.read_text(encoding="utf-8") == page, "run python scripts/rule_pages.py"
