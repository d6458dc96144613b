"""`pakka sit`."""

import secrets
import sys
from typing import Annotated

import typer

from pakka.cli.arena import INTERRUPTED
from pakka.cli.language import LangFlag
from pakka.cli.streams import printable
from pakka.engine.words import say
from pakka.service.limits import NAME_LENGTH


def sit(
    link: Annotated[str, typer.Argument(metavar="LINK")],
    bot: Annotated[str, typer.Argument(metavar="BOT")],
    lang: LangFlag = "",
) -> None:
    from pakka.lab.entrants import CheckedBot
    from pakka.lab.sitting import RemoteTable

    table = RemoteTable(link, on_lost=lambda: print(say(lang, "sit.lost"), file=sys.stderr))
    state = table.state()
    player = CheckedBot(bot, state["game"], secrets.randbits(64))  # before it takes a seat
    if state["seat"] is None:
        table.join(_table_name(bot))
    print(printable(say(lang, "sit.seated", link=table.personal_link)), flush=True)
    try:
        state = table.play(player)
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    scores = " ".join(map(str, state["view"]["scores"]))
    verdict = "sit.won" if state["seat"] in state["view"]["winners"] else "sit.over"
    print(say(lang, verdict, seat=state["seat"], scores=scores))


def _table_name(bot: str) -> str:
    """The others see that it is a bot, and nothing of this machine's folders."""
    kind, _, rest = bot.partition(":")
    return f"🤖 {rest if rest.isidentifier() else kind}"[:NAME_LENGTH]
