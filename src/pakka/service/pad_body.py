"""A score pad as JSON. Its rounds are a union of dataclasses, which msgspec cannot decode."""

from typing import Annotated, Final

from msgspec import Meta, Raw, Struct, ValidationError, convert

from pakka.coach.pad import PAD_PART
from pakka.engine.options import Options
from pakka.engine.registry import find_game
from pakka.service.limits import bad_field
from pakka.service.wire.learning import PadRequest

PADS_AT_ONCE: Final = 200


class PadBody(Struct):
    game: str
    rules: Options
    dealer: int
    rounds: list[dict[str, object]]
    left: dict[int, int] = {}

    def request(self) -> PadRequest:
        note_type = PAD_PART.of(find_game(self.game)).note_type
        try:
            notes = [convert(note, note_type) for note in self.rounds]
        except ValidationError as error:
            raise bad_field("rounds", str(error)[:200]) from None
        return PadRequest(self.game, self.rules, self.dealer, notes, self.left)


class PadsBody(Struct):
    pads: Annotated[list[Raw], Meta(max_length=PADS_AT_ONCE)]  # each is a `PadBody`, or damaged
