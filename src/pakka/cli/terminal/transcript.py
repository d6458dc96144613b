"""A record, trick by trick: a column for each seat, and a row for each trick."""

from collections.abc import Iterable, Iterator
from typing import Final

from rich.text import Text

from pakka.cli.terminal import panels
from pakka.cli.terminal.cells import cell, joined, line, short_card
from pakka.cli.terminal.drawing import TERMINAL_PART, drawing_of
from pakka.cli.terminal.texts import NAME_WIDTH, Texts, texts_for
from pakka.engine.cards import STOCK
from pakka.engine.events import Dealt, Event, Played, TrickWon
from pakka.engine.record import Record
from pakka.engine.registry import find_game
from pakka.engine.replay import positions
from pakka.engine.view import View
from pakka.engine.words import say

_MARGIN: Final = 8  # columns for a row's heading
_GRID: Final = 72  # columns for all the seats


def transcript(record: Record, language: str) -> Iterator[Text]:
    TERMINAL_PART.require(find_game(record.game))
    texts = texts_for(record, language, None)
    yield line(say(language, f"game.{find_game(record.game).variant(record.rules)}"), "bold")
    if setting := panels.match_settings(record, texts):
        yield line(setting, "dim")
    if record.rounds:
        has_stock = STOCK in find_game(record.game).words_in_use(record.rules)
        yield line(texts.say("legend_with_stock" if has_stock else "legend"), "dim")
        yield from _rounds(record, texts)
    else:
        yield line(texts.say("no_rounds"))


def _rounds(record: Record, texts: Texts) -> Iterator[Text]:
    waiting: list[Event] = []  # for the end of their trick
    before = None
    for position in positions(record):
        events, before = position.events_since(before), position
        view = position.view(None)
        *finished, open_trick = drawing_of(view).tricks(view)
        if isinstance(first := events[0], Dealt):
            yield from (Text(), line(texts.about(first.dealer, "deals", number=view.round), "bold"))
        if isinstance(first, Played) and not finished and len(open_trick) == 1:
            yield _row("", (f"  {name}" for name in texts.names), texts, "dim")
        waiting += events
        if not open_trick:
            yield from _trick(view, waiting, texts)
            waiting = []
        if view.turn is None:
            yield _row(texts.say("score"), (f"  {score}" for score in view.scores), texts, "bold")
            yield from panels.round_end(view, position.state, texts)
    yield from _trick(view, waiting, texts)
    if not view.winners:
        yield from (Text(), line(texts.say("unfinished")))


def _trick(view: View, events: list[Event], texts: Texts) -> Iterator[Text]:
    """A row of the cards that `events` played, if any, and under it whatever else they tell."""
    drawing = drawing_of(view)
    if plays := [event for event in events if isinstance(event, Played)]:
        winner = next((event.seat for event in events if isinstance(event, TrickWon)), None)
        by_seat = [""] * len(texts.names)
        for play in plays:
            lead = "›" if play is plays[0] else " "
            card = short_card(play.card, play.seat == winner)
            by_seat[play.seat] = lead + card + "*" * play.from_stock
        note = "" if winner is None else drawing.trick_note(view, texts)
        number = sum(bool(cards) for cards in drawing.tricks(view))
        yield _row(f"{number:>2}.", by_seat, texts, note=note)
    for event in events:
        if told := drawing.tell(view, texts, event):
            yield line(" " * (_MARGIN + 2) + told, "dim")


def _row(head: str, entries: Iterable[str], texts: Texts, style: str = "", note: str = "") -> Text:
    width = min(NAME_WIDTH + 2, _GRID // len(texts.names))
    cells = (cell(text, width, style) for text in entries)
    return joined([cell(head, _MARGIN, style or "dim"), *cells, line(note)])
