"""What a duel is, and who sits where."""

from dataclasses import dataclass
from typing import Any

from pakka.arena.entrants import maker, team
from pakka.games import Game, find_game
from pakka.games.game import Scores, Seats
from pakka.games.options import Rules
from pakka.shuffle import draws


@dataclass(frozen=True, slots=True)
class Duel:
    """The first entrant takes one side of the table, and the second all the others.

    A duel is a row of independent *trials*, numbered from 1: each a deck played from every side,
    or one whole match. A trial depends on the seed and its number alone, whoever runs it (B3).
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
            maker(name)

    @property
    def game(self) -> Game[Any, Any]:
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
        """Hashed apart from the decks, and cut to 31 bits, which every library takes as a seed."""
        seats = self.game.seats(self.rules)
        return tuple(draw >> 33 for draw in draws(self.seed, f"arena bots {trial} {side}", seats))

    def margin(self, side: int, before: Scores, after: Scores) -> float | None:
        """How much better `side` did in a round than the others' mean; None if it was out."""
        game, sides = self.game, self.sides
        still_in = game.still_in(self.rules, before)
        gains = {
            seats: after[seats[0]] - before[seats[0]] for seats in sides if seats[0] in still_in
        }
        if sides[side] not in gains:
            return None
        lead = gains.pop(sides[side]) - sum(gains.values()) / len(gains)
        return lead if game.points_win else -lead
