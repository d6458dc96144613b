"""What a route knows of its request: the server that it reached, and who sent it."""

import hmac
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from pakka.tables.hall import Hall
from pakka.tables.refusals import Forbidden, Unidentified
from pakka.web.guard import address_of
from pakka.web.limiter import Limiter
from pakka.web.settings import Settings


class Caller(NamedTuple):
    hall: Hall
    limiter: Limiter
    settings: Settings
    address: str
    token: str | None
    person: str | None

    def identified(self) -> str:
        if self.person is None:
            raise Unidentified("no_token")
        return self.person

    def welcomed(self) -> tuple[str, str]:
        """The caller's token and person, which are new if they came without."""
        token = self.token or self.hall.tokens.issue()
        return token, self.hall.tokens.person(token)

    def may_open_table(self, password: str | None) -> None:
        if self.settings.password is not None:
            if password is None:
                raise Forbidden("password_needed")
            with self.limiter.guess(self.address):
                given, right = (
                    p.encode(errors="replace") for p in (password, self.settings.password)
                )
                if not hmac.compare_digest(given, right):
                    raise Forbidden("wrong_password")
        self.limiter.tables.take(self.address)


def caller_of(connection: HTTPConnection, token: str | None) -> Caller:
    state = connection.app.state
    person = None if token is None else state.hall.tokens.person(token)
    return Caller(
        state.hall, state.limiter, state.settings, address_of(connection.scope), token, person
    )


class _Bearer(HTTPBearer):
    """One dependency that both reads the token and puts its scheme in the OpenAPI description."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return caller_of(request, token.strip() if scheme.lower() == "bearer" else None)


Calling = Annotated[Caller, Depends(_Bearer(scheme_name="token"))]
