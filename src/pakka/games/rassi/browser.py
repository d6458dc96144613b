"""What the rules make of a Rassi view, so that the browser need not work it out."""

from dataclasses import dataclass
from typing import Literal, Self

from pakka.engine.cards import Card
from pakka.engine.dealing import Seats, clockwise
from pakka.engine.view import field_values
from pakka.games.rassi.rules.options import RassiRules
from pakka.games.rassi.rules.questions import STAKES, Question, asks_after, opening_asks
from pakka.games.rassi.rules.scoring import RassiResult, price, unusual_prices
from pakka.games.rassi.rules.view import RassiView

Guidance = Literal["lead", "beat", "beat_or_duck", "last_trick", "last_trick_high_ace"]


@dataclass(frozen=True, slots=True, repr=False)
class ShownRassiView(RassiView):
    badges: dict[Card, int]  # the number for a card's corner
    badges_from: int  # the index of the first trick in which they are shown
    guidance: Guidance  # names the sentence for the player in turn
    stakes: tuple[tuple[Question, int], ...]  # the questions in order, each with its multiplier
    own_question: Question | None  # that the reader is asked now, or may expect next

    @classmethod
    def of(cls, view: RassiView) -> Self:
        return cls(
            **field_values(view),
            badges=unusual_prices(view.rules),
            badges_from=view.rules.cards - 1,
            guidance=_guidance(view),
            stakes=tuple(STAKES.items()),
            own_question=_own_question(view),
        )


def moments(rules: RassiRules, result: RassiResult) -> list[tuple[str, Seats]]:
    """R10: the last trick went to someone who had redoubled."""
    redoubled = result.penalty == price(rules, result.card) * STAKES["redouble"]
    return [("redoubled", (result.loser,))] if redoubled else []


def _guidance(view: RassiView) -> Guidance:
    if len(view.tricks) == view.rules.cards - 1:
        return "last_trick" if view.rules.low_ace else "last_trick_high_ace"
    if view.trick.highest is None:
        return "lead"
    return "beat_or_duck" if view.rules.duck else "beat"


def _own_question(view: RassiView) -> Question | None:
    if view.question is None:
        return None
    asks = opening_asks(clockwise(view.playing, view.dealer + 1))
    for answer in view.answers:
        asks = asks_after(asks, answer.swapped)
    return next((ask.question for ask in asks if ask.seat == view.seat), None)
