"""Setting up and playing a duel without the command line."""

from pakka.engine.registry import find_game
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.results import DuelResults
from pakka.lab.arena.workers import Workers, batches

HERE = Workers(None, 1)


def duel(game, first, second, trials, *, seed=1, matches=False, records=False, **options):
    rules = find_game(game).rules(options, options.pop("preset", "standard"))
    return Duel(game, rules, first, second, trials, seed, matches, records)


def played(duel, workers=HERE):
    results = DuelResults(duel)
    for batch in batches(duel, workers):
        results.add(batch)
    return results
