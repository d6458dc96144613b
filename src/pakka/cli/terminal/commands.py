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
from pakka.coach.reasons import HINTS_PART
from pakka.coach.rulebook import RULEBOOK_PART, rule_book
from pakka.engine.game import AnyGame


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
        *(f"move.{word}" for word in session.position.game.word_moves),
        *(f"command.{name}" for name in offered_commands(session.position.game)),
    ]
    grid = Table.grid(padding=(0, 3))
    for key in keys:
        grid.add_row(Text(cast.say(key), "bold"), Text(cast.say(f"{key}.help")))
    saved = cast.say("saving_in", path=printable(str(session.file.path)))
    setting = frames.setting(session.record(), cast)
    screen.page([grid, Text(), Text(setting), Text(saved)], cast.say("go_on"))


def show_rules(seat: Seat) -> None:
    position = seat.session.position
    book = rule_book(position.game.name, position.rules, seat.cast.language)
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


def offered_commands(game: AnyGame) -> list[str]:
    lacking = {"hint": not HINTS_PART.exists(game), "rules": not RULEBOOK_PART.exists(game)}
    return [name for name in COMMANDS if not lacking.get(name)]


def find_command(typed: str, game: AnyGame) -> Callable[[Seat], str | None] | None:
    word = typed.strip().lower()
    return next(
        (COMMANDS[name] for name in offered_commands(game) if word in spellings(f"command.{name}")),
        None,
    )
