"""Rassi in the terminal: a row for each player, with the cards that lie in front of them."""

from typing import Final

from rich.text import Text

from pakka.cli.terminal.cells import cell, joined, short_card
from pakka.cli.terminal.drawing import Drawing
from pakka.cli.terminal.texts import NAME_WIDTH, Texts
from pakka.engine.cards import Card, Cards
from pakka.engine.events import Event
from pakka.engine.record.notation import pretty
from pakka.engine.state import MatchState
from pakka.engine.words import say
from pakka.games.rassi.rules.questions import STAKES, Answered
from pakka.games.rassi.rules.scoring import RassiState, price, unusual_prices
from pakka.games.rassi.rules.trick import RassiTrick
from pakka.games.rassi.rules.view import RassiView

_BAR: Final = 10  # these are widths in columns; the bar shows how near the limit a score is
_SCORE: Final = 5
_STAKE: Final = 4
_TRICK: Final = 7


def table(view: RassiView, state: MatchState, texts: Texts, last_trick: bool) -> list[Text]:
    heading = [
        cell("", NAME_WIDTH + 2),
        cell(texts.say("rassi.out_at", limit=view.rules.limit), _SCORE + _BAR + _STAKE, "dim"),
    ]
    if view.question:
        question = say(texts.language, f"question.{view.question}")
        heading.append(cell(question, _TRICK * view.rules.cards, "bold"))
    else:
        now = len(view.tricks) + (not last_trick)
        numbers = range(1, view.rules.cards + 1)
        heading += [cell(f"  {n}.", _TRICK, "bold" if n == now else "dim") for n in numbers]
    rows = (_row(view, state, texts, seat, last_trick) for seat in range(view.rules.players))
    return [joined(heading), *rows]


def _row(view: RassiView, state: MatchState, texts: Texts, seat: int, last_trick: bool) -> Text:
    score, limit, stake = view.scores[seat], view.rules.limit, view.multipliers[seat]
    filled, is_out = min(_BAR, score * _BAR // limit), seat in state.out
    style = "dim" if is_out else "bold cyan" if seat == texts.me else ""
    rest = _TRICK * view.rules.cards
    marks = (f"×{stake}" if stake > 1 else "") + ("↺" if seat in view.came_back else "")
    cells = [
        cell("›" if seat == view.turn and not last_trick else "", 2, "bold"),
        cell(texts.names[seat], NAME_WIDTH, style),
        cell(f"{score} ", _SCORE, style, "right"),
        cell("●" * filled + "·" * (_BAR - filled), _BAR, "dim" if is_out else "yellow"),
        cell(f" {marks}", _STAKE, "bold yellow"),
    ]
    if seat not in view.playing:
        cells.append(cell(f"  {texts.say('rassi.out')}", rest, "dim"))
    elif view.question:
        cells.append(cell(_answer(view, texts, seat), rest))
    else:
        *past, now = view.tricks if last_trick else (*view.tricks, view.trick)
        cells += [*(_played(trick, seat, "") for trick in past), _played(now, seat, "bold")]
    return joined(cells)


def _answer(view: RassiView, texts: Texts, seat: int) -> str:
    for answer in view.answers:
        if (answer.seat, answer.question) == (seat, view.question):
            return texts.say("rassi.swapped" if answer.swapped else "rassi.kept")
    return ""


def _played(trick: RassiTrick, seat: int, style: str) -> Text:
    if seat not in trick.seats:
        return cell("", _TRICK)
    card = short_card(trick.cards[trick.seats.index(seat)], best=seat == trick.winner)
    return cell(f" {card}", _TRICK, style)


def label(view: RassiView, texts: Texts, card: Card) -> str:
    unusual = unusual_prices(view.rules)
    return texts.say("rassi.price", price=unusual[card]) if card in unusual else ""


def request(view: RassiView, texts: Texts) -> str:
    if view.question:
        return texts.say(f"rassi.ask_{view.question}")
    if view.trick.highest is None:
        return texts.say("rassi.lead" if view.rules.low_ace else "rassi.lead_high_ace")
    key = "rassi.beat_or_duck" if view.rules.duck else "rassi.beat"
    return texts.say(key, card=pretty(view.trick.highest))


def tell(_view: RassiView, texts: Texts, event: Event) -> str | None:
    match event:
        case Answered(seat, "free", swapped=True):
            return texts.about(seat, "rassi.swaps_free")
        case Answered(seat, question, swapped=True):
            return texts.about(seat, "rassi.swaps", stake=STAKES[question])
    return None


def tricks(view: RassiView) -> list[Cards]:
    return [trick.cards for trick in (*view.tricks, view.trick)]


def result(view: RassiView, state: MatchState, texts: Texts) -> list[str]:
    assert view.previous is not None
    ended = view.previous.result
    stake = view.multipliers[ended.loser]
    sums = f"{price(view.rules, ended.card)} × {stake} = " if stake > 1 else ""
    loss = texts.about(
        ended.loser, "rassi.loses", card=pretty(ended.card), sums=sums, count=ended.penalty
    )
    if ended.loser in state.out:
        return [loss, texts.about(ended.loser, "rassi.goes_out")]
    assert isinstance(state, RassiState)
    if state.just_came_back:
        return [loss, texts.about(ended.loser, "rassi.comes_back", score=view.scores[ended.loser])]
    return [loss]


DRAWING: Final = Drawing(table, label, request, tell, tricks, lambda _view, _texts: "", result)
