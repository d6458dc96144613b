"""What can be typed at the prompt besides a move.

A command is a function in `COMMANDS`, with `terminal.command.NAME` (its spellings) and
`terminal.command.NAME.help` in the catalogues. It returns its reply, or None for a fresh table.
"""

from collections.abc import Callable
from typing import Final, NamedTuple, NoReturn

from rich.table import Table
from rich.text import Text

from pakka.cli.streams import printable
from pakka.cli.terminal import panels
from pakka.cli.terminal.book import book_blocks
from pakka.cli.terminal.prompt import spellings
from pakka.cli.terminal.screen import PlainScreen
from pakka.cli.terminal.session import Session
from pakka.cli.terminal.texts import Texts
from pakka.coach.hints import HINTS_PART, hint
from pakka.coach.rulebook import RULEBOOK_PART, rule_book
from pakka.engine.game import AnyGame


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
        *(f"move.{word}" for word in session.position.game.words_in_use(session.position.rules)),
        *(f"command.{name}" for name in offered_commands(session.position.game)),
    ]
    grid = Table.grid(padding=(0, 3))
    for key in keys:
        grid.add_row(Text(texts.say(key), "bold"), Text(texts.say(f"{key}.help")))
    saved = texts.say("saving_in", path=printable(str(session.file.path)))
    setting = panels.setting(session.record(), texts)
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
    return f"{texts.move('hint', advice.move)} {texts.remark(advice.reason)}"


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
    "undo": undo,
    "rules": show_rules,
    "help": show_help,
    "quit": leave,
}


def offered_commands(game: AnyGame) -> list[str]:
    lacking = {"hint": not HINTS_PART.exists(game), "rules": not RULEBOOK_PART.exists(game)}
    return [name for name in COMMANDS if not lacking.get(name)]


def find_command(typed: str, game: AnyGame) -> Callable[[Context], str | None] | None:
    word = typed.strip().lower()
    names = [name for name in offered_commands(game) if word in spellings(f"command.{name}")]
    return COMMANDS[names[0]] if names else None
