"""Positions drawn as text.

Tell what has been played and what is held now, and a deck is stacked to fit:

    ristiklappi("7H AS", "", "10C", moves="7C 2D stock:QH 7S", top="KD")
    rassi("2C 9H", "KS KD", moves="9C 10D", duck=True)

Hands come by seat, and `top` is the top of the stock; both are as they stand after `moves`.
`stock:QH` is a move from the stock that turns up QH. Places left open are filled with the cards
that nobody named, the lowest going to the hands. The last seat deals, so seat 0 leads.
"""

import json
from random import Random

import pytest

import pakka
from pakka.cards import RANK
from pakka.games import find_game
from pakka.match import position_of


def ristiklappi(*hands, moves="", top="", dealer=3, **options):
    return stacked("ristiklappi", hands, moves.split(), top.split(), dealer, options)


def rassi(*hands, moves="", top="", dealer=None, **options):
    """As many players as hands. Unless `moves` begins with answers, everyone has kept.

    For the very first question, give `moves=None`.
    """
    options.setdefault("players", len(hands) or 4)
    dealer = options["players"] - 1 if dealer is None else dealer
    words = (moves or "").split()
    if moves is not None and (not words or words[0] in RANK) and options["players"] < 9:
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
    while match.turn is not None and position_of(match).standing.number - 1 != rounds:
        match = match.play(random.choice(match.view(match.turn).legal_moves))
        yield match


def stacked(name, hands, moves, top, dealer, options):
    deck = StackedDeck(find_game(name), options, dealer)
    for move in moves:
        deck.play(*move.split(":"))
    for seat, hand in enumerate(hands):
        for card in hand.split():
            deck.put(card, deck.round().hands[seat])
    for depth, card in enumerate(top):
        deck.put(card, [deck.round().stock[depth]])
    round = {"deck": " ".join(deck.filled()), "moves": " ".join(deck.moves)}
    record = {"format": 1, "game": name, "rules": options, "dealer": dealer, "rounds": [round]}
    return pakka.load(json.dumps(record), seed=0)


class StackedDeck:
    """A deck whose cards are moved into place as the story names them."""

    def __init__(self, game, options, dealer):
        self.game, self.rules, self.dealer = game, game.rules(options), dealer
        self.cards = list(game.pack(self.rules))
        self.named, self.moves = set(), []

    def round(self):
        seats = tuple(range(self.game.seats(self.rules)))
        round = self.game.deal(self.rules, seats, self.dealer, tuple(self.cards))
        for move in self.moves:
            round = round.play(move)
        return round

    def play(self, move, turned_up=None):
        round = self.round()
        assert (move == "stock") == (turned_up is not None), "write stock:CARD"
        if turned_up:
            self.put(turned_up, round.stock[:1])
        elif move in RANK:
            self.put(move, round.hands[round.turn])
        self.moves.append(move)

    def put(self, card, place):
        """Make `card` one of the cards in `place`, in exchange for one that nobody has named."""
        if card not in place:
            spare = [other for other in place if other not in self.named]
            assert card not in self.named, f"{card} is named twice"
            assert spare, f"no room for {card}"
            here, there = self.cards.index(card), min(map(self.cards.index, spare))
            self.cards[here], self.cards[there] = self.cards[there], card
        self.named.add(card)

    def filled(self):
        rest = (card for card in self.game.pack(self.rules) if card not in self.named)
        return [card if card in self.named else next(rest) for card in self.cards]
