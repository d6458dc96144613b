"""A round of Rassi on the score pad."""

from dataclasses import dataclass
from typing import Literal

from pakka.coach.pad import Scorer
from pakka.engine.cards import JOKERS, Card, Cards
from pakka.engine.dealing import Seats
from pakka.engine.errors import PakkaError
from pakka.games.rassi.rules import scoring
from pakka.games.rassi.rules.options import RassiRules, pack
from pakka.games.rassi.rules.questions import STAKES
from pakka.games.rassi.rules.scoring import RassiResult
from pakka.games.rassi.rules.trick import last_ranks


@dataclass(frozen=True, slots=True)
class RassiEntry:
    """Who took the last trick, with which card, and their own multiplier."""

    game: Literal["rassi"]
    loser: int
    card: Card
    multiplier: Literal[1, 2, 4]


@dataclass(frozen=True, slots=True)
class RassiForm:
    cards: Cards  # one of each kind that counts differently in the last trick, the lowest first
    joker_is_ace: bool  # there are jokers, and the ace stands for them
    multipliers: tuple[int, ...]


def form(rules: RassiRules) -> RassiForm:
    ranks, cards = last_ranks(rules), pack(rules)
    # A later card replaces an earlier one of its kind, so spades stand for all that they can.
    jokers_first = sorted(cards, key=lambda card: card not in JOKERS)
    kinds = {(ranks[card], scoring.price(rules, card)): card for card in jokers_first}
    offered = tuple(kinds[kind] for kind in sorted(kinds))
    joker_is_ace = rules.jokers > 0 and not set(offered) & set(JOKERS)
    return RassiForm(offered, joker_is_ace, tuple(STAKES.values()) if rules.swaps else (1,))


def result(rules: RassiRules, playing: Seats, note: RassiEntry) -> RassiResult:
    cards = pack(rules)
    if note.loser not in playing:
        raise PakkaError("pad_not_playing")
    if note.card not in cards:
        raise PakkaError("pad_no_such_card")
    ranks = last_ranks(rules)
    # R8, R9: every other player had a card that was no higher
    if sum(ranks[card] <= ranks[note.card] for card in cards) < len(playing):
        raise PakkaError("pad_card_too_low", players=len(playing))
    swaps = list(STAKES.values()).index(note.multiplier)
    if swaps and not rules.swaps:  # R13: nobody swaps without the questions
        raise PakkaError("pad_no_swaps")
    if (len(playing) + swaps) * rules.cards > len(cards):  # R5: each swap takes a hand of stock
        raise PakkaError("pad_stock_too_small", players=len(playing), multiplier=note.multiplier)
    return scoring.result(rules, note.loser, note.card, note.multiplier)


SCORER = Scorer(RassiEntry, result, RassiForm, form, scoring.without)
