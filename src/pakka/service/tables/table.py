"""A table as its log leaves it: an immutable value, whose parts each apply their own entries."""

from typing import NamedTuple

from pakka.engine.position import Position
from pakka.service.errors import Conflict
from pakka.service.limits import LOG_ENTRIES
from pakka.service.pace import Pace
from pakka.service.tables import entries as e
from pakka.service.tables.chat import Chat
from pakka.service.tables.play import NotStarted, Play
from pakka.service.tables.roster import Roster
from pakka.service.tables.settings import Settings


class Table(NamedTuple):
    id: str
    code: str
    share: str
    opened: float
    updated: float
    settings: Settings
    roster: Roster
    chat: Chat = Chat()
    play: Play | NotStarted = NotStarted()
    seq: int = 0  # the sequence number of the last entry
    info_seq: int = 0  # of the last entry that changed more than the cards
    assisted: bool = False  # a player has had help
    rematch: str | None = None  # the next table's id

    @property
    def pace(self) -> Pace:
        return "instant" if self.play.hurried else self.settings.pace

    @property
    def is_full(self) -> bool:
        return self.seq + 1 >= LOG_ENTRIES

    @property
    def is_practice(self) -> bool:
        """No second player has ever sat here, so its player may have help."""
        return len(self.roster.ever_seated) <= 1 and not self.roster.one_device

    @property
    def stays_practice(self) -> bool:
        """Its lone player may have seen the cards, so nobody else can come."""
        return self.assisted and self.is_practice

    @property
    def only_bots_left(self) -> bool:
        if not self.is_playing:
            return False
        return not any(map(self.roster.holder, self.require_play().state.still_in))

    @property
    def is_playing(self) -> bool:
        return self.play.status == "playing"

    @property
    def is_gathering(self) -> bool:
        """It is a rematch that waits for its players to come from the last result."""
        return self.play.pause is not None and self.play.pause.for_everyone

    @property
    def is_closed(self) -> bool:
        """Once it has a rematch, the latest table of the series decides on newcomers."""
        return self.roster.closed and not self.rematch

    @property
    def plays_itself(self) -> bool:
        """The move in turn needs no person: it is a bot's, or one device need not be handed over.

        That is so only for a card that everyone can see is forced, so skipping it reveals nothing.
        """
        if (turn := self.play.turn) is None:
            return False
        is_plain = self.roster.one_device and self.require_play().position.round.plainly_forced
        return is_plain or self.roster.seats[turn].bot is not None

    def require_play(self) -> Play:
        if isinstance(self.play, NotStarted):
            raise Conflict("not_started")
        return self.play

    def start(self, position: Position, at: float) -> "Table":
        """After a `Started` entry, whose rounds lead to `position`."""
        return self._next_entry(at)._replace(play=Play(position, started=at, turn_began=at))

    def apply(self, entry: e.Change, at: float) -> "Table":
        """The entry is trusted, since it was checked when it was written."""
        if isinstance(entry, e.Moved):
            play = self.require_play().apply(entry, at)
            ends_round = entry.deck is not None or play.turn is None
            info_seq = self.seq + 1 if ends_round else self.info_seq
            return self._replace(play=play, seq=self.seq + 1, info_seq=info_seq, updated=at)
        # A finished match keeps its date, whatever is said or done at its table later.
        stays_over = self.play.status == "over" and not isinstance(entry, e.Undone)
        table = self._next_entry(self.updated if stays_over else at)
        if isinstance(entry, e.PlayEntry):
            return table._replace(play=self.require_play().apply(entry, at))
        if isinstance(entry, e.ChatEntry):
            return table._replace(chat=self.chat.apply(entry, table.seq, self.roster))
        if isinstance(entry, e.SettingsEntry):
            return table._replace(settings=self.settings.apply(entry))._restart_turn()
        if isinstance(entry, e.RosterEntry):
            roster = self.roster.apply(entry, at, self.play.state)
            table, turn = table._replace(roster=roster), self.play.turn
            same_mover = turn is None or roster.seats[turn] == self.roster.seats[turn]
            return table if same_mover else table._restart_turn()
        if isinstance(entry, e.Assisted):
            return table._replace(assisted=True)
        return table._replace(rematch=entry.table)

    def _next_entry(self, at: float) -> "Table":
        return self._replace(seq=self.seq + 1, info_seq=self.seq + 1, updated=at)

    def _restart_turn(self) -> "Table":
        if isinstance(self.play, NotStarted):
            return self
        return self._replace(play=self.play._replace(turn_began=self.updated))
