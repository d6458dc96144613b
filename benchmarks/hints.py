"""Checks every sentence of many hints by playing the real rules, under options drawn at random.

Run from the checkout: python -m benchmarks.hints
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from pakka.coach.comparing import alternatives
from pakka.coach.hints import best_move, has_choice
from pakka.engine.match import position_of
from pakka.engine.position import Position
from tests.coach.matches import turns
from tests.coach.truth import lacks_warning, sentences
from tests.variants import random_options

LEVELS = ("normal", "hard", "easy", "random")
ROUNDS = 3  # of each match


def positions(game: str, seed: int) -> Iterator[Position]:
    for number in count(seed):
        for match in turns(game, number, LEVELS, **random_options(game, Random(number))):
            if match.turn is None or position_of(match).number > ROUNDS:
                break
            if has_choice(match.view(match.turn)):
                yield position_of(match)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=100_000, help="in all, half in each game")
    parser.add_argument("--seed", type=int, default=1000)
    arguments, false = parser.parse_args(), 0
    unwarned = 0
    for game in ("ristiklappi", "rassi"):
        said: Counter[str] = Counter()
        has_reason: Counter[bool] = Counter()
        for position in islice(positions(game, arguments.seed), arguments.hints // 2):
            view = position.view(position.turn)
            has_reason.update(bool(each.fault or each.reason) for each in alternatives(view)[1:])
            if lacks_warning(position, best_move(view)):
                unwarned += 1
                print(f"No warning: {best_move(view)} in {view}", flush=True)
            for key, remark, is_true in sentences(position, [best_move(view)]):
                said[key] += 1
                if not is_true:
                    false += 1
                    print(f"False: {remark} of {best_move(view)} in {view}", flush=True)
        print(
            f"{game}: {arguments.hints // 2} hints, {said.total()} sentences of {len(said)} kinds"
        )
        bare = has_reason[False] / has_reason.total()
        print(f"{game}: {bare:.1%} of {has_reason.total()} other moves have no reason")
    print(f"{false} were false, and {unwarned} hints lacked a warning")
    sys.exit(false + unwarned > 0)


if __name__ == "__main__":
    main()
