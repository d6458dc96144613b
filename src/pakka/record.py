"""The record: a match as its rules, first dealer, decks and moves, and the JSON that holds it."""

import json
from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any, Final, NamedTuple

from pakka.cards import RANK, Cards, Move
from pakka.errors import InvalidRecord, PakkaError
from pakka.games import find_game
from pakka.games.options import Rules, quoted

FORMAT: Final = 1


class RoundRecord(NamedTuple):
    deck: Cards
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    rules: Rules
    dealer: int
    rounds: tuple[RoundRecord, ...]
    names: tuple[str, ...] | None = None
    meta: dict[str, Any] | None = None


def write(record: Record) -> str:
    document: dict[str, Any] = {
        "format": FORMAT,
        "game": record.game,
        "rules": asdict(record.rules),
        "dealer": record.dealer,
    }
    if record.names is not None:
        document["names"] = record.names
    if record.meta is not None:
        document["meta"] = record.meta
    document["rounds"] = [
        {"deck": " ".join(deck), "moves": " ".join(moves)} for deck, moves in record.rounds
    ]
    return json.dumps(document, ensure_ascii=False, indent=1)


def read(text: str | bytes) -> Record:
    """A well-formed record. Whether its moves are legal is for a replay to find."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise InvalidRecord("not_json", line=error.lineno, column=error.colno) from None
    try:
        return _record(document)
    except InvalidRecord:
        raise
    except PakkaError as error:
        raise InvalidRecord.at(error) from None


def _record(document: Any) -> Record:
    if not isinstance(document, dict):
        raise InvalidRecord("not_a_record")
    if _field(document, "format", int) != FORMAT:
        raise InvalidRecord("newer_format", format=document["format"])
    game = find_game(_field(document, "game", str))
    rules = game.rules(_field(document, "rules", dict))
    dealer = _field(document, "dealer", int)
    if not 0 <= dealer < game.seats(rules):
        raise PakkaError("bad_field", field="dealer")
    rounds = []
    for number, round in enumerate(_field(document, "rounds", list), 1):
        try:
            deck = _deck(_field(round, "deck", str), game.pack(rules))
            rounds.append(RoundRecord(deck, tuple(_field(round, "moves", str).split())))
        except PakkaError as error:
            raise InvalidRecord.at(error, round=number) from None
    names = tuple(_field(document, "names", list)) if "names" in document else None
    meta = _field(document, "meta", dict) if "meta" in document else None
    return Record(game.name, rules, dealer, tuple(rounds), names, meta)


def _field(document: Any, name: str, kind: type) -> Any:
    if not isinstance(document, dict) or type(document.get(name)) is not kind:
        raise PakkaError("bad_field", field=name)
    return document[name]


def _deck(text: str, pack: Cards) -> Cards:
    deck = tuple(text.split())
    for card, count in Counter(deck).items():
        if card not in RANK or card not in pack:
            raise PakkaError("card_not_in_pack", text=quoted(card))
        if count > 1:
            raise PakkaError("repeated_card", card=card)
    if missing := [card for card in pack if card not in deck]:
        raise PakkaError("missing_card", card=missing[0])
    return deck
