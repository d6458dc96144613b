"""A Ristiklappi deal that fits a view. Any card may be played, so only K8 shows what one holds."""

from collections.abc import Iterator
from random import Random

from pakka.bots.sampling import Guess, state_in
from pakka.engine.cards import PACK, STOCK, Card, Move
from pakka.engine.dealing import clockwise
from pakka.games.ristiklappi.rules.options import SEATS
from pakka.games.ristiklappi.rules.view import RistiklappiView


def guess(view: RistiklappiView, random: Random) -> Guess:
    """Go through the round again with a blank deck, and write in each card as it shows."""
    deck = BlankDeck(view, random)
    moves: list[Move] = []
    for seat, card, from_stock, kept in _history(view):
        moves.append(STOCK if from_stock else card)
        if from_stock:
            deck.turn_up(seat, card, kept)
        else:
            deck.play(seat, card)
    unseen = [card for card in PACK if card not in deck.written]
    random.shuffle(unseen)
    cards = tuple(card or unseen.pop() for card in deck.cards)
    return Guess(SEATS, cards, tuple(moves), state_in(view, SEATS))


def _history(view: RistiklappiView) -> Iterator[tuple[int, Card, bool, bool]]:
    """Each move: its seat, its card, whether it was `stock`, and whether K8 kept the card."""
    turned_up = {(up.trick, up.seat): up.card for up in view.turned_up}
    for number, trick in enumerate((*view.tricks, view.trick)):
        for place, seat in enumerate(clockwise(SEATS, trick.leader)[: len(trick.cards) + 1]):
            if (number, seat) in turned_up:
                yield seat, turned_up[number, seat], True, True
            if place < len(trick.cards):
                yield seat, trick.cards[place], seat in trick.from_stock, False


class BlankDeck:
    """A deck being dealt, whose places are blank until their cards are known."""

    def __init__(self, view: RistiklappiView, random: Random) -> None:
        self.cards = [""] * len(PACK)
        self.written: set[Card] = set()
        self._view, self._random = view, random
        self._top = 0
        self._sizes = [0] * len(SEATS)
        self._blanks: list[list[int]] = [[] for _ in SEATS]  # the blank places in each hand
        dealt = list(view.received[: view.rules.deal])
        random.shuffle(dealt)
        turned_up = {up.card for up in view.turned_up}
        self._own = (c for c in (*dealt, *view.received[len(dealt) :]) if c not in turned_up)
        for seat in clockwise(SEATS, view.dealer + 1) * view.rules.deal:
            self._draw(seat)

    def turn_up(self, seat: int, card: Card, kept: bool) -> None:
        self._write(self._top, card)
        self._top += 1
        self._sizes[seat] += kept

    def play(self, seat: int, card: Card) -> None:
        if card not in self.written:
            blanks = self._blanks[seat]
            self._write(blanks.pop(self._random.randrange(len(blanks))), card)
        self._sizes[seat] -= 1
        if self._top < len(PACK) and self._sizes[seat] < self._view.rules.refill:  # K3: it drew
            self._draw(seat)

    def _draw(self, seat: int) -> None:
        if seat == self._view.seat:
            self._write(self._top, next(self._own))
        else:
            self._blanks[seat].append(self._top)
        self._top += 1
        self._sizes[seat] += 1

    def _write(self, place: int, card: Card) -> None:
        self.cards[place] = card
        self.written.add(card)
