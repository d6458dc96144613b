"""What a duel is, and who sits where."""

from dataclasses import dataclass

from pakka.engine.dealing import Seats
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules
from pakka.engine.registry import find_game
from pakka.engine.shuffle import draws
from pakka.lab.entrants import maker, short_seed, team


@dataclass(frozen=True, slots=True)
class Duel:
    """The first entrant takes one side of the table, and the second all the others.

    A duel is a row of independent *trials*, numbered from 1: each a deck played from every side,
    or one whole match. A trial depends on the seed and its number alone, whoever runs it.
    """

    game_name: str
    rules: Rules
    first: str
    second: str
    trials: int
    seed: int
    whole_matches: bool = False
    keep_records: bool = False

    def __post_init__(self) -> None:
        for name in self.bot_names():
            maker(name, self.game_name)

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_name)

    @property
    def sides(self) -> tuple[Seats, ...]:
        return self.game.sides(self.rules)

    @property
    def unit(self) -> str:
        return "match" if self.whole_matches else "deck"

    def bot_names(self) -> tuple[str, ...]:
        """Each bot once, the first entrant's first."""
        size = len(self.sides[0])
        return tuple(dict.fromkeys(team(self.first, size) + team(self.second, size)))

    def sides_taken(self, trial: int) -> range:
        """The first entrant plays a deck from every side, and each match from the next side."""
        if not self.whole_matches:
            return range(len(self.sides))
        side = (trial - 1) % len(self.sides)
        return range(side, side + 1)

    def seating(self, side: int) -> tuple[str, ...]:
        """The bot at each seat, with the first entrant on `side`."""
        names: dict[int, str] = {}
        for number, seats in enumerate(self.sides):
            entrant = self.first if number == side else self.second
            names.update(zip(seats, team(entrant, len(seats)), strict=True))
        return tuple(names[seat] for seat in sorted(names))

    def deck_seed(self, trial: int) -> int:
        return draws(self.seed, f"arena decks {trial}", 1)[0]

    def bot_seeds(self, trial: int, side: int) -> tuple[int, ...]:
        """Hashed apart from the decks."""
        seats = self.game.seats(self.rules)
        return tuple(map(short_seed, draws(self.seed, f"arena bots {trial} {side}", seats)))
