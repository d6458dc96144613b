"""A Rassi deal that fits a view."""

from itertools import islice
from random import Random
from typing import Final

from pakka.bots.fitting import fit
from pakka.bots.sampling import Guess, state_in, undealt
from pakka.engine.cards import KEEP, RANK, SWAP, Card, Cards
from pakka.games.rassi.bots.counting import shown_ranks
from pakka.games.rassi.rules.options import pack
from pakka.games.rassi.rules.questions import FACE_CARDS
from pakka.games.rassi.rules.scoring import RassiState
from pakka.games.rassi.rules.view import RassiView

FACELESS: Final = frozenset(RANK) - FACE_CARDS


def guess(view: RassiView, random: Random) -> Guess:
    hands, rest = _all_hands(view, random)
    for hand in (hand for held in hands.values() for hand in held):
        random.shuffle(hand)
    deck = undealt({seat: held.pop(0) for seat, held in hands.items()}, view.dealer)
    for answer in view.answers:
        if answer.swapped:
            deck += tuple(hands[answer.seat].pop(0))
    answers = [SWAP if answer.swapped else KEEP for answer in view.answers]
    cards = [card for trick in (*view.tricks, view.trick) for card in trick.cards]
    known = state_in(view, view.playing)
    state = RassiState(known.scores, known.points, known.out, known.winners, view.came_back)
    return Guess(view.playing, (*deck, *rest), (*answers, *cards), state)


def _all_hands(view: RassiView, random: Random) -> tuple[dict[int, list[list[Card]]], Cards]:
    """Every hand that each seat has had, oldest first, and what is left of the stock."""
    hands, size = _known_hands(view), view.rules.cards
    known = {card for held in hands.values() for hand in held for card in hand}
    unseen = [card for card in pack(view.rules) if card not in known]
    limited = [
        # A seat that has played under the highest card can hold only some ranks.
        (hands[seat][-1], frozenset(card for card in RANK if RANK[card] in ranks))
        for seat, ranks in shown_ranks(view).items()
    ]
    limited += [
        (hands[answer.seat][0], FACELESS)  # R3: a hand swapped for free had no face card
        for answer in view.answers
        if answer.swapped and answer.question == "free"
    ]
    places = [cards for hand, cards in limited for _ in range(size - len(hand))]
    pile = iter(fit(unseen, places, random))
    for hand in [hand for hand, _ in limited] + [hand for held in hands.values() for hand in held]:
        hand.extend(islice(pile, size - len(hand)))
    return hands, tuple(pile)


def _known_hands(view: RassiView) -> dict[int, list[list[Card]]]:
    """As much of each of those hands as the view shows."""
    hands: dict[int, list[list[Card]]] = {seat: [[]] for seat in view.playing}
    for answer in view.answers:
        if answer.swapped:
            hands[answer.seat].append([])
    if view.seat in hands:
        size = view.rules.cards
        thrown = [list(view.thrown[n : n + size]) for n in range(0, len(view.thrown), size)]
        hands[view.seat] = [*thrown, list(view.hand)]
    for trick in (*view.tricks, view.trick):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            hands[seat][-1].append(card)
    return hands
