"""The library's match: a position, and the secret seed that deals its next rounds."""

from dataclasses import asdict, replace
from typing import Any, NamedTuple, get_type_hints

from pakka.engine.dealing import checked_seat
from pakka.engine.errors import PakkaError
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules
from pakka.engine.position import Position, lone_round, opening
from pakka.engine.record import Meta, Record, RoundRecord, read, write
from pakka.engine.registry import find_game, game_and_rules
from pakka.engine.replay import last_position
from pakka.engine.shuffle import first_dealer, seed_or_secret, shuffled
from pakka.engine.view import View


class Labels(NamedTuple):
    """What a record holds besides the match itself."""

    names: tuple[str, ...] | None = None
    meta: Meta | None = None


NO_LABELS = Labels()


class Match:
    """An immutable match of any game. Get one from `new_match` or `load`."""

    __module__ = "pakka"  # the name that pickles use must never move
    __slots__ = ("_labels", "_position", "_seed")

    def __init__(self, position: Position, seed: int | None, labels: Labels = NO_LABELS) -> None:
        """Without a seed it ends with its round, as samples and one-round environments do."""
        if seed is not None and position.needs_deal:
            position = seeded_deal(position, seed)
        self._position = position
        self._seed = seed
        self._labels = labels

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the match is over."""
        return self._position.round.turn

    @property
    def scores(self) -> tuple[int, ...]:
        """A number for each seat: game points in Ristiklappi, penalty points in Rassi."""
        return self._position.state.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty until the end."""
        return self._position.state.winners

    @property
    def results(self) -> tuple[Any, ...]:
        """One result for each finished round. Its fields are the game's own."""
        return self._position.results()

    def view(self, seat: int | None) -> View:
        """What `seat` may know, or a spectator if it is None."""
        position = self._position
        if seat is not None and (type(seat) is not int or seat not in position.playing):
            seat = checked_seat(seat, len(position.state.scores))
        return position.view(seat)

    def play(self, move: str) -> "Match":
        """The match after `move`, or `IllegalMove`. The next round is dealt as soon as one ends."""
        return Match(self._position.play(move), self._seed, self._labels)

    def dumps(self) -> str:
        """The record, as JSON. It holds whole decks, that of a running round too."""
        if self._position.number > 1 and self._position.past is None:
            raise PakkaError("sample_has_no_record", round=self._position.number)
        return write(record_of(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self._identity() == other._identity()

    def _identity(self) -> Record | Position:
        """A sample's record lacks the scores that it began with, so its position is compared."""
        return self._position if self._seed is None else record_of(self)

    def __hash__(self) -> int:
        return hash(self._position.record())

    def __copy__(self) -> "Match":
        return self

    def __deepcopy__(self, memo: object) -> "Match":
        return self

    def __getstate__(self) -> dict[str, Any]:
        """Built-in types alone, so that a pickle outlives any move of a private class."""
        position, record = self._position, record_of(self)
        saved = {
            "game": record.game,
            "rules": asdict(record.rules),
            "dealer": record.dealer,
            "rounds": [tuple(round) for round in record.rounds],
            "labels": tuple(self._labels),
            "seed": self._seed,
        }
        if self._seed is not None:
            return saved
        return saved | {
            "number": position.number,
            "playing": position.playing,
            "previous": position.previous and asdict(position.previous),
            "state": asdict(position.state),
        }

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self._position, self._seed = _saved_position(saved), saved["seed"]
        self._labels = Labels(*saved["labels"])

    def __repr__(self) -> str:
        game, number = self._position.game.name, self._position.number
        return f"<Match of {game}: round {number}, scores {self.scores}, turn {self.turn}>"


def _saved_position(saved: dict[str, Any]) -> Position:
    from msgspec import convert  # slow to import, and most programs unpickle nothing

    game, dealer = find_game(saved["game"]), saved["dealer"]
    rules, rounds = game.rules(saved["rules"]), tuple(map(RoundRecord._make, saved["rounds"]))
    if saved["seed"] is not None:
        return resumed(Record(game.name, rules, dealer, rounds), saved["seed"])
    previous = convert(saved["previous"], get_type_hints(game.view_type)["previous"])
    state = convert(saved["state"], game.state_type)
    playing, number = saved["playing"], saved["number"]
    return lone_round(game, rules, playing, dealer, rounds[0], number, previous, state)


def new_match(
    game: str, *, seed: int | None = None, preset: str = "standard", **options: int | bool
) -> Match:
    """A match of a game by any of its names, with `options` laid over the preset's rules."""
    found, rules = game_and_rules(game, preset, options)
    seed = seed_or_secret(seed)
    return Match(seeded_opening(found, rules, seed), seed)


def load(text: str | bytes, seed: int | None = None) -> Match:
    """Replay a record, or raise `InvalidRecord`. Rounds past its end are dealt from `seed`."""
    return from_record(read(text), seed)


def from_record(record: Record, seed: int | None = None) -> Match:
    seed = seed_or_secret(seed)
    return Match(resumed(record, seed), seed, Labels(record.names, record.meta))


def resumed(record: Record, seed: int) -> Position:
    """Where a record ends. One without rounds gets its first deck from `seed`."""
    return last_position(record) or seeded_opening(
        find_game(record.game), record.rules, seed, record.dealer
    )


def seeded_opening(game: AnyGame, rules: Rules, seed: int, dealer: int | None = None) -> Position:
    if dealer is None:
        dealer = first_dealer(game.seats(rules), seed)
    return opening(game, rules, dealer, shuffled(game.pack(rules), seed, 1))


def seeded_deal(position: Position, seed: int) -> Position:
    return position.deal(shuffled(position.game.pack(position.rules), seed, position.number + 1))


def position_of(match: Match) -> Position:
    """For Pakka's own layers, which need the events and refusals that `Match` keeps private."""
    return match._position


def record_of(match: Match) -> Record:
    return replace(match._position.record(), names=match._labels.names, meta=match._labels.meta)
