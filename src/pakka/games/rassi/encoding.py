"""Rassi in numbers."""

from typing import Final

from pakka.engine.cards import JOKERS, KING, ORDER, PACK
from pakka.envs.encoding import Encoding, Segment, Starts
from pakka.games.rassi.rules.options import HAND, RassiRules
from pakka.games.rassi.rules.questions import STAKES
from pakka.games.rassi.rules.view import RassiView

CARDS: Final = len(PACK) + len(JOKERS)
QUESTIONS: Final = {question: place for place, question in enumerate(STAKES)}
WORST_PENALTY: Final = KING * STAKES["redouble"]


def parts(rules: RassiRules) -> dict[str, Segment]:
    seats = rules.players
    return {
        "hand": Segment((CARDS,)),
        "played": Segment((seats, CARDS)),
        "trick": Segment((CARDS,)),
        "highest": Segment((CARDS,)),
        "played_in": Segment((CARDS,), HAND),
        "thrown": Segment((CARDS,), len(QUESTIONS)),
        "question": Segment((len(QUESTIONS),)),
        "swaps": Segment((seats, len(QUESTIONS))),
        "turn": Segment((seats,)),
        "leader": Segment((seats,)),
        "dealer": Segment((seats,)),
        "playing": Segment((seats,)),
        "multipliers": Segment((seats,), STAKES["redouble"]),
        "scores": Segment((seats,), rules.limit - 1 + WORST_PENALTY),
        "tricks": Segment((1,), HAND),
        "stock": Segment((1,), CARDS),
    }


def write(view: RassiView, cells: bytearray, at: Starts) -> None:
    me, seats = view.seat or 0, view.rules.players
    _write_cards(view, cells, at)
    if view.question:
        cells[at["question"] + QUESTIONS[view.question]] = 1
    for answer in view.answers:
        if answer.swapped:
            row = (answer.seat - me) % seats * len(QUESTIONS)
            cells[at["swaps"] + row + QUESTIONS[answer.question]] = 1
    if view.turn is not None:
        cells[at["turn"] + (view.turn - me) % seats] = 1
    cells[at["leader"] + (view.trick.leader - me) % seats] = 1
    cells[at["dealer"] + (view.dealer - me) % seats] = 1
    for seat in view.playing:
        cells[at["playing"] + (seat - me) % seats] = 1
    for name, by_seat in (("multipliers", view.multipliers), ("scores", view.scores)):
        cells[at[name] : at[name] + seats] = by_seat[me:] + by_seat[:me]
    cells[at["tricks"]] = len(view.tricks)
    cells[at["stock"]] = view.stock


def _write_cards(view: RassiView, cells: bytearray, at: Starts) -> None:
    me, seats = view.seat or 0, view.rules.players
    hand, played, played_in = at["hand"], at["played"], at["played_in"]
    for card in view.hand:
        cells[hand + ORDER[card]] = 1
    for number, trick in enumerate((*view.tricks, view.trick), 1):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            place = ORDER[card]
            cells[played + (seat - me) % seats * CARDS + place] = 1
            cells[played_in + place] = number
    for card in view.trick.cards:
        cells[at["trick"] + ORDER[card]] = 1
    if view.trick.highest:
        cells[at["highest"] + ORDER[view.trick.highest]] = 1
    for count, card in enumerate(view.thrown):
        cells[at["thrown"] + ORDER[card]] = 1 + count // HAND


def payoff_range(rules: RassiRules) -> tuple[float, float]:
    return -WORST_PENALTY, WORST_PENALTY / (rules.players - 1)


ENCODING: Final = Encoding(parts, write, payoff_range, players=(2, 9))
