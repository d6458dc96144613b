"""Today's deals: a few rounds that follow from the date alone, against bots that never vary."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Final, NamedTuple

from pakka.bots import strategy_of
from pakka.coach.hints import HINTS_PART
from pakka.engine.cards import Move
from pakka.engine.match import seeded_deal, seeded_opening
from pakka.engine.position import Position
from pakka.engine.registry import find_game
from pakka.engine.shuffle import draws

ROUNDS: Final = 3
PLAYER: Final = 0  # the seat
LEVEL: Final = "hard"
# Ratings closer than this are a tie. NumPy and plain Python differ by about 1e-15.
SMALLEST_GAP: Final = 1e-9


class Step(NamedTuple):
    """One move."""

    before: Position
    played: Position
    after: Position  # the same as `played`, unless the next round was then dealt


class Deals:
    """One game's deals of one day. They are over when a position has nobody in turn."""

    def __init__(self, day: date, game: str) -> None:
        self._game = find_game(game)
        HINTS_PART.require(self._game)  # the result has a grade
        (self._seed,) = draws(day.toordinal(), f"daily {game}", 1)

    def position(self, moves: Iterable[Move] = ()) -> Position:
        """After these moves of every seat, or `IllegalMove`."""
        position = seeded_opening(self._game, self._game.rules({}), self._seed)
        for move in moves:
            position = self.play(position, move).after
        return position

    def play(self, position: Position, move: Move) -> Step:
        played = position.play(move)
        goes_on = played.needs_deal and played.number < ROUNDS and PLAYER not in played.state.out
        return Step(position, played, seeded_deal(played, self._seed) if goes_on else played)

    def bots_steps(self, position: Position, until: int | None = PLAYER) -> Iterator[Step]:
        """Until that seat's turn. With None, a bot plays the player's seat too."""
        while position.turn not in (None, until):
            yield (step := self.play(position, self._bots_move(position)))
            position = step.after

    def _bots_move(self, position: Position) -> Move:
        view = position.view(position.turn)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        ratings = strategy_of(self._game, LEVEL)(view)
        least = max(ratings.values()) - SMALLEST_GAP
        tied = sorted(move for move in ratings if ratings[move] > least)
        (number,) = draws(self._seed, f"tie {position.number} {len(position.moves)}", 1)
        return tied[number % len(tied)]
