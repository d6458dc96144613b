"""A round of Rassi on the score pad."""

from dataclasses import dataclass
from typing import Literal

from pakka.cards import Card
from pakka.errors import PakkaError
from pakka.games.game import Seats
from pakka.games.rassi import RASSI, scoring
from pakka.games.rassi.questions import STAKES
from pakka.games.rassi.rules import HAND, RassiRules
from pakka.games.rassi.scoring import RassiResult
from pakka.games.rassi.trick import last_trick_rank
from pakka.pad.scorer import Scorer


@dataclass(frozen=True, slots=True)
class RassiEntry:
    """Who took the last trick, with which card, and their own multiplier."""

    game: Literal["rassi"]
    loser: int
    card: Card
    multiplier: Literal[1, 2, 4]


def result(rules: RassiRules, playing: Seats, entry: RassiEntry) -> RassiResult:
    pack = RASSI.pack(rules)
    if entry.loser not in playing:
        raise PakkaError("pad_not_playing")
    if entry.card not in pack:
        raise PakkaError("pad_no_such_card")
    height = last_trick_rank(entry.card)
    if sum(last_trick_rank(card) <= height for card in pack) < len(playing):  # R8, R9
        raise PakkaError("pad_card_too_low", players=len(playing))
    swaps = list(STAKES.values()).index(entry.multiplier)
    if (len(playing) + swaps) * HAND > len(pack):  # R5
        raise PakkaError("pad_stock_too_small", players=len(playing), multiplier=entry.multiplier)
    return scoring.result(entry.loser, entry.card, entry.multiplier)


SCORER = Scorer(RassiEntry, RassiResult, result, scoring.scored)
