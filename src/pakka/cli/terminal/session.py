"""One person's match against bots, saved as it goes. It draws and asks nothing."""

from dataclasses import replace
from datetime import datetime

from pakka.bots import LEVELS, default_level
from pakka.bots.recorded import bot_levels, first_person
from pakka.cli.terminal.drawing import TERMINAL_PART
from pakka.cli.terminal.savefile import SaveFile
from pakka.engine.cards import Move
from pakka.engine.events import Event
from pakka.engine.match import resumed, seeded_deal, seeded_opening
from pakka.engine.options import Rules
from pakka.engine.position import Position
from pakka.engine.record import Record
from pakka.engine.registry import find_game
from pakka.engine.shuffle import draws
from pakka.engine.view import View
from pakka.lab.entrants import CheckedBot
from pakka.service.choices import forced_move, last_choice


def new_record(game: str, rules: Rules, seed: int) -> Record:
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    first = seeded_opening(find_game(game), rules, seed)
    return replace(first.record(), meta={"started": started})


class Session:
    def __init__(self, record: Record, seed: int, level: str | None, file: SaveFile) -> None:
        """The person takes the first seat that no bot had. `level` overrides the saved levels.

        It may name any bot. A record can name only a level, so opening one imports no code.
        """
        game = find_game(record.game)
        TERMINAL_PART.require(game)
        seats, saved = range(game.seats(record.rules)), bot_levels(record)
        self.me = first_person(record)
        levels = {
            seat: saved.get(seat) or default_level(game) if level is None else level
            for seat in seats
            if seat != self.me
        }
        seeds = draws(seed, "bots", len(seats))
        self._bots = {
            seat: CheckedBot(name, game.name, seeds[seat]) for seat, name in levels.items()
        }
        self.own_bot = None if level in (None, *LEVELS) else level
        self._seed = seed
        self._names = record.names
        self._meta = (record.meta or {}) | {"bots": {str(s): each for s, each in levels.items()}}
        self.position = resumed(record, seed)
        self.file = file
        if not self.position.state.winners:
            file.begin(self.record())

    def record(self) -> Record:
        return replace(self.position.record(), names=self._names, meta=self._meta)

    def view(self) -> View:
        return self.position.view(self.me)

    @property
    def is_out(self) -> bool:
        return self.me in self.position.state.out

    @property
    def is_asked(self) -> bool:
        return self.position.turn == self.me and forced_move(self.position, alone=True) is None

    def unasked_move(self) -> Move | None:
        """A bot's move, or the person's when they have nothing to decide."""
        position = self.position
        if position.turn is None or position.turn == self.me:
            return forced_move(position, alone=True)
        return self._bots[position.turn].choose(position.view(position.turn))

    def play(self, move: Move) -> list[Event]:
        return self._advance(self.position.play(move))

    def deal(self) -> list[Event]:
        return self._advance(seeded_deal(self.position, self._seed))

    def play_out_round(self) -> None:
        """For a person who is out: the bots play the next round, which is saved as a whole."""
        self.deal()
        while (move := self.unasked_move()) is not None:
            self.position = self.position.play(move)
        self.file.save(self.record())

    def undo(self) -> bool:
        """Go back to the person's last decision, if they have made one."""
        if (earlier := last_choice(self.position, self.me)) is None:
            return False
        self.position = earlier
        self.mark_assisted()
        return True

    def mark_assisted(self) -> None:
        self._meta = self._meta | {"assisted": True}
        self.file.save(self.record())

    def _advance(self, after: Position) -> list[Event]:
        before, self.position = self.position, after
        self.file.save(self.record())
        return after.events_since(before)
