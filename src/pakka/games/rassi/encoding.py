"""Rassi in numbers."""

from typing import Final

from pakka.engine.cards import JOKERS, ORDER, PACK
from pakka.envs.encoding import Encoding, Segment, Starts
from pakka.games.rassi.rules.options import RassiRules, pack
from pakka.games.rassi.rules.questions import STAKES
from pakka.games.rassi.rules.scoring import price
from pakka.games.rassi.rules.view import RassiView

CARDS: Final = len(PACK) + len(JOKERS)
QUESTIONS: Final = {question: place for place, question in enumerate(STAKES)}


def worst_penalty(rules: RassiRules) -> int:
    highest = max(price(rules, card) for card in pack(rules))
    return highest * (STAKES["redouble"] if rules.swaps else 1)


def parts(rules: RassiRules) -> dict[str, Segment]:
    seats = rules.players
    return {
        "hand": Segment((CARDS,)),
        "played": Segment((seats, CARDS)),
        "trick": Segment((CARDS,)),
        "highest": Segment((CARDS,)),
        "played_in": Segment((CARDS,), rules.cards),
        "thrown": Segment((CARDS,), len(QUESTIONS)),
        "question": Segment((len(QUESTIONS),)),
        "swaps": Segment((seats, len(QUESTIONS))),
        "turn": Segment((seats,)),
        "leader": Segment((seats,)),
        "dealer": Segment((seats,)),
        "playing": Segment((seats,)),
        "multipliers": Segment((seats,), STAKES["redouble"]),
        "scores": Segment((seats,), rules.limit - 1 + worst_penalty(rules)),
        "tricks": Segment((1,), rules.cards),
        "stock": Segment((1,), CARDS),
        **({"came_back": Segment((seats,))} if rules.comeback else {}),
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
    for seat in view.came_back:
        cells[at["came_back"] + (seat - me) % seats] = 1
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
        cells[at["thrown"] + ORDER[card]] = 1 + count // view.rules.cards


def payoff_range(rules: RassiRules) -> tuple[float, float]:
    return -worst_penalty(rules), worst_penalty(rules) / (rules.players - 1)


ENCODING: Final = Encoding(parts, write, payoff_range, players=(2, 9))
