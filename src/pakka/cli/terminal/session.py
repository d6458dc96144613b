"""One person's match against bots, saved as it goes. It draws and asks nothing."""

from collections import deque
from dataclasses import replace
from datetime import datetime

from pakka.bots import DEFAULT_LEVEL, bot
from pakka.bots.recorded import bot_levels, first_person
from pakka.cards import RANK, Move
from pakka.cli.terminal.savefile import SaveFile
from pakka.games import find_game
from pakka.games.game import Event
from pakka.games.options import Rules
from pakka.match import seeded_deal, seeded_opening
from pakka.position import Position
from pakka.record import Record
from pakka.replay import last_position, positions
from pakka.shuffle import draws


def new_record(game: str, rules: Rules, seed: int) -> Record:
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    return replace(seeded_opening(game, rules, seed).record(), meta={"started": started})


class Session:
    def __init__(self, record: Record, seed: int, level: str | None, file: SaveFile) -> None:
        """The person takes the first seat that no bot had. `level` overrides the saved levels."""
        seats, saved = range(find_game(record.game).seats(record.rules)), bot_levels(record)
        self.me = first_person(record)
        levels = {
            seat: saved.get(seat) or DEFAULT_LEVEL if level is None else level
            for seat in seats
            if seat != self.me
        }
        seeds = draws(seed, "bots", len(seats))
        self._bots = {seat: bot(level, seed=seeds[seat]) for seat, level in levels.items()}
        self._seed = seed
        self._names = record.names
        self._meta = (record.meta or {}) | {"bots": {str(s): each for s, each in levels.items()}}
        self.position = last_position(record) or seeded_opening(
            record.game, record.rules, seed, record.dealer
        )
        self.file = file
        if not self.position.standing.winners:
            file.begin(self.record())

    def record(self) -> Record:
        return replace(self.position.record(), names=self._names, meta=self._meta)

    @property
    def is_out(self) -> bool:
        sheet = self.position.sheet
        return self.me not in sheet.game.still_in(sheet.rules, self.position.standing.scores)

    @property
    def is_asked(self) -> bool:
        return self._decides(self.position)

    def unasked_move(self) -> Move | None:
        """A bot's move, or the person's when they have nothing to decide."""
        position = self.position
        if position.turn is None or self.is_asked:
            return None
        if position.turn == self.me:
            return position.round.legal_moves[0]
        return self._bots[position.turn].choose(position.view(position.turn))

    def play(self, move: Move) -> list[Event]:
        return self._go(self.position.play(move))

    def deal(self) -> list[Event]:
        return self._go(seeded_deal(self.position, self._seed))

    def play_out_round(self) -> None:
        """For a person who is out: the bots play the next round, which is saved as a whole."""
        self.deal()
        while (move := self.unasked_move()) is not None:
            self.position = self.position.play(move)
        self.file.save(self.record())

    def undo(self) -> bool:
        """Go back to the person's last decision, if they have made one."""
        decisions = deque(filter(self._decides, positions(self.record())), maxlen=2)
        if self.is_asked:
            decisions.pop()
        if not decisions:
            return False
        self.position = decisions[-1]
        self.mark_assisted()
        return True

    def mark_assisted(self) -> None:
        self._meta = self._meta | {"assisted": True}
        self.file.save(self.record())

    def _decides(self, position: Position) -> bool:
        """H3 binds only among people, so a lone answer to a question is given unasked too."""
        if position.turn != self.me or position.round.plainly_forced:
            return False
        moves = position.round.legal_moves
        return len(moves) > 1 or moves[0] in RANK

    def _go(self, after: Position) -> list[Event]:
        before, self.position = self.position, after
        self.file.save(self.record())
        return before.events(after)
