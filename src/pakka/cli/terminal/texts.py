"""The terminal's sentences, in the reader's language and with the seats' names."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from rich.cells import cell_len, set_cell_size

from pakka.bots.recorded import bot_levels
from pakka.cli.streams import printable
from pakka.coach.hints import Remark
from pakka.engine.cards import RANK, Move
from pakka.engine.errors import PakkaError, Params
from pakka.engine.record import Record
from pakka.engine.record.notation import pretty
from pakka.engine.registry import find_game
from pakka.engine.words import say

NAME_WIDTH: Final = 14


@dataclass(frozen=True, slots=True)
class Texts:
    language: str
    names: tuple[str, ...]  # safe to print, short, and all different
    me: int | None  # None in a replay

    def say(self, key: str, **params: object) -> str:
        return say(self.language, f"terminal.{key}", **params)

    def about(self, seat: int, key: str, **params: object) -> str:
        """A sentence about `seat`; in the second person if that is the reader."""
        if seat == self.me:
            return self.say(f"{key}.you", **params)
        return self.say(key, name=self.names[seat], **params)

    def side(self, seats: Iterable[int]) -> str:
        return " & ".join(self.names[seat] for seat in sorted(seats, key=lambda s: s != self.me))

    def reason(self, error: PakkaError) -> str:
        return printable(self._with_cards(f"error.{error.code}", error.params))

    def remark(self, remark: Remark) -> str:
        return self._with_cards(f"remark.{remark.code}", remark.params)

    def move(self, subject: str, move: Move) -> str:
        """The catalogues have `SUBJECT.card`, and a sentence for each move that is a word."""
        return self._with_cards(f"{subject}.{'card' if move in RANK else move}", {"card": move})

    def forced(self, move: Move) -> str:
        """Why a move was made for the player."""
        return self.say("forced", card=pretty(move)) if move in RANK else self.say(f"forced.{move}")

    def _with_cards(self, key: str, params: Params) -> str:
        """A sentence whose cards are written as the table shows them."""
        shown = {name: pretty(str(to)) if to in RANK else to for name, to in params.items()}
        return say(self.language, key, **shown)


def texts_for(record: Record, language: str, me: int | None) -> Texts:
    game, bots = find_game(record.game), bot_levels(record)
    seats = game.seats(record.rules)
    mine = next((side for side in game.sides(record.rules) if me in side), ())

    def name(seat: int) -> str:
        if seat == me:
            return say(language, "terminal.you")
        if record.names and (given := printable(record.names[seat][:100]).strip()):
            return given
        person = "player" if len(bots) == seats - 1 else "seat"
        role = "partner" if seat in mine else "bot" if seat in bots else person
        return say(language, f"terminal.{role}", seat=seat)

    names = [_shortened(name(seat)) for seat in range(seats)]
    # Equal names are told apart by their seats' numbers.
    while alike := [seat for seat in range(seats) if names.count(names[seat]) > 1]:
        for seat in alike:
            names[seat] = _shortened(f"{seat} {name(seat)}")
    return Texts(language, tuple(names), me)


def _shortened(name: str) -> str:
    if cell_len(name) <= NAME_WIDTH:
        return name
    return set_cell_size(name, NAME_WIDTH - 1).rstrip() + "…"
