"""Positions drawn as text.

Tell what has been played and what is held now, and a deck is stacked to fit:

    ristiklappi("7H AS", "", "10C", moves="7C 2D stock:QH 7S", top="KD")
    rassi("2C 9H", "KS KD", moves="9C 10D", duck=True)

`StackedDeck` has the notation. The last seat deals, so seat 0 leads.
"""

import json
from functools import cache
from itertools import count
from random import Random

import pytest

import pakka
from pakka.coach.stacked_deck import StackedDeck
from pakka.engine.cards import RANK
from pakka.engine.match import position_of
from pakka.engine.registry import find_game


def ristiklappi(*hands, moves="", top="", dealer=3, **options):
    return stacked("ristiklappi", hands, moves.split(), top.split(), dealer, options)


def rassi(*hands, moves="", top="", dealer=None, **options):
    """As many players as hands. Unless `moves` begins with answers, everyone has kept.

    For the very first question, give `moves=None`.
    """
    options.setdefault("players", len(hands) or 4)
    dealer = options["players"] - 1 if dealer is None else dealer
    words = (moves or "").split()
    is_asked = options["players"] < 9 and options.get("swaps", True)
    if moves is not None and (not words or words[0] in RANK) and is_asked:
        words = ["keep"] * 2 * options["players"] + words
    return stacked("rassi", hands, words, top.split(), dealer, options)


def after(match, moves):
    """The match after `moves`, such as "7C stock 7S"."""
    for move in moves.split():
        match = match.play(move)
    return match


def legal(match):
    """The legal moves, as one line."""
    return " ".join(match.view(match.turn).legal_moves)


def refusal(match, move):
    """The reason code against `move`."""
    with pytest.raises(pakka.IllegalMove) as caught:
        match.play(move)
    return caught.value.code


def random_play(game, seed, *, rounds=None, **options):
    """Each state of a match of random moves, to its end or to the deal after `rounds` rounds."""
    match, random = pakka.new_match(game, seed=seed, **options), Random(seed)
    yield match
    while match.turn is not None and position_of(match).number - 1 != rounds:
        match = match.play(random.choice(match.view(match.turn).legal_moves))
        yield match


def stacked(name, hands, moves, top, dealer, options):
    game = find_game(name)
    deck = StackedDeck(game, game.rules(options), dealer, moves, hands, top)
    round = {"deck": " ".join(deck.cards), "moves": " ".join(deck.moves)}
    record = {"format": 1, "game": name, "rules": options, "dealer": dealer, "rounds": [round]}
    return pakka.load(json.dumps(record), seed=0)


@cache
def scoreless_record(rounds):
    """A Ristiklappi match of any length: one round that nobody wins, over and over."""
    endings = (list(random_play("ristiklappi", seed, rounds=1))[-1] for seed in count())
    record = json.loads(next(match for match in endings if not any(match.scores)).dumps())
    return json.dumps(record | {"rounds": record["rounds"][:1] * rounds})
