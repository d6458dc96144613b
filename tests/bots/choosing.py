"""The levels that each story is told to, and what they answer."""

import pakka
from pakka.bots import LEVELS

SENSIBLE = [level for level in LEVELS if level != "random"]
COUNTING = [level for level in SENSIBLE if level != "easy"]


def choices(level, match):
    """The moves that `level` makes for the seat in turn, over a few seeds."""
    view = match.view(match.turn)
    assert len(view.legal_moves) > 1, "the story leaves no choice"
    return {pakka.bot(level, seed=seed).choose(view) for seed in range(4)}
