"""Decoding the bodies that hold a union of dataclasses, which msgspec cannot do by itself."""

from typing import Final, get_args

from msgspec import Struct, convert, json

from pakka.coach.pad import PAD_PART
from pakka.engine.options import Options
from pakka.engine.registry import find_game
from pakka.service.tables.actions import Action
from pakka.service.wire.learning import PadRequest

_ACTIONS: Final = {get_args(kind.__annotations__["type"])[0]: kind for kind in get_args(Action)}


def action(body: bytes) -> Action:
    fields = json.decode(body)
    decoded: Action = convert(fields, _ACTIONS[fields["type"]])
    return decoded


class PadBody(Struct):
    game: str
    rules: Options
    dealer: int
    rounds: list[dict[str, object]]
    left: dict[int, int] = {}

    def request(self) -> PadRequest:
        note_type = PAD_PART.of(find_game(self.game)).note_type
        notes = [convert(note, note_type) for note in self.rounds]
        return PadRequest(self.game, self.rules, self.dealer, notes, self.left)
