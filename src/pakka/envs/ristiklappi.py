"""Ristiklappi in numbers."""

from typing import Final

from pakka.cards import ORDER, PACK
from pakka.envs.encoding import Encoding, Part, Starts
from pakka.games.ristiklappi.rules import SEATS, TRICKS, RistiklappiRules
from pakka.games.ristiklappi.scoring import ALL_POINTS, RistiklappiResult, scored
from pakka.games.ristiklappi.view import RistiklappiView

CARDS: Final = len(PACK)


def parts(rules: RistiklappiRules) -> dict[str, Part]:
    return {
        "hand": Part((CARDS,)),
        "played": Part((4, CARDS)),
        "trick": Part((CARDS,)),
        "led": Part((CARDS,)),
        "played_in": Part((CARDS,), TRICKS),
        "from_stock": Part((CARDS,)),
        "turned_up": Part((4, CARDS), TRICKS),
        "received": Part((CARDS,), TRICKS),
        "turn": Part((4,)),
        "leader": Part((4,)),
        "winner": Part((4,)),
        "dealer": Part((4,)),
        "hand_sizes": Part((4,), TRICKS),
        "tricks": Part((2,), TRICKS),
        "points": Part((2,), ALL_POINTS),
        "dirty": Part((2,)),
        "scores": Part((2,), rules.target),
        "late": Part((1,)),
        "stock": Part((1,), CARDS),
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


def payoffs(rules: RistiklappiRules, result: RistiklappiResult) -> list[float]:
    """One's own team's game point, less the other's."""
    points = scored((0,) * len(SEATS), result)
    return [float(points[seat] - points[seat - 1]) for seat in SEATS]


ENCODING: Final = Encoding(
    parts, write, payoffs, payoff_range=lambda _rules: (-1, 1), players=(4, 4)
)
