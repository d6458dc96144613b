"""Setting up and playing a duel without the command line."""

from pakka.arena.duel import Duel
from pakka.arena.tally import Tally
from pakka.arena.workers import Workers, batches
from pakka.games import find_game

HERE = Workers(None, 1)


def duel(game, first, second, trials, *, seed=1, matches=False, records=False, **options):
    return Duel(game, find_game(game).rules(options), first, second, trials, seed, matches, records)


def played(duel, workers=HERE):
    tally = Tally(duel)
    for batch in batches(duel, workers):
        tally.add(batch)
    return tally
