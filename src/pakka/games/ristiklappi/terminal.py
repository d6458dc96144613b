"""Ristiklappi in the terminal: the two teams' takings, over the trick."""

from typing import Final

from rich.text import Text

from pakka.cli.terminal.cast import Cast
from pakka.cli.terminal.drawing import Drawing
from pakka.cli.terminal.faces import Face, card_row, cell, joined, line
from pakka.engine.cards import STOCK, Card
from pakka.engine.events import Event
from pakka.engine.record.notation import sign
from pakka.engine.state import MatchState
from pakka.engine.words import say
from pakka.games.ristiklappi.rules.events import Cleaned, Dirtied, TurnedUp
from pakka.games.ristiklappi.rules.options import SEATS, TEAMS, TRICKS
from pakka.games.ristiklappi.rules.trick import POINTS, RistiklappiTrick
from pakka.games.ristiklappi.rules.view import RistiklappiView

_PLACE: Final = 19  # columns for each player's card
_DIRT_STYLES: Final = {"clean": "dim", "dirty": "bold yellow", "cleaned": "green"}


def table(view: RistiklappiView, _state: MatchState, cast: Cast, lingering: bool) -> list[Text]:
    me = cast.me or 0
    trick = view.tricks[-1] if lingering else view.trick
    seats = [(me + n) % len(SEATS) for n in (1, 2, 3, 0)]
    names = (
        cell(cast.names[seat], _PLACE, "bold cyan" if seat % 2 == me % 2 else "", "center")
        for seat in seats
    )
    return [
        *(_team(view, cast, team) for team in (me % 2, 1 - me % 2)),
        Text(),
        _progress(view, cast, trick, len(view.tricks) + (not lingering)),
        joined(names),
        *card_row([_place(trick, cast, seat) for seat in seats], _PLACE),
    ]


def _team(view: RistiklappiView, cast: Cast, team: int) -> Text:
    pile, score = view.piles[team], view.scores[team]
    takings = (
        f"{cast.say('card_points', count=pile.points)}, {cast.say('tricks', count=pile.tricks)}"
    )
    return joined(
        [
            cell(cast.side(TEAMS[team]), 22, "bold cyan" if cast.me in TEAMS[team] else ""),
            cell(cast.say("ristiklappi.score", score=score, target=view.rules.target), 18, "bold"),
            cell(takings, 30),
            cell(cast.say(f"ristiklappi.{pile.dirt}"), 9, _DIRT_STYLES[pile.dirt]),
        ]
    )


def _progress(view: RistiklappiView, cast: Cast, trick: RistiklappiTrick, number: int) -> Text:
    parts = (
        cast.say("trick_of", number=number, all=TRICKS),
        cast.say("ristiklappi.late" if trick.late else "ristiklappi.early"),
        cast.say("ristiklappi.stock", count=view.stock),
    )
    return line(" · ".join(parts), "dim")


def _place(trick: RistiklappiTrick, cast: Cast, seat: int) -> Face:
    card = dict(zip(trick.seats, trick.cards, strict=True)).get(seat)
    if card is None:
        return Face(None, cast.say("ristiklappi.to_lead") if seat == trick.leader else "")
    notes = [cast.say("ristiklappi.unseen")] if seat in trick.from_stock else []
    if seat == trick.winner:
        notes.append(
            cast.say(
                "ristiklappi.takes" if len(trick.cards) == len(SEATS) else "ristiklappi.winning"
            )
        )
    elif seat == trick.leader:
        notes.append(cast.say("ristiklappi.led"))
    return Face(card, ", ".join(notes))


def label(_view: RistiklappiView, cast: Cast, card: Card) -> str:
    return cast.say("short_points", points=POINTS[card]) if POINTS[card] else ""


def request(view: RistiklappiView, cast: Cast) -> str:
    trick = view.trick
    if not trick.cards:
        task = cast.say("ristiklappi.lead")
    else:
        task = cast.say("ristiklappi.follow", rank=trick.cards[0][:-1], points=trick.points)
    choice = "ristiklappi.card_or_stock" if STOCK in view.legal_moves else "ristiklappi.card"
    return f"{task} {cast.say(choice)}"


def tell(_view: RistiklappiView, cast: Cast, event: Event) -> str | None:
    match event:
        case TurnedUp(seat, card, reason):
            turned = cast.about(seat, "ristiklappi.turned_up", card=sign(card))
            return f"{turned} {say(cast.language, f'error.{reason}')}"
        case Dirtied(team):
            return cast.say("ristiklappi.got_dirty", team=cast.side(TEAMS[team]))
        case Cleaned(team):
            return cast.say("ristiklappi.got_clean", team=cast.side(TEAMS[team]))
    return None


def trick_note(view: RistiklappiView, cast: Cast) -> str:
    points = view.tricks[-1].points
    return cast.say("short_points", points=points) if points else ""


def result(view: RistiklappiView, state: MatchState, cast: Cast) -> list[str]:
    assert view.previous is not None
    ended = view.previous.result
    lines = [
        cast.say(
            "ristiklappi.outcome",
            team=cast.side(seats),
            points=cast.say("card_points", count=ended.points[team]),
            dirt=cast.say(f"ristiklappi.{view.piles[team].dirt}"),
            outcome=say(cast.language, f"outcome.{ended.outcomes[team]}"),
        )
        for team, seats in enumerate(TEAMS)
    ]
    scorers = [seat for seat in SEATS if state.points[seat]]
    if not scorers:
        return [*lines, cast.say("ristiklappi.no_point")]
    return [*lines, cast.say("ristiklappi.point", team=cast.side(scorers))]


DRAWING: Final = Drawing(table, label, request, tell, trick_note, result)
