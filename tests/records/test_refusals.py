"""A record that has no meaning, or two, gets a message with the cause and the place."""

import json

import pytest

import pakka
from pakka.engine.record.model import MAX_BYTES, MAX_DEPTH, MAX_ROUNDS
from tests.records.samples import RASSI, changed, with_meta

ROUNDS = json.loads(RASSI)["rounds"]


def second_round(**fields):
    return changed(rounds=[ROUNDS[0], ROUNDS[1] | fields])


def nested(depth):
    """A record with `depth` levels in all."""
    return with_meta('{"a": ' + "[" * (depth - 2) + "]" * (depth - 2) + "}")


DECK = ROUNDS[1]["deck"]
FAULTS = [
    ("", "is empty"),
    (b"\xef\xbb\xbf \r\n", "is empty"),
    (b"round,seat,card\n1,0,QS\n", "not a Pakka record: it begins with 'round,seat,card'"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x90\xdc", "not readable text"),
    ("[]", "not a Pakka record"),
    ('{"name": "package"}', "not a Pakka record"),
    ("{".encode("utf-16") + b"\x00\xdc\x20\x00", "not readable text: the file is cut short"),
    (RASSI.replace('"rassi",', '"rassi"'), "line 4, column 2, near '\"rules\": {'"),
    (RASSI.replace('"dealer": 2', '"dealer": two'), "line 10, column 12"),
    (RASSI + RASSI, "More text follows the record at line 43, column 1"),
    (changed(format=2, game="uusi", extra=1), "format 2, which needs a newer Pakka"),
    (changed(format=0), "format cannot be 0"),
    (changed(format=True), "format cannot be True"),
    (changed(format=...), "format is missing"),
    (changed(game="rasi"), "Did you mean rassi?"),
    (changed(game=["rassi", "kurkku"]), "no game ['rassi', 'kurkku']"),
    (changed(rules={"jokres": 2}), "no option 'jokres'. Did you mean jokers?"),
    (changed(rules={"players": 9, "jokers": 0}), "at least 2 jokers"),
    (changed(rules={"limit": 15.5}), "limit is a whole number from 10 to 200, not 15.5"),
    (changed(rules={"duck": 2}), "duck is true or false"),
    (changed(rules={"players": [3, 4]}), "players is a whole number from 2 to 9, not [3, 4]"),
    (changed(rules={"jokers": True}), "jokers is a whole number from 0 to 3, not True"),
    (changed(rules="short"), "rules must be an object"),
    (changed(rules={"limit": 15, "Limit": 20}), "'limit' is given more than once"),
    (changed(dealer=3), "dealer cannot be 3. It can be: 0, 1, 2."),
    (changed(dealer=..., deler=2), "no field 'deler'. Did you mean dealer?"),
    (changed(comment="x"), "Anything else belongs in meta"),
    (changed(names=["a", "b"]), "a list of 3 texts"),
    (changed(names=["a", "b", 3]), "a list of 3 texts"),
    (changed(names="abc"), "a list of 3 texts"),
    (changed(meta=[1]), "meta must be an object"),
    (with_meta('{"a": 1, "a": 2}'), "'a' is given more than once"),
    (with_meta('{"a": NaN}'), "holds 'NaN'"),
    (with_meta('{"a": -Infinity}'), "holds '-Infinity'"),
    (with_meta('{"a": 1e999}'), "holds '1e999'"),
    (with_meta('{"a": ' + "9" * 5000 + "}"), "too large or not a number"),
    (changed(rounds=...), "rounds is missing"),
    (changed(rounds={"1": ROUNDS[0]}), "rounds must be a list"),
    (changed(rounds=[ROUNDS[0], "x"]), "Round 2: A round must be an object"),
    (second_round(move="keep"), "Round 2: There is no field 'move'. Did you mean moves?"),
    (second_round(deck=None), "Round 2: The field deck is missing"),
    (second_round(deck=[7]), "Round 2: The field deck must be text or a list of texts"),
    (
        second_round(deck=DECK.replace("JD", "2♦")),
        "Round 2: The deck repeats 2D: it is both card 1 and card 3.",
    ),
    (second_round(deck=DECK.replace("JD", "")), "Round 2: The deck lacks JD."),
    (second_round(deck=""), "lacks 54 cards: 2C 2D 2H 2S 3C 3D …"),
    (second_round(deck=DECK.replace("JD", "X3")), "Round 2: Card 3 of the deck, 'X3', is not"),
    (second_round(deck=DECK.replace("JD", "keep")), "Card 3 of the deck, 'keep', is not"),
    (second_round(moves="keep kepp"), "Round 2, move 2: 'kepp' is not a card or a move"),
    (second_round(moves="stock"), "Round 2, move 1 (stock): 'stock' is not a card or a move"),
    (second_round(moves="keep keep keep keep KD 3C"), "Round 2, move 6 (3C): A hand that can"),
    (second_round(moves=ROUNDS[1]["moves"] + " 2C"), "Round 2, move 17 (2C): The round is over"),
    (changed(rounds=[{"deck": DECK}] * 2), "Round 2: The round before it is unfinished"),
    (changed(rounds=[*ROUNDS, {"deck": DECK}]), "Round 5: The match is over"),
    (nested(MAX_DEPTH + 1), "nested too deeply: the limit is 32"),
    (nested(200_000), "nested too deeply"),
    (changed(rounds=[{}] * (MAX_ROUNDS + 1)), "too many rounds: the limit is 10000"),
    (RASSI.ljust(MAX_BYTES + 1), "too large: the limit is 8 MB"),
]


def refusal(text):
    with pytest.raises(pakka.InvalidRecord) as refused:
        pakka.load(text)
    return refused.value


@pytest.mark.parametrize(("text", "words"), FAULTS, ids=[words for _, words in FAULTS])
def test_the_message_names_the_cause_and_the_place(text, words):
    error = refusal(text)
    assert words in str(error)
    assert error.message("fi") != str(error)
    assert "\n" not in str(error)


def test_a_program_gets_the_round_and_the_move_as_numbers():
    error = refusal(second_round(moves="keep keep keep keep KD 3C"))
    assert (error.code, error.params["round"], error.params["move"]) == ("must_beat", 2, 6)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_at_any_byte_is_called_cut(encoding):
    escapes = with_meta('{"a": [-1.5e-3, null, true]}').replace("Etel\\u00e4", "Etelä 😀")
    whole = escapes.encode(encoding)
    for size in range(12, len(whole)):
        assert "cut short" in str(refusal(whole[:size]))


def test_a_record_at_the_limits_is_read():
    assert pakka.load(nested(MAX_DEPTH)).winners == (2,)
    assert pakka.load(RASSI.encode().ljust(MAX_BYTES)).winners == (2,)
