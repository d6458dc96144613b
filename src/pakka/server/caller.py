"""What a route knows of its request: the server that it reached, and who sent it."""

import hmac
from typing import Annotated, NamedTuple

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from pakka.server.guard import address_of
from pakka.server.limiter import Limiter
from pakka.server.settings import Settings
from pakka.service.errors import Forbidden, Unidentified
from pakka.service.live.table_service import TableService
from pakka.service.setup import Hosting


class AppState(NamedTuple):
    service: TableService
    limiter: Limiter
    settings: Settings
    hosting: Hosting


class Caller(NamedTuple):
    service: TableService
    limiter: Limiter
    settings: Settings
    hosting: Hosting
    address: str
    token: str | None
    person: str | None

    def identified(self) -> str:
        if self.person is None:
            raise Unidentified("no_token")
        return self.service.tokens.require_signed_in(self.person)  # a socket may be old

    def may_open_table(self, password: str | None) -> None:
        """Checks the server's password, and counts the new table towards the caller's limit."""
        if self.settings.password is not None:
            if password is None:
                raise Forbidden("password_needed")
            with self.limiter.guess(self.address):
                right = self.settings.password.encode(errors="replace")
                if not hmac.compare_digest(password.encode(errors="replace"), right):
                    raise Forbidden("wrong_password")
        self.limiter.tables.take(self.address)


def state_of(connection: HTTPConnection) -> AppState:
    state: AppState = connection.app.state.pakka
    return state


def caller_of(connection: HTTPConnection, token: str | None) -> Caller:
    state = state_of(connection)
    person = None if token is None else state.service.tokens.person(token)
    return Caller(*state, address_of(connection.scope), token, person)


async def _caller(
    connection: HTTPConnection,
    bearer: Annotated[
        HTTPAuthorizationCredentials | None,
        Depends(HTTPBearer(scheme_name="token", auto_error=False)),
    ],
) -> Caller:
    return caller_of(connection, bearer.credentials if bearer else None)


WithCaller = Annotated[Caller, Depends(_caller)]
