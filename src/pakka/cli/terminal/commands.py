"""What can be typed at the prompt besides a move.

A command is a function in `COMMANDS`, with `terminal.command.NAME` (its spellings) and
`terminal.command.NAME.help` in the catalogues. It returns its reply, or None for a fresh table.
"""

from collections.abc import Callable
from typing import Final, NamedTuple, NoReturn

from rich.table import Table
from rich.text import Text

from pakka.cli.streams import printable
from pakka.cli.terminal import frames
from pakka.cli.terminal.advice import about_move, sentence
from pakka.cli.terminal.book import book_blocks
from pakka.cli.terminal.cast import Cast
from pakka.cli.terminal.prompt import spellings
from pakka.cli.terminal.screen import Log
from pakka.cli.terminal.session import Session
from pakka.coach.hints import hint
from pakka.rulebook import rule_book


class Seat(NamedTuple):
    """All that the player has before them."""

    session: Session
    screen: Log
    cast: Cast


def show_help(seat: Seat) -> None:
    session, screen, cast = seat
    keys = [
        "move.card",
        "move.rank",
        *(f"move.{word}" for word in session.position.sheet.game.words),
        *(f"command.{name}" for name in COMMANDS),
    ]
    grid = Table.grid(padding=(0, 3))
    for key in keys:
        grid.add_row(Text(cast.say(key), "bold"), Text(cast.say(f"{key}.help")))
    saved = cast.say("saving_in", path=printable(str(session.file.path)))
    setting = frames.setting(session.record(), cast)
    screen.page([grid, Text(), Text(setting), Text(saved)], cast.say("go_on"))


def show_rules(seat: Seat) -> None:
    sheet = seat.session.position.sheet
    book = rule_book(sheet.game.name, sheet.rules, seat.cast.language)
    seat.screen.page(book_blocks(book), seat.cast.say("more"))


def show_hint(seat: Seat) -> str:
    session, _, cast = seat
    if not session.is_asked:
        return cast.say("no_hint")
    session.mark_assisted()
    advice = hint(session.position.view(session.me))
    return f"{about_move('hint', advice.move, cast)} {sentence(advice.reason, cast)}"


def undo(seat: Seat) -> str | None:
    if not seat.session.undo():
        return seat.cast.say("nothing_to_undo")
    seat.screen.forget()
    seat.screen.tell(Text(seat.cast.say("undone")))
    return None


def leave(_seat: Seat) -> NoReturn:
    raise EOFError


COMMANDS: Final[dict[str, Callable[[Seat], str | None]]] = {
    "hint": show_hint,
    "undo": undo,
    "rules": show_rules,
    "help": show_help,
    "quit": leave,
}


def find_command(typed: str) -> Callable[[Seat], str | None] | None:
    word = typed.strip().lower()
    return next(
        (run for name, run in COMMANDS.items() if word in spellings(f"command.{name}")), None
    )
