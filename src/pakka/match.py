"""The library's match: a position, and the secret seed that deals its next rounds."""

from dataclasses import replace
from typing import Any

from pakka.games import View, find_game
from pakka.games.dealing import checked_seat
from pakka.games.options import Rules
from pakka.position import Position, opening
from pakka.record import Record, read, write
from pakka.replay import last_position
from pakka.shuffle import first_dealer, seed_or_secret, shuffled


class Match:
    """An immutable match of either game. Get one from `new_match` or `load`."""

    __slots__ = ("_labels", "_position", "_seed")

    def __init__(self, position: Position, seed: int, labels: dict[str, Any]) -> None:
        if position.round.turn is None and position.needs_deal:
            position = seeded_deal(position, seed)
        self._position = position
        self._seed = seed
        self._labels = labels  # the record's `names` and `meta`

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the match is over."""
        return self._position.round.turn

    @property
    def scores(self) -> tuple[int, ...]:
        """A number for each seat: game points in Ristiklappi, penalty points in Rassi."""
        return self._position.standing.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty until the end."""
        return self._position.standing.winners

    @property
    def results(self) -> tuple[Any, ...]:
        """One result for each finished round."""
        return self._position.results()

    def view(self, seat: int | None) -> View:
        """What `seat` may know, or a spectator if it is None."""
        sheet, standing, round, _ = self._position
        if type(seat) is not int or not 0 <= seat < len(standing.scores):
            seat = None if seat is None else checked_seat(seat, len(standing.scores))
        return sheet.game.view(round, standing, seat)

    def play(self, move: str) -> "Match":
        """The match after `move`, or `IllegalMove`. The next round is dealt as soon as one ends."""
        return type(self)(self._position.play(move), self._seed, self._labels)

    def dumps(self) -> str:
        """The record, as JSON. It holds whole decks, that of a running round too."""
        return write(record_of(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and record_of(self) == record_of(other)

    def __hash__(self) -> int:
        return hash(self._position.record())

    def __copy__(self) -> "Match":
        return self

    def __deepcopy__(self, memo: object) -> "Match":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Through the record, as pickle would recurse once for each linked round.
        return from_record, (record_of(self), self._seed)

    def __repr__(self) -> str:
        game, number = self._position.sheet.game.name, self._position.standing.number
        return f"<Match of {game}: round {number}, scores {self.scores}, turn {self.turn}>"


def new_match(
    game: str, *, seed: int | None = None, preset: str = "standard", **options: int | bool
) -> Match:
    """A match of "ristiklappi" or "rassi", with `options` laid over the preset's rules."""
    rules = find_game(game).rules(options, preset)
    seed = seed_or_secret(seed)
    return Match(seeded_opening(game, rules, seed), seed, {})


def load(text: str | bytes, seed: int | None = None) -> Match:
    """Replay a record, or raise `InvalidRecord`. Rounds past its end are dealt from `seed`."""
    return from_record(read(text), seed)


def seeded_opening(game_name: str, rules: Rules, seed: int, dealer: int | None = None) -> Position:
    game = find_game(game_name)
    if dealer is None:
        dealer = first_dealer(game.seats(rules), seed)
    return opening(game_name, rules, dealer, shuffled(game.pack(rules), seed, 1))


def seeded_deal(position: Position, seed: int) -> Position:
    sheet, number = position.sheet, position.standing.number + 1
    return position.deal(shuffled(sheet.game.pack(sheet.rules), seed, number))


def from_record(record: Record, seed: int | None = None) -> Match:
    seed = seed_or_secret(seed)
    position = last_position(record) or seeded_opening(
        record.game, record.rules, seed, record.dealer
    )
    return Match(position, seed, {"names": record.names, "meta": record.meta})


def position_of(match: Match) -> Position:
    """For Pakka's own layers, which need the events and refusals that `Match` keeps private."""
    return match._position


def record_of(match: Match) -> Record:
    return replace(match._position.record(), **match._labels)
