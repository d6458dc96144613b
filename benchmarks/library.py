"""Random play through the public library, against RLCard's bridge; and late rounds against early.

Run from the checkout, with the `bench` group installed: python -m benchmarks.library
"""

import argparse
from collections.abc import Callable
from random import Random

import rlcard

import pakka
from benchmarks.racing import race, report

LATE_ROUND = 200


def whole_matches(game: str, **options: int) -> Callable[[], int]:
    random = Random(1)

    def run() -> int:
        match, moves = pakka.new_match(game, seed=random.getrandbits(64), **options), 0
        while match.turn is not None:
            match = match.play(random.choice(match.view(match.turn).legal_moves))
            moves += 1
        return moves

    return run


def bridge() -> Callable[[], int]:
    env, random = rlcard.make("bridge", {"seed": 1}), Random(1)

    def run() -> int:
        (state, _), moves = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(random.choice(list(state["legal_actions"])))
            moves += 1
        return moves

    return run


def play_round(match: pakka.Match, random: Random) -> tuple[pakka.Match, int]:
    """The match at its next deal, and the number of moves to it."""
    view, moves = match.view(match.turn), 0
    number = view.round
    while view.round == number and view.turn is not None:
        match = match.play(random.choice(view.legal_moves))
        view, moves = match.view(match.turn), moves + 1
    return match, moves


def one_round(number: int) -> Callable[[], int]:
    """Round `number` of Ristiklappi over and over, reached by rounds in which nobody scored."""
    start, random = pakka.new_match("ristiklappi", seed=1), Random(1)
    while start.view(None).round < number:
        later, _ = play_round(start, random)
        start = start if any(later.scores) else later
    return lambda: play_round(start, random)[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=30)
    laps = parser.parse_args().laps
    games = {
        "RLCard bridge": bridge(),
        "Ristiklappi": whole_matches("ristiklappi"),
        "Rassi": whole_matches("rassi"),
        "Rassi, 2 players": whole_matches("rassi", players=2),
        "Rassi, 9 players": whole_matches("rassi", players=9),
    }
    report("Random play, with a view for every move", race(games, laps), "RLCard bridge")
    rounds = {f"round {number}": one_round(number) for number in (1, LATE_ROUND)}
    report("Early and late in one match", race(rounds, laps), "round 1")


if __name__ == "__main__":
    main()
