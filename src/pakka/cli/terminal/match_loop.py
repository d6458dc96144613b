"""The course of a match on the screen, from its first turn to the command that resumes it."""

import os
import shlex
import subprocess

from rich.console import Group
from rich.text import Text

from pakka.cli.streams import printable
from pakka.cli.terminal import panels
from pakka.cli.terminal.cells import line
from pakka.cli.terminal.commands import Context, find_command
from pakka.cli.terminal.drawing import drawing_of
from pakka.cli.terminal.prompt import typed_move
from pakka.cli.terminal.screen import Layout, new_console, open_screen
from pakka.cli.terminal.session import Session
from pakka.cli.terminal.texts import texts_for
from pakka.engine.errors import IllegalMove
from pakka.engine.events import Event, TrickWon
from pakka.service import pace


def run_match(session: Session, language: str, pace_factor: float, seed: int | None) -> int:
    """Play, say how to come back, and give the exit status. `seed` is the player's own, if any."""
    console, texts = new_console(), texts_for(session.record(), language, session.me)
    if not session.position.state.winners:
        # Before the table takes the screen, so that it is there even after a kill.
        saving = texts.say("saving_in", path=printable(str(session.file.path)))
        console.print(Text(saving), soft_wrap=True)
    try:
        with open_screen(console, pace_factor) as screen:
            context = Context(session, screen, texts)
            screen.tell(Text(texts.say("welcome")))
            play_match(context)
    except (EOFError, KeyboardInterrupt) as leaving:
        flags: tuple[str, ...] = () if seed is None else ("--seed", str(seed))
        flags += ("--bots", session.own_bot) if session.own_bot else ()
        game, path = session.position.game.name, str(session.file.path)
        console.print(Text(f"\n{texts.say('to_resume')}"))
        console.print(_command("play", game, "--resume", path, *flags), soft_wrap=True)
        return 130 if isinstance(leaving, KeyboardInterrupt) else 0
    table, result = result_layout(context)
    console.print(Group(Text(), *table, *result, Text(), Text(texts.say("to_replay"))))
    console.print(_command("replay", str(session.file.path)), soft_wrap=True)
    return 0


def _command(*arguments: str) -> Text:
    """On a line of its own and quoted, ready to be pasted into the shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return Text(f"  {printable(join(['pakka', *arguments]))}", "bold")


def play_match(context: Context) -> None:
    """Until the match is over. EOFError or KeyboardInterrupt if the player leaves before."""
    session, screen, texts = context
    while not session.position.state.winners:
        path = session.file.path
        if session.position.needs_deal:
            _between_rounds(context)
        elif (move := session.unasked_move()) is not None:
            if session.position.turn == session.me:
                screen.tell(line(texts.forced(move)))
            _show_events(context, session.play(move))
        else:
            _own_turn(context)
        if session.file.path != path:
            screen.tell(line(texts.say("moved", path=printable(str(session.file.path)))))


def layout(context: Context, last_trick: bool = False) -> Layout:
    session, _, texts = context
    view, setting = session.view(), panels.match_settings(session.record(), texts)
    table = panels.table(view, session.position.state, texts, setting, last_trick)
    return Layout(table, panels.hand(view, texts))


def result_layout(context: Context) -> Layout:
    session, _, texts = context
    ending = panels.round_end(session.view(), session.position.state, texts)
    return layout(context, last_trick=True)._replace(below=[Text(), *ending])


def _own_turn(context: Context) -> None:
    session, screen, texts = context
    view = session.view()
    shown = layout(context)
    shown.below.append(line(drawing_of(view).request(view, texts), "bold"))
    reply: Text | None = None
    while True:
        typed = screen.ask(shown, reply)
        if command := find_command(typed, session.position.game):
            if (answer := command(context)) is None:
                return None
            reply = line(answer)
            continue
        try:
            return _show_events(context, session.play(typed_move(typed, view)))
        except IllegalMove as error:
            reply = line(texts.reason(error), "yellow")


def _between_rounds(context: Context) -> None:
    session, screen, texts = context
    invitation = line(texts.say("play_out" if session.is_out else "next_round"), "dim")
    typed = screen.wait(result_layout(context), invitation)
    if command := find_command(typed, session.position.game):
        if answer := command(context):
            screen.tell(line(answer))
    elif session.is_out:
        while not session.position.state.winners:
            session.play_out_round()
            screen.show(result_layout(context), pace.BEFORE_QUICK_MOVE / 3)
    else:
        screen.forget()
        _show_events(context, session.deal())


def _show_events(context: Context, events: list[Event]) -> None:
    session, screen, texts = context
    view = session.view()
    for event in events:
        if news := panels.news(view, texts, event):
            screen.tell(news)
    if any(isinstance(event, TrickWon) for event in events):
        screen.show(layout(context, last_trick=True), pace.wait_after(events))
    if session.position.turn is not None and not session.is_asked:
        screen.show(layout(context), pace.wait_before_move(session.position))
