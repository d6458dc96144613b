"""What a route knows of its request: the server that it reached, and who sent it."""

import hmac
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.types import Scope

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


class Site(NamedTuple):
    hall: Hall
    limiter: Limiter
    settings: Settings

    def caller(self, scope: Scope, token: str | None) -> Caller:
        person = None if token is None else self.hall.tokens.person(token)
        return Caller(*self, address_of(scope), token, person)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def bearer_token(scope: Scope) -> str | None:
    header: bytes = dict(scope["headers"]).get(b"authorization", b"")
    scheme, _, token = header.decode("latin-1").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class _Bearer(HTTPBearer):
    """One dependency that both reads the token and puts its scheme in the OpenAPI description."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        return site_of(request).caller(request.scope, bearer_token(request.scope))


Calling = Annotated[Caller, Depends(_Bearer(scheme_name="token"))]
