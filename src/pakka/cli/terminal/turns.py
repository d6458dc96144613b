"""The course of a match on the screen: the player's turns, the bots' and the rounds' ends."""

from rich.text import Text

from pakka.cli.streams import printable
from pakka.cli.terminal import frames
from pakka.cli.terminal.commands import Seat, find_command
from pakka.cli.terminal.drawing import drawing_of
from pakka.cli.terminal.faces import line
from pakka.cli.terminal.prompt import typed_move
from pakka.cli.terminal.screen import Frame
from pakka.engine.cards import Move
from pakka.engine.errors import IllegalMove
from pakka.engine.events import Event, TrickWon
from pakka.service import pace


def play_match(seat: Seat) -> None:
    """Until the match is over. EOFError or KeyboardInterrupt if the player leaves before."""
    session = seat.session
    while not session.position.state.winners:
        path = session.file.path
        if session.position.needs_deal:
            _between_rounds(seat)
        elif (move := session.unasked_move()) is not None:
            _unasked(seat, move)
        else:
            _own_turn(seat)
        if session.file.path != path:
            seat.screen.tell(line(seat.cast.say("moved", path=printable(str(session.file.path)))))


def frame(seat: Seat, lingering: bool = False) -> Frame:
    session, _, cast = seat
    view = session.position.view(session.me)
    setting = frames.setting(session.record(), cast)
    return Frame(
        frames.table(view, session.position.state, cast, setting, lingering),
        frames.hand(view, cast),
    )


def result_frame(seat: Seat) -> Frame:
    session, _, cast = seat
    ending = frames.round_end(session.position.view(session.me), session.position.state, cast)
    return frame(seat, lingering=True)._replace(below=[Text(), *ending])


def _own_turn(seat: Seat) -> None:
    session, screen, cast = seat
    view = session.position.view(session.me)
    shown = frame(seat)
    shown.below.append(line(drawing_of(view).request(view, cast), "bold"))
    reply: Text | None = None
    while True:
        typed = screen.ask(shown, reply)
        if command := find_command(typed, session.position.game):
            if (answer := command(seat)) is None:
                return None
            reply = line(answer)
            continue
        try:
            return _watch(seat, session.play(typed_move(typed, view)))
        except IllegalMove as error:
            reply = line(cast.reason(error), "yellow")


def _unasked(seat: Seat, move: Move) -> None:
    session = seat.session
    if session.position.turn == session.me:
        seat.screen.tell(frames.forced(move, seat.cast))
    _watch(seat, session.play(move))


def _between_rounds(seat: Seat) -> None:
    session, screen, cast = seat
    invitation = line(cast.say("play_out" if session.is_out else "next_round"), "dim")
    typed = screen.wait(result_frame(seat), invitation)
    if command := find_command(typed, session.position.game):
        command(seat)
    elif session.is_out:
        while not session.position.state.winners:
            session.play_out_round()
            screen.show(result_frame(seat), pace.BEFORE_QUICK_MOVE / 3)
    else:
        screen.forget()
        _watch(seat, session.deal())


def _watch(seat: Seat, events: list[Event]) -> None:
    session, screen, cast = seat
    view = session.position.view(session.me)
    for event in events:
        if news := frames.news(view, cast, event):
            screen.tell(news)
    if any(isinstance(event, TrickWon) for event in events):
        screen.show(frame(seat, lingering=True), pace.wait_after(events))
    if session.position.turn is not None and not session.is_asked:
        screen.show(frame(seat), pace.wait_before_move(session.position))
