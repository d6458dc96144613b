"""A round of Rassi on the score pad."""

from dataclasses import dataclass
from typing import Literal

from pakka.coach.pad import Scorer
from pakka.engine.cards import Card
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


def result(rules: RassiRules, playing: Seats, note: RassiEntry) -> RassiResult:
    cards = pack(rules)
    if note.loser not in playing:
        raise PakkaError("pad_not_playing")
    if note.card not in cards:
        raise PakkaError("pad_no_such_card")
    ranks = last_ranks(rules)
    if sum(ranks[card] <= ranks[note.card] for card in cards) < len(playing):  # R8, R9
        raise PakkaError("pad_card_too_low", players=len(playing))
    swaps = list(STAKES.values()).index(note.multiplier)
    if swaps and not rules.swaps:  # R13
        raise PakkaError("pad_no_swaps")
    if (len(playing) + swaps) * rules.cards > len(cards):  # R5
        raise PakkaError("pad_stock_too_small", players=len(playing), multiplier=note.multiplier)
    return scoring.result(rules, note.loser, note.card, note.multiplier)


SCORER = Scorer(RassiEntry, result, scoring.without)
