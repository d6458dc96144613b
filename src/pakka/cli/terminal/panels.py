"""The parts of the screen that all games share. With the prompt, all fits 80 by 24."""

from rich.text import Text

from pakka.bots.recorded import bot_levels
from pakka.cli.terminal.cells import CardCell, card_row, joined, line
from pakka.cli.terminal.drawing import drawing_of
from pakka.cli.terminal.texts import Texts
from pakka.coach.rulebook import house_rules
from pakka.engine.events import Dealt, Event, TrickWon
from pakka.engine.record import Record
from pakka.engine.record.notation import pretty
from pakka.engine.registry import find_game
from pakka.engine.state import MatchState
from pakka.engine.view import View
from pakka.engine.words import say


def match_settings(record: Record, texts: Texts) -> str:
    """The bots' levels, and the house rules that are not the standard ones."""
    levels = dict.fromkeys(level for level in bot_levels(record).values() if level)
    spoken = ", ".join(say(texts.language, f"level.{level}").lower() for level in levels)
    parts = [texts.say("bots", levels=spoken)] if levels else []
    rules = house_rules(find_game(record.game), record.rules, texts.language)
    parts += [f"{rule.label}: {rule.value}" for rule in rules if not rule.standard]
    if (record.meta or {}).get("assisted") is True:
        parts.append(texts.say("assisted"))
    return " · ".join(parts)


def table(
    view: View, state: MatchState, texts: Texts, setting: str, last_trick: bool
) -> list[Text]:
    title = Text.assemble(
        (say(texts.language, f"game.{find_game(view.game).variant(view.rules)}"), "bold"),
        f" · {texts.say('round', number=view.round)}",
        (f" · {setting}", "dim"),
        no_wrap=True,
        overflow="ellipsis",
    )
    rule = f" {texts.say('way_to_help')} ──".rjust(79, "─")
    body = drawing_of(view).table(view, state, texts, last_trick)
    return [title, joined([line(rule, "dim")]), *body]


def hand(view: View, texts: Texts) -> list[Text]:
    """A barred card is both faded and crossed, so that nothing rests on colour."""
    choosing = not set(view.hand).isdisjoint(view.legal_moves)
    cards = [
        CardCell(card, "×", faded=True)
        if choosing and card not in view.legal_moves
        else CardCell(card, drawing_of(view).label(view, texts, card))
        for card in view.hand
    ]
    return card_row(cards) if cards else []


def news(view: View, texts: Texts, event: Event) -> Text | None:
    """A sentence for an event that the table does not show, or shows only for a moment."""
    drawing = drawing_of(view)
    match event:
        case Dealt(round, dealer):
            return line(texts.about(dealer, "deals", number=round))
        case TrickWon(seat):
            *_, ended, _open = drawing.tricks(view)
            cards, note = " ".join(map(pretty, ended)), drawing.trick_note(view, texts)
            return line(texts.about(seat, "takes_trick", cards=cards) + (note and f" ({note})"))
    told = drawing.tell(view, texts, event)
    return line(told) if told else None


def round_end(view: View, state: MatchState, texts: Texts) -> list[Text]:
    lines = [line(text, "bold") for text in drawing_of(view).result(view, state, texts)]
    return [*lines, _winners(view, texts)] if view.winners else lines


def _winners(view: View, texts: Texts) -> Text:
    if texts.me in view.winners:
        return line(texts.say("won.you", count=len(view.winners)), "bold green")
    return line(texts.say("won", names=texts.side(view.winners), count=len(view.winners)), "bold")
