"""What the moves that a review calls mistakes really cost."""

from itertools import count, islice
from random import Random

import numpy as np

import pakka
from pakka.bots.network.model import shipped_model
from pakka.coach.puzzles import is_clear
from pakka.coach.review import judge
from pakka.engine.match import position_of
from pakka.lab.training.rng import rng_for
from pakka.lab.training.rollouts import roll_out

MOST_BATCHES = 10
CLEAR = 2.5  # standard errors


def mistakes(game, seed, only_puzzles, **options):
    """By `normal` against itself, a quarter of them: the position and both moves."""
    random = Random(seed)
    for number in count(seed * 1_000_000):
        match, bot = pakka.new_match(game, seed=number, **options), pakka.bot("normal", seed=number)
        found = []
        while not match.results:
            view = match.view(match.turn)
            verdict = judge(view, move := bot.choose(view))
            if verdict.is_mistake and (not only_puzzles or is_clear(view, verdict.loss)):
                found.append((position_of(match), (verdict.better, move)))
            match = match.play(move)
        yield from (each for each in found if random.random() < 0.25)


def true_gap(position, moves, weights, rollouts, rng):
    """So many rollouts at a time, until the gap is clearly on one side of zero."""
    gaps = np.zeros(0)
    for _ in range(MOST_BATCHES):
        better, played = roll_out(position, moves, weights, rollouts, rng).T
        gaps = np.append(gaps, better - played)
        if abs(gaps.mean()) >= CLEAR * gaps.std() / np.sqrt(len(gaps)):
            break
    return float(gaps.mean())


def true_gaps(game, how_many, rollouts, seed, only_puzzles=False, **options):
    with np.load(shipped_model(game).network.weights_file) as saved:
        weights, rng = saved["weights"].astype(np.float32), rng_for(seed, "judging")
    found = islice(mistakes(game, seed, only_puzzles, **options), how_many)
    return [true_gap(*each, weights, rollouts, rng) for each in found]
