"""Ristiklappi in the terminal: the two teams' takings, over the trick."""

from typing import Final

from rich.text import Text

from pakka.cli.terminal.cells import CardCell, card_row, cell, joined, line
from pakka.cli.terminal.drawing import Drawing
from pakka.cli.terminal.texts import Texts
from pakka.engine.cards import STOCK, Card, Cards
from pakka.engine.events import Event
from pakka.engine.record.notation import pretty
from pakka.engine.state import MatchState
from pakka.engine.words import say
from pakka.games.ristiklappi.hints import situation
from pakka.games.ristiklappi.rules.events import Cleaned, Dirtied, TurnedUp
from pakka.games.ristiklappi.rules.options import SEATS, TEAMS, TRICKS
from pakka.games.ristiklappi.rules.trick import POINTS, RistiklappiTrick
from pakka.games.ristiklappi.rules.view import RistiklappiView

_PLACE: Final = 19  # columns for each player's card
_DIRT_STYLES: Final = {"clean": "dim", "dirty": "bold yellow", "cleaned": "green"}


def table(view: RistiklappiView, _state: MatchState, texts: Texts, last_trick: bool) -> list[Text]:
    me = texts.me or 0
    trick = view.tricks[-1] if last_trick else view.trick
    seats = [(me + n) % len(SEATS) for n in (1, 2, 3, 0)]
    names = (
        cell(texts.names[seat], _PLACE, "bold cyan" if seat % 2 == me % 2 else "", "center")
        for seat in seats
    )
    return [
        *(_team(view, texts, team) for team in (me % 2, 1 - me % 2)),
        Text(),
        _progress(view, texts, trick, len(view.tricks) + (not last_trick)),
        joined(names),
        *card_row([_place(trick, texts, seat) for seat in seats], _PLACE),
    ]


def _team(view: RistiklappiView, texts: Texts, team: int) -> Text:
    pile, score = view.piles[team], view.scores[team]
    taken = texts.say("card_points", count=pile.points), texts.say("tricks", count=pile.tricks)
    cells = (
        cell(texts.side(TEAMS[team]), 22, "bold cyan" if texts.me in TEAMS[team] else ""),
        cell(texts.say("ristiklappi.score", score=score, target=view.rules.target), 18, "bold"),
        cell(", ".join(taken), 30),
        cell(
            texts.say(f"ristiklappi.{pile.dirt}") if view.rules.queens else "",
            9,
            _DIRT_STYLES[pile.dirt],
        ),
    )
    return joined(cells)


def _progress(view: RistiklappiView, texts: Texts, trick: RistiklappiTrick, number: int) -> Text:
    phase = texts.say("ristiklappi.late" if trick.late else "ristiklappi.early")
    parts = (
        texts.say("trick_of", number=number, all=TRICKS),
        *([phase] if view.rules.queens else []),
        texts.say("ristiklappi.stock", count=view.stock),
    )
    return line(" · ".join(parts), "dim")


def _place(trick: RistiklappiTrick, texts: Texts, seat: int) -> CardCell:
    card = dict(zip(trick.seats, trick.cards, strict=True)).get(seat)
    if card is None:
        return CardCell(None, texts.say("ristiklappi.to_lead") if seat == trick.leader else "")
    notes = [texts.say("ristiklappi.unseen")] if seat in trick.from_stock else []
    if seat == trick.winner:
        is_over = len(trick.cards) == len(SEATS)
        notes.append(texts.say("ristiklappi.takes" if is_over else "ristiklappi.winning"))
    elif seat == trick.leader:
        notes.append(texts.say("ristiklappi.led"))
    return CardCell(card, ", ".join(notes))


def label(_view: RistiklappiView, texts: Texts, card: Card) -> str:
    return texts.say("short_points", points=POINTS[card]) if POINTS[card] else ""


def request(view: RistiklappiView, texts: Texts) -> str:
    trick = view.trick
    if not trick.cards:
        task = texts.say("ristiklappi.lead")
    elif special := situation(view):
        task = say(texts.language, f"situation.{special.code}")
    else:
        task = texts.say("ristiklappi.follow", rank=trick.cards[0][:-1], points=trick.points)
    choice = "ristiklappi.card_or_stock" if STOCK in view.legal_moves else "ristiklappi.card"
    return f"{task} {texts.say(choice)}"


def tell(_view: RistiklappiView, texts: Texts, event: Event) -> str | None:
    match event:
        case TurnedUp(seat, card, reason):
            turned = texts.about(seat, "ristiklappi.turned_up", card=pretty(card))
            return f"{turned} {say(texts.language, f'error.{reason}')}"
        case Dirtied(team):
            return texts.say("ristiklappi.got_dirty", team=texts.side(TEAMS[team]))
        case Cleaned(team):
            return texts.say("ristiklappi.got_clean", team=texts.side(TEAMS[team]))
    return None


def trick_note(view: RistiklappiView, texts: Texts) -> str:
    points = view.tricks[-1].points
    return texts.say("short_points", points=points) if points else ""


def tricks(view: RistiklappiView) -> list[Cards]:
    return [trick.cards for trick in (*view.tricks, view.trick)]


def result(view: RistiklappiView, state: MatchState, texts: Texts) -> list[str]:
    assert view.previous is not None
    ended = view.previous.result
    lines = [
        texts.say(
            "ristiklappi.outcome" if view.rules.queens else "ristiklappi.plain_outcome",
            team=texts.side(seats),
            points=texts.say("card_points", count=ended.points[team]),
            dirt=texts.say(f"ristiklappi.{view.piles[team].dirt}"),
            outcome=say(texts.language, f"outcome.{ended.outcomes[team]}"),
        )
        for team, seats in enumerate(TEAMS)
    ]
    scorers = [seat for seat in SEATS if state.points[seat]]
    if not scorers:
        return [
            *lines,
            texts.say("ristiklappi.no_point" if view.rules.queens else "ristiklappi.tie"),
        ]
    count = state.points[scorers[0]]
    return [*lines, texts.say("ristiklappi.point", team=texts.side(scorers), count=count)]


DRAWING: Final = Drawing(table, label, request, tell, tricks, trick_note, result)
