"""Seeded matches between bots."""

import pakka
from pakka.engine.match import record_of


def turns(game, seed, levels, **options):
    """The match before each move, and at its end. Each seat is played by its level."""
    match = pakka.new_match(game, seed=seed, **options)
    bots = [pakka.bot(level, seed=seed) for level in levels]
    while match.turn is not None:
        yield match
        match = match.play(bots[match.turn % len(bots)].choose(match.view(match.turn)))
    yield match


def played(game, seed, levels=("normal",), **options):
    *_, match = turns(game, seed, levels, **options)
    return match


def record(game, seed, levels=("normal",), **options):
    return record_of(played(game, seed, levels, **options))
