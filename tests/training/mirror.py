"""The same round in `pakka.games` and in a kernel, side by side."""

from dataclasses import replace
from itertools import cycle, islice, product
from random import Random

import numpy as np

from pakka.bots.network.encoding import ACTION, TURN, one
from pakka.engine.cards import RANK
from pakka.engine.dealing import clockwise
from pakka.engine.errors import PakkaError
from pakka.engine.registry import find_game
from pakka.games.rassi.bots import flat_round as rassi
from pakka.games.ristiklappi.bots import flat_round as ristiklappi
from pakka.lab.training.interface import training_of

FLAT_ROUNDS = {"rassi": rassi, "ristiklappi": ristiklappi}


def all_rules(name):
    """Every valid mix of the options that bear on a round."""
    game = find_game(name)
    options = [each for each in game.rules_type.options() if each.name not in ("target", "limit")]
    for values in product(*(range(each.low, each.high + 1) for each in options)):
        pairs = zip(options, values, strict=True)
        try:
            yield game.rules({each.name: type(each.default)(value) for each, value in pairs})
        except PakkaError:
            continue


def counts(moves):
    return sum(one(ACTION[move]) for move in moves)


class Mirror:
    def __init__(self, name, rules, seed):
        self.game, self.training, self.flat_round = (
            find_game(name),
            training_of(name),
            FLAT_ROUNDS[name],
        )
        self.random = random = Random(f"{rules} {seed}")
        seats = self.game.seats(rules)
        self.scores = (0,) * seats
        if name == "rassi":  # some are out, though never the first two
            self.scores = tuple(random.randrange(56 if seat > 1 else 50) for seat in range(seats))
        playing = tuple(seat for seat in range(seats) if self.scores[seat] < 50)
        dealer, pack = random.choice(playing), self.game.pack(rules)
        self.seats = clockwise(playing, dealer + 1) if name == "rassi" else playing
        self.round = self.game.deal(rules, playing, dealer, self._shuffled(pack))
        self.state = np.array(self.training.network.known(self.view()))
        for place, seat in enumerate(self.seats):
            self.state[self.flat_round.HANDS + place] = counts(self.round.hands[seat])
        for depth, card in enumerate(reversed(self.round.stock)):
            self.state[self.flat_round.DECK + depth] = counts([card])

    def _shuffled(self, pack):
        """Half the decks give one seat card after card of a rank, or K6 would seldom arise."""
        deck = self.random.sample(pack, len(pack))
        if self.random.random() < 0.5:
            rank = RANK[deck[0]]
            places = [0, 4, 8, self.random.randrange(32, 40)]
            alike = [card for card in deck if RANK[card] == rank][:4]
            deck = [card for card in deck if card not in alike]
            for place, card in zip(places, alike, strict=True):
                deck.insert(place, card)
        return tuple(deck)

    def view(self):
        state = replace(self.game.first_state(self.round.rules), scores=self.scores)
        return self.game.view(self.round, 1, None, state, self.round.turn)

    def points(self):
        """What the rules give each seat for the finished round."""
        rules, result = self.round.rules, self.round.summary().result
        return self.game.settle(rules, self.game.first_state(rules), result).points

    def turns(self):
        """Stops before each move. A leader often repeats the rank, or else tries the stock."""
        while self.round.turn is not None:
            assert self.seats[self.state[TURN]] == self.round.turn
            yield self.view()
            moves, tricks = self.round.legal_moves, self.round.tricks
            if tricks and not self.round.trick.cards and self.random.random() < 0.8:
                moves = [m for m in moves if RANK.get(m) == RANK[tricks[-1].cards[0]]] or moves[-1:]
            move = self.random.choice(moves)
            self.round = self.round.play(move)
            self.training.kernel.play(self.state, ACTION[move])


def mirrors(name, rounds):
    """`rounds` rounds, which go through all the rules in a random order."""
    every = list(all_rules(name))
    Random(0).shuffle(every)
    return (Mirror(name, rules, seed) for seed, rules in enumerate(islice(cycle(every), rounds)))
