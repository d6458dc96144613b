"""Records as people save and type them read the same as a clean one."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pakka
from pakka.bots.recorded import bot_levels
from pakka.engine.cards import MOVES, RANK
from pakka.engine.record import read
from pakka.engine.record.notation import parse_move, pretty, words
from tests.promises.frozen import without_later_options
from tests.records.samples import RASSI, changed, rewritten, with_meta


def suits(symbols, template=r"\1{}"):
    def rewrite(text):
        for letter, symbol in zip("CDHS", symbols, strict=True):
            text = re.sub(rf"(\w+){letter}\b", template.format(symbol), text)
        return text

    return rewritten(rewrite)


def in_lists_of_one(value):
    """As R's jsonlite writes what it has read."""
    if isinstance(value, dict):
        return {name: in_lists_of_one(item) for name, item in value.items()}
    return list(map(in_lists_of_one, value)) if isinstance(value, list) else [value]


SAME = {
    **{
        encoding: RASSI.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "a BOM in text": "\ufeff" + RASSI,
    "CRLF": RASSI.replace("\n", "\r\n"),
    "CR": RASSI.replace("\n", "\r"),
    "blank lines around": f"\n\n  {RASSI}\n\n",
    "zeros after a crash": RASSI.encode() + bytes(100),
    "no-break spaces": RASSI.replace(" ", "\u00a0"),
    "lower case": rewritten(str.lower),
    "upper case": rewritten(str.upper),
    "fields in any case": re.sub(r'"(game|rules|limit|deck)"', lambda m: m[0].upper(), RASSI),
    "the game in any case": changed(game=" Rassi "),
    "False": RASSI.replace("false", "False"),
    "T for 10": rewritten(lambda text: text.replace("10", "T")),
    "suit symbols": suits("♣♦♥♠"),
    "outlined symbols": suits("♧♢♡♤"),
    "emoji symbols": suits("♣♦♥♠", "\\1{}\ufe0f"),
    "a space before the suit": suits("♣♦♥♠", r"\1 {}"),
    "the suit first": suits("♣♦♥♠", r"{}\1"),
    "commas": rewritten(lambda text: text.replace(" ", ",")),
    "commas and spaces": rewritten(lambda text: text.replace(" ", " , ") + ","),
    "semicolons": rewritten(lambda text: text.replace(" ", "; ")),
    "lists": rewritten(str.split),
    "lists of several": rewritten(lambda text: text.split(" ", 3)),
    "stray white space": rewritten(lambda text: " " + text.replace(" ", " \t\n ")),
    "a deck over two lines": RASSI.replace(" X2 ", "\nX2 "),
    "commas after last items": RASSI.replace('"\n  }', '",\n  }').replace("}\n ]", "},\n ]"),
    "default options left out": changed(rules={"players": 3, "limit": 15}),
    "0 for false": RASSI.replace("false", "0"),
    "lists of one": changed(
        **{key: in_lists_of_one(value) for key, value in json.loads(RASSI).items() if key != "meta"}
    ),
    "values in quotes": changed(
        format="1", dealer=2.0, rules={"players": "3", "limit": 15.0, "duck": "FALSE"}
    ),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_it_reads_as_the_clean_file(text):
    assert text != RASSI
    assert pakka.load(text).dumps() == pakka.load(RASSI).dumps()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Väinö", "ÄÄÖÖ", "Šárka “€”", "½§" * 200, "coding: cp1252 ä"])
def test_an_unusual_name_does_not_change_how_the_file_is_decoded(name, encoding):
    text = json.dumps(json.loads(changed(names=[name] * 3, rounds=[])), ensure_ascii=False)
    assert read(text.encode(encoding)).names == (name,) * 3


@pytest.mark.parametrize("rules", [..., None, {}, []])
def test_without_rules_a_record_has_the_standard_ones(rules):
    record = read(changed(rules=rules, rounds=[], names=None))
    assert record.rules == pakka.new_match("rassi").view(None).rules


def test_a_record_without_rounds_is_dealt_by_its_own_dealer():
    match = pakka.load(changed(rounds=[]), seed=1)
    assert (match.view(None).dealer, match.turn, match.results) == (2, 0, ())


@pytest.mark.parametrize(
    "moves", [{}, {"moves": None}, {"moves": ""}, {"moves": []}, {"moves": {}}]
)
def test_the_last_round_may_have_no_moves(moves):
    deck = json.loads(RASSI)["rounds"][0]["deck"]
    assert read(changed(rounds=[{"deck": deck, **moves}])).rounds[0].moves == ()


def test_an_empty_list_and_an_empty_object_stand_for_each_other():
    assert read(changed(rounds={}, meta=[], names={})) == read(
        changed(rounds=[], meta={}, names=None)
    )


def test_the_only_round_may_stand_without_its_list():
    first = json.loads(RASSI)["rounds"][0]
    assert read(changed(rounds=first)) == read(changed(rounds=[first]))


def test_1_switches_an_option_on_and_stays_a_number_elsewhere():
    rules = read(changed(rules={"duck": 1, "jokers": 1}, rounds=[], names=None)).rules
    assert (repr(rules.duck), repr(rules.jokers)) == ("True", "1")


@pytest.mark.parametrize("bots", [["easy", "hard"], {"0": ["easy"], "1": ["hard"]}])
def test_the_bots_keep_their_seats_and_levels_as_php_and_r_write_them(bots):
    assert bot_levels(read(changed(meta={"bots": bots}))) == {0: "easy", 1: "hard"}


def test_every_move_reads_as_itself_and_as_it_is_shown():
    for move in MOVES:
        assert parse_move(move) == parse_move(pretty(move) if move in RANK else move) == move


def test_a_space_joins_only_a_rank_to_a_lone_suit():
    assert list(words("A swap K keep 9 S 10 ♥,2 3C")) == [
        *("A", "swap", "K", "keep", "9 S", "10 ♥", "2", "3C")
    ]


@pytest.mark.parametrize("word", ["", "1H", "11S", "10", "H", "X", "X4", "AHS", "0D", "²C"])
def test_what_is_no_card_is_not_guessed(word):
    assert parse_move(word) is None


def test_mending_the_json_leaves_names_and_meta_alone():
    names = ['TRUE, ]"', "a\u00a0b", "\\"]
    text = json.dumps(json.loads(changed(names=names)), ensure_ascii=False)
    assert read(text.replace("false", "False")).names == tuple(names)


@pytest.mark.parametrize(
    "meta",
    ["{}", '{"A": 1, "a": 1.0}', '{"n": -' + "9" * 300 + "}", '{"\\udc00": ["\\ud83d", null]}'],
    ids=["empty", "keys keep their case", "a long number", "halves of emoji"],
)
def test_meta_survives_exactly(meta):
    again = pakka.load(with_meta(meta)).dumps().encode()
    assert repr(json.loads(again)["meta"]) == repr(json.loads(meta))


TEXTS = st.text(st.characters(exclude_categories=()), max_size=8)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.lists(TEXTS, min_size=3, max_size=3), VALUES)
def test_any_names_and_meta_survive_loading_and_saving(names, value):
    text = changed(names=names, meta={"value": value})
    assert json.loads(without_later_options(pakka.load(text).dumps()).encode()) == json.loads(text)
