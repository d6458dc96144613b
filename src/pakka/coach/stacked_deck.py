"""A deck stacked to give a position, from what has been played in it and what is held."""

from collections.abc import Sequence

from pakka.engine.cards import RANK, STOCK, Card, Cards, Move
from pakka.engine.game import AnyGame, Round
from pakka.engine.options import Rules


class StackedDeck:
    """A deck whose cards are moved into place as the moves and hands name them.

    `hands` come by seat, and `top` is the top of the stock; both are as they stand after `moves`.
    `stock:QH` is a move from the stock that turns up QH. Places left open are filled with the
    cards that nobody named, the lowest going to the hands.
    """

    def __init__(
        self,
        game: AnyGame,
        rules: Rules,
        dealer: int,
        moves: Sequence[str],
        hands: Sequence[str],
        top: Sequence[Card],
    ) -> None:
        self._game, self._rules, self._dealer = game, rules, dealer
        self._cards = list(game.pack(rules))
        self._named: set[Card] = set()
        self.moves: list[Move] = []
        for move in moves:
            self._play(*move.split(":"))
        for seat, hand in enumerate(hands):
            for card in hand.split():
                self._put(card, self._round().hands[seat])
        for depth, card in enumerate(top):
            self._put(card, [self._round().stock[depth]])

    @property
    def cards(self) -> Cards:
        rest = (card for card in self._game.pack(self._rules) if card not in self._named)
        return tuple(card if card in self._named else next(rest) for card in self._cards)

    def _round(self) -> Round:
        seats = tuple(range(self._game.seats(self._rules)))
        round = self._game.deal(self._rules, seats, self._dealer, tuple(self._cards))
        for move in self.moves:
            round = round.play(move)
        return round

    def _play(self, move: Move, turned_up: Card | None = None) -> None:
        round = self._round()
        assert round.turn is not None
        assert (move == STOCK) == (turned_up is not None), "write stock:CARD"
        if turned_up:
            self._put(turned_up, round.stock[:1])
        elif move in RANK:
            self._put(move, round.hands[round.turn])
        self.moves.append(move)

    def _put(self, card: Card, place: Sequence[Card]) -> None:
        """Make `card` one of the cards in `place`, in exchange for one that nobody has named."""
        if card not in place:
            spare = [other for other in place if other not in self._named]
            assert card not in self._named, f"{card} is named twice"
            assert spare, f"no room for {card}"
            here, there = self._cards.index(card), min(map(self._cards.index, spare))
            self._cards[here], self._cards[there] = self._cards[there], card
        self._named.add(card)
