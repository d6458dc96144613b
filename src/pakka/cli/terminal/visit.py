"""Sitting down to a match, and getting up from it."""

import os
import shlex
import subprocess

from rich.console import Group
from rich.text import Text

from pakka.cli.streams import printable
from pakka.cli.terminal.cast import cast_of
from pakka.cli.terminal.commands import Seat
from pakka.cli.terminal.screen import new_console, open_screen
from pakka.cli.terminal.session import Session
from pakka.cli.terminal.turns import play_match, result_frame


def visit(session: Session, language: str, pace: float, seed: int | None) -> int:
    """Play, say how to come back, and give the exit status. `seed` is the player's own, if any."""
    console, cast = new_console(), cast_of(session.record(), language, session.me)
    if not session.position.state.winners:
        # Before the table takes the screen, so that it is there even after a kill.
        saving = cast.say("saving_in", path=printable(str(session.file.path)))
        console.print(Text(saving), soft_wrap=True)
    try:
        with open_screen(console, pace) as screen:
            seat = Seat(session, screen, cast)
            screen.tell(Text(cast.say("welcome")))
            play_match(seat)
    except (EOFError, KeyboardInterrupt) as leaving:
        flags = () if seed is None else ("--seed", str(seed))
        game, path = session.position.game.name, str(session.file.path)
        console.print(Text(f"\n{cast.say('to_resume')}"))
        console.print(_command("play", game, "--resume", path, *flags), soft_wrap=True)
        return 130 if isinstance(leaving, KeyboardInterrupt) else 0
    table, result = result_frame(seat)
    console.print(Group(Text(), *table, *result, Text(), Text(cast.say("to_replay"))))
    console.print(_command("replay", str(session.file.path)), soft_wrap=True)
    return 0


def _command(*arguments: str) -> Text:
    """On a line of its own and quoted, ready to be pasted into the shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return Text(f"  {printable(join(['pakka', *arguments]))}", "bold")
