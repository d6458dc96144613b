"""What can be typed at the prompt besides a move.

A command is a function in `COMMANDS`, with `terminal.command.NAME` (its spellings) and
`terminal.command.NAME.help` in the catalogues. It returns its reply, or None for a fresh table.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple, NoReturn

from rich.table import Table
from rich.text import Text

from pakka.cli.streams import printable
from pakka.cli.terminal import panels
from pakka.cli.terminal.book import book_blocks
from pakka.cli.terminal.prompt import spellings, typed_move
from pakka.cli.terminal.screen import PlainScreen
from pakka.cli.terminal.session import Session
from pakka.cli.terminal.texts import Texts
from pakka.coach.comparing import Alternative, alternatives, compare
from pakka.coach.hints import HINTS_PART, hint
from pakka.coach.rulebook import RULEBOOK_PART, rule_book
from pakka.engine.cards import JOKERS, PACK, RANK
from pakka.engine.errors import IllegalMove
from pakka.engine.game import AnyGame
from pakka.engine.record.notation import pretty
from pakka.engine.registry import Part
from pakka.engine.words import say


class Context(NamedTuple):
    """What a command works on."""

    session: Session
    screen: PlainScreen
    texts: Texts


def show_help(context: Context) -> None:
    session, screen, texts = context
    keys = [
        "move.card",
        "move.rank",
        *(
            ["move.joker"]
            if JOKERS[0] in session.position.game.pack(session.position.rules)
            else []
        ),
        *(f"move.{word}" for word in session.position.game.words_in_use(session.position.rules)),
        *(f"command.{name}" for name in offered_commands(session.position.game)),
    ]
    grid = Table.grid(padding=(0, 3))
    for key in keys:
        grid.add_row(Text(texts.say(key), "bold"), Text(texts.say(f"{key}.help")))
    saved = texts.say("saving_in", path=printable(str(session.file.path)))
    setting = panels.match_settings(session.record(), texts)
    screen.page([grid, Text(), Text(setting), Text(saved)], texts.say("go_on"))


def show_rules(context: Context) -> None:
    position = context.session.position
    book = rule_book(position.game.name, position.rules, context.texts.language)
    context.screen.page(book_blocks(book), context.texts.say("more"))


def show_hint(context: Context) -> str:
    session, _, texts = context
    if not session.is_asked:
        return texts.say("no_hint")
    session.mark_assisted()
    advice = hint(session.view())
    remarks = map(texts.remark, filter(None, (advice.reason, advice.caution)))
    return " ".join([texts.move("hint", advice.move), *remarks])


def explain(context: Context, typed: str = "") -> str | None:
    session, screen, texts = context
    if not session.is_asked:
        return texts.say("no_hint")
    view, words = session.view(), partial(say, texts.language)
    try:
        move = typed_move(typed, view) if typed else None
        if move and move not in view.legal_moves:
            raise session.position.refusal(move)
    except IllegalMove as error:
        return texts.reason(error)
    session.mark_assisted()
    if move:
        return " ".join(_compared(compare(view, move), texts))
    grid = Table.grid(padding=(0, 2))
    for each in alternatives(view):
        grid.add_row(*map(Text, _compared(each, texts)))
    legend = f"{words(f'compare.values.{view.game}')} {words('compare.method')}"
    screen.page([grid, Text(), Text(legend, "dim")], texts.say("go_on"))
    return None


def _compared(each: Alternative, texts: Texts) -> tuple[str, str, str]:
    words, why = partial(say, texts.language), each.fault or each.reason
    reason = texts.remark(why) if why else words("compare.no_reason")
    if why and each.standing != "best" and not each.fault:
        reason = words("compare.instead", reason=reason)
    if each.caution:
        reason += f" {texts.remark(each.caution)}"
    name = pretty(each.move) if each.move in RANK else words(f"compare.move.{each.move}")
    value = f"{each.value:+.2f}".replace(".", words("review.decimal_mark"))
    return name, value, f"{words(f'compare.{each.standing}')} {reason}"


def show_unseen(context: Context) -> str:
    context.session.mark_assisted()
    left = HINTS_PART.of(context.session.position.game).unseen(context.session.view())
    names = {RANK[card]: card[:-1] for card in PACK}
    counts = " ".join(f"{names[rank]}×{count}" for rank, count in left.items() if count)
    return f"{say(context.texts.language, 'unseen.title')}: {counts}"


def undo(context: Context) -> str | None:
    if not context.session.undo():
        return context.texts.say("nothing_to_undo")
    context.screen.forget()
    context.screen.tell(Text(context.texts.say("undone")))
    return None


def leave(_context: Context) -> NoReturn:
    raise EOFError


COMMANDS: Final[dict[str, Callable[[Context], str | None]]] = {
    "hint": show_hint,
    "why": explain,
    "unseen": show_unseen,
    "undo": undo,
    "rules": show_rules,
    "help": show_help,
    "quit": leave,
}


def offered_commands(game: AnyGame) -> list[str]:
    needs: dict[str, Part[Any]] = dict.fromkeys(("hint", "why", "unseen"), HINTS_PART)
    needs["rules"] = RULEBOOK_PART
    return [name for name in COMMANDS if name not in needs or needs[name].exists(game)]


def find_command(typed: str, game: AnyGame) -> Callable[[Context], str | None] | None:
    word, _, rest = typed.strip().lower().partition(" ")
    names = [name for name in offered_commands(game) if word in spellings(f"command.{name}")]
    if rest:
        return partial(explain, typed=rest.removeprefix("not ")) if names == ["why"] else None
    return COMMANDS[names[0]] if names else None
