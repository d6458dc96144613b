"""A bot at a live table, through the public HTTP routes."""

import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from typing import Any, Final
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from msgspec import convert

from pakka.bots import Bot
from pakka.engine.errors import PakkaError, quoted
from pakka.engine.registry import find_game
from pakka.engine.view import View
from pakka.engine.words import catalogue
from pakka.lab.entrants import described

# An invitation, or with a token at its end a personal link.
LINK: Final = re.compile(r"(https?://[^/#?]+)([^#?]*)[^#]*#/t/([0-9a-f]{32})(?:/([0-9a-f]{64}))?/?")
REPLY_TIMEOUT: Final = 40.0  # seconds for a reply; a server answers a wait within 25
LONGEST_PAUSE: Final = 5.0  # seconds between tries
PASSING: Final = (408, 429)  # the statuses below 500 after which the same request may succeed

State = dict[str, Any]  # as docs/http.md describes it


class Unreachable(PakkaError):
    """The server did not answer, or could not just now."""


class RemoteTable:
    def __init__(self, link: str, on_lost: Callable[[], None]) -> None:
        if not (found := LINK.fullmatch(link.strip())):
            raise PakkaError("bad_table_link", text=quoted(link))
        origin, path, self._table, self._token = found.groups()
        self._server, self._on_lost = f"{origin}{quote(path.rstrip('/'), safe='/%')}/", on_lost

    @property
    def personal_link(self) -> str:
        return f"{self._server}#/t/{self._table}/{self._token}"

    def state(self) -> State:
        return self._ask("")

    def join(self, name: str) -> None:
        """It is not tried again: had only the reply been lost, that would take a second seat."""
        self._token = self._ask("/join", {"name": name})["token"]

    def play(self, bot: Bot) -> State:
        """To the end of the match, through any outage. Gives the last state."""
        state = self._persist("")
        while state["status"] != "over":
            if state["seat"] is None:
                raise PakkaError("no_seat")
            if state["view"] and state["view"]["legal_moves"] and not state["paused"]:
                move = {"ply": state["ply"], "move": bot.choose(view_in(state))}
                self._persist("/moves", move)
                state = self._persist("")
            else:
                state = self._persist(f"?after={state['ply'] if state['view'] else -1}")
        return state

    def _persist(self, path: str, body: object = None) -> State:
        pause = 0.0
        while True:
            try:
                return self._ask(path, body)
            except Unreachable:
                if not pause:
                    self._on_lost()
                pause = min(2 * pause + 0.25, LONGEST_PAUSE)
                time.sleep(pause)

    def _ask(self, path: str, body: object = None) -> State:
        """An empty reply stands for a move that came too late, or during a pause."""
        content = None if body is None else json.dumps(body).encode()
        request = Request(f"{self._server}api/tables/{self._table}{path}", content)
        if self._token:
            request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with urlopen(request, timeout=REPLY_TIMEOUT) as reply:
                return dict(json.load(reply))
        except HTTPError as error:
            with error:
                if path == "/moves" and error.code == 409:
                    return {}
                raise self._refusal(error) from None
        except (OSError, HTTPException, ValueError) as error:
            raise self._unreachable(error) from None

    def _refusal(self, error: HTTPError) -> PakkaError:
        if error.code < 500 and error.code not in PASSING:
            with suppress(OSError, ValueError, KeyError, TypeError):
                problem = json.load(error)
                if f"error.{problem['code']}" in catalogue("en"):
                    return PakkaError(problem["code"], **problem["params"])
        return self._unreachable(error)

    def _unreachable(self, error: Exception) -> Unreachable:
        return Unreachable("no_server", address=self._server, cause=described(error))


def view_in(state: State) -> View:
    return convert(state["view"], find_game(state["game"]).view_type)
