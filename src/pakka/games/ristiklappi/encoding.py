"""Ristiklappi in numbers."""

from typing import Final

from pakka.engine.cards import ORDER, PACK
from pakka.envs.encoding import Encoding, Segment, Starts
from pakka.games.ristiklappi.rules.options import TRICKS, RistiklappiRules
from pakka.games.ristiklappi.rules.scoring import ALL_POINTS, most_game_points
from pakka.games.ristiklappi.rules.view import RistiklappiView

CARDS: Final = len(PACK)


def parts(rules: RistiklappiRules) -> dict[str, Segment]:
    return {
        "hand": Segment((CARDS,)),
        "played": Segment((4, CARDS)),
        "trick": Segment((CARDS,)),
        "led": Segment((CARDS,)),
        "played_in": Segment((CARDS,), TRICKS),
        "from_stock": Segment((CARDS,)),
        "turned_up": Segment((4, CARDS), TRICKS),
        "received": Segment((CARDS,), TRICKS),
        "turn": Segment((4,)),
        "leader": Segment((4,)),
        "winner": Segment((4,)),
        "dealer": Segment((4,)),
        "hand_sizes": Segment((4,), TRICKS),
        "tricks": Segment((2,), TRICKS),
        "points": Segment((2,), ALL_POINTS),
        "dirty": Segment((2,)),
        "scores": Segment((2,), rules.target - 1 + most_game_points(rules)),
        "late": Segment((1,)),
        "stock": Segment((1,), CARDS),
    }


def write(view: RistiklappiView, cells: bytearray, at: Starts) -> None:
    me, trick = view.seat or 0, view.trick
    _write_held(view, cells, at)
    _write_played(view, cells, at)
    if view.turn is not None:
        cells[at["turn"] + (view.turn - me) % 4] = 1
    cells[at["leader"] + (trick.leader - me) % 4] = 1
    cells[at["winner"] + (trick.winner - me) % 4] = 1
    cells[at["dealer"] + (view.dealer - me) % 4] = 1
    cells[at["hand_sizes"] : at["hand_sizes"] + 4] = view.hand_sizes[me:] + view.hand_sizes[:me]
    for team, pile in enumerate(view.piles):
        side = (team - me) % 2
        cells[at["tricks"] + side] = pile.tricks
        cells[at["points"] + side] = pile.points
        cells[at["dirty"] + side] = not pile.clean
        cells[at["scores"] + side] = view.scores[team]
    cells[at["late"]] = trick.late
    cells[at["stock"]] = view.stock


def _write_held(view: RistiklappiView, cells: bytearray, at: Starts) -> None:
    me, hand, received = view.seat or 0, at["hand"], at["received"]
    for card in view.hand:
        cells[hand + ORDER[card]] = 1
    for count, card in enumerate(view.received, 2 - view.rules.deal):
        cells[received + ORDER[card]] = count if count > 1 else 1
    for up in view.turned_up:
        cells[at["turned_up"] + (up.seat - me) % 4 * CARDS + ORDER[up.card]] = up.trick + 1


def _write_played(view: RistiklappiView, cells: bytearray, at: Starts) -> None:
    me, played, played_in = view.seat or 0, at["played"], at["played_in"]
    for number, trick in enumerate((*view.tricks, view.trick), 1):
        for seat, card in enumerate(trick.cards, trick.leader - me):
            place = ORDER[card]
            cells[played + seat % 4 * CARDS + place] = 1
            cells[played_in + place] = number
        for seat in trick.from_stock:
            cells[at["from_stock"] + ORDER[trick.cards[(seat - trick.leader) % 4]]] = 1
    for card in view.trick.cards:
        cells[at["trick"] + ORDER[card]] = 1
    if view.trick.cards:
        cells[at["led"] + ORDER[view.trick.cards[0]]] = 1


def payoff_range(rules: RistiklappiRules) -> tuple[float, float]:
    return -most_game_points(rules), most_game_points(rules)


ENCODING: Final = Encoding(parts, write, payoff_range, players=(4, 4))
