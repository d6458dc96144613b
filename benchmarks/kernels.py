"""Random play in the Numba kernels, against OpenSpiel's Hearts in C++, on one core.

Run from the checkout, with the extras `train` and `envs`: python -m benchmarks.kernels
"""

import argparse
from collections.abc import Callable
from itertools import count

import pyspiel

from benchmarks.racing import race, report
from pakka.bots.network.encoding import FlatRound
from pakka.engine.registry import GAMES
from pakka.lab.training.compiling import compiled
from pakka.lab.training.interface import Kernel, training_of
from pakka.lab.training.ismcts import play_out
from pakka.lab.training.openings import Openings, deal, standard_opening
from pakka.lab.training.rng import Rng, rng_for

ROUNDS = 5000  # in one call from Python
PEER = "OpenSpiel Hearts"


@compiled
def random_rounds(
    kernel: Kernel, opening: Openings, rng: Rng, state: FlatRound, spare: FlatRound
) -> int:
    moves = 0
    for _ in range(ROUNDS):
        deal(opening, rng, state, spare)
        moves += play_out(kernel, state, rng)
    return moves


def kernel_of(game: str) -> Callable[[], int]:
    """Shuffling and dealing take time here, but do not count as moves."""
    opening = standard_opening(game)
    state = opening.states[0]
    arguments = training_of(game).kernel, opening, rng_for(1, game), state.copy(), state.copy()
    random_rounds(*arguments)  # compiles
    return lambda: random_rounds(*arguments)


def hearts() -> Callable[[], int]:
    """Whole games inside C++. Each card dealt counts as a move, which is in the peer's favour."""
    game, seeds = pyspiel.load_game("hearts"), count()
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

    def run() -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(seeds))
        return int(state.move_number())

    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=20)
    runners = {PEER: hearts()} | {game.capitalize(): kernel_of(game) for game in GAMES}
    report("Random play", race(runners, parser.parse_args().laps), PEER)


if __name__ == "__main__":
    main()
