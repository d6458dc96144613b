"""From JSON values to a record. What has one meaning is accepted; what has none or two is not.

That covers what other languages' JSON libraries do to a record that they read and write again.
PHP and Lua confuse an empty list with an empty object, R puts each value in a list of one, R and
MATLAB take the only item out of a list, and some write true and false as 1 and 0.
"""

import re
from collections.abc import Iterator
from typing import Final

from pakka.engine.cards import Card, Cards, Move
from pakka.engine.errors import InvalidRecord, PakkaError, quoted, unknown
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules
from pakka.engine.record.document import parse, unique_fields
from pakka.engine.record.model import FORMAT, MAX_ROUNDS, Record, RoundRecord
from pakka.engine.record.notation import parse_move, words
from pakka.engine.registry import find_game

_FIELDS: Final = ("format", "game", "rules", "dealer", "names", "meta", "rounds")
_WHOLE_NUMBER: Final = re.compile(r"[+-]?[0-9]{1,18}")


def read(text: str | bytes) -> Record:
    """A well-formed record, or `InvalidRecord`. Whether its moves are legal is for a replay."""
    try:
        return _record(_lower_case_keys(parse(text)))
    except InvalidRecord:
        raise
    except PakkaError as error:
        raise InvalidRecord.at(error) from None


def option_value(value: object) -> object:
    """A number or a switch that was written as `"4"`, `4.0` or `"True"`; other values unchanged."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    text = value.strip().lower()
    if _WHOLE_NUMBER.fullmatch(text):
        return int(text)
    return {"true": True, "false": False}.get(text, value)


def single(value: object) -> object:
    """For where one value belongs: a list of one stands for its item."""
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def _record(fields: dict[str, object]) -> Record:
    if fields.keys().isdisjoint(("format", "game", "rounds")):
        raise InvalidRecord("not_a_record")
    # First, as a newer format may have fields and games that this one has not.
    if type(format := option_value(single(fields.get("format")))) is int and format > FORMAT:
        raise InvalidRecord("newer_format", format=quoted(format), newest=FORMAT)
    _check_names(fields, _FIELDS)
    _number(fields, "format", FORMAT, FORMAT)
    name = single(_required(fields, "game"))
    game = find_game(name.strip().lower() if isinstance(name, str) else name)
    rules = _rules(game, _lower_case_keys(_object(fields, "rules") or {}))
    seats = game.seats(rules)
    return Record(
        game=game.name,
        rules=rules,
        dealer=_number(fields, "dealer", 0, seats - 1),
        names=_names(fields.get("names"), seats),
        meta=_object(fields, "meta"),
        rounds=tuple(_rounds(_required(fields, "rounds"), game.pack(rules), game.word_moves)),
    )


def _rules(game: AnyGame, written: dict[str, object]) -> Rules:
    options = {name: option_value(single(value)) for name, value in written.items()}
    for option in game.rules_type.options():
        if isinstance(option.default, bool) and options.get(option.name) in (0, 1):
            options[option.name] = bool(options[option.name])
    return game.rules(options)


def _lower_case_keys(fields: dict[str, object]) -> dict[str, object]:
    return unique_fields([(name.strip().lower(), value) for name, value in fields.items()])


def _check_names(fields: dict[str, object], known: tuple[str, ...]) -> None:
    """An unknown field is refused: it may be a misprint, and saving again would drop it."""
    for name in fields:
        if name not in known:
            raise unknown("field", name, known)


def _required(fields: dict[str, object], name: str) -> object:
    if fields.get(name) is None:
        raise PakkaError("missing_field", field=name)
    return fields[name]


def _number(fields: dict[str, object], name: str, low: int, high: int) -> int:
    value = option_value(single(_required(fields, name)))
    if type(value) is not int or not low <= value <= high:
        choices = ", ".join(map(str, range(low, high + 1)))
        raise PakkaError("field_out_of_range", field=name, value=quoted(value), choices=choices)
    return value


def _object(fields: dict[str, object], name: str) -> dict[str, object] | None:
    value = fields.get(name)
    if value == []:
        return {}
    if value is not None and not isinstance(value, dict):
        raise PakkaError("field_not_object", field=name, value=quoted(value))
    return value


def _names(names: object, seats: int) -> tuple[str, ...] | None:
    if names in (None, [], {}):
        return None
    texts = list(map(single, names)) if isinstance(names, list) else []
    if [type(text) for text in texts] != [str] * seats:
        raise PakkaError("bad_names", seats=seats)
    return tuple(map(str, texts))


def _rounds(rounds: object, pack: Cards, word_moves: tuple[Move, ...]) -> Iterator[RoundRecord]:
    if isinstance(rounds, dict) and (not rounds or "deck" in _lower_case_keys(rounds)):
        rounds = [rounds] if rounds else []
    if not isinstance(rounds, list):
        raise PakkaError("rounds_not_list")
    if len(rounds) > MAX_ROUNDS:
        raise InvalidRecord("too_many_rounds", rounds=MAX_ROUNDS)
    for number, round in enumerate(rounds, 1):
        try:
            yield _round(round, pack, word_moves, number)
        except PakkaError as error:
            if "round" in error.params:
                raise
            raise InvalidRecord.at(error, round=number) from None


def _round(round: object, pack: Cards, word_moves: tuple[Move, ...], number: int) -> RoundRecord:
    if not isinstance(round, dict):
        raise PakkaError("round_not_object")
    fields = _lower_case_keys(round)
    _check_names(fields, RoundRecord._fields)
    _required(fields, "deck")
    return RoundRecord(
        _deck(_words(fields, "deck"), pack),
        tuple(_moves(_words(fields, "moves"), word_moves, number)),
    )


def _words(fields: dict[str, object], name: str) -> Iterator[str]:
    value = fields.get(name)
    parts = [] if value in (None, {}) else value if isinstance(value, list) else [value]
    for part in map(single, parts):
        if not isinstance(part, str):
            raise PakkaError("field_not_cards", field=name, value=quoted(part))
        yield from words(part)


def _deck(written: Iterator[str], pack: Cards) -> Cards:
    unseen = set(pack)
    places: dict[Card, int] = {}
    for place, word in enumerate(written, 1):
        card = parse_move(word)
        if card in places:
            raise PakkaError("repeated_card", card=card, first=places[card], second=place)
        if card not in unseen:
            raise PakkaError("card_not_in_pack", text=quoted(word), place=place)
        unseen.remove(card)
        places[card] = place
    if missing := [card for card in pack if card in unseen]:
        shown = " ".join(missing[:6]) + " …" * (len(missing) > 6)
        raise PakkaError("missing_cards", count=len(missing), cards=shown)
    return tuple(places)


def _moves(written: Iterator[str], word_moves: tuple[Move, ...], round: int) -> Iterator[Move]:
    for count, word in enumerate(written, 1):
        if (move := parse_move(word, word_moves)) is None:
            cause = PakkaError("unknown_move", text=quoted(word))
            raise InvalidRecord.at(cause, round=round, move=count)
        yield move
