"""The routes of our own client that are about who it is: its token, and personal links."""

import hashlib
from contextlib import suppress
from typing import Final

from fastapi import APIRouter, Request, Response

from pakka.server.caller import Caller, Calling, Studying
from pakka.server.json_route import JsonRoute
from pakka.service import linking
from pakka.service.errors import Unidentified
from pakka.service.wire.identity import LinkCheck, LinkRequest, Token

COOKIE_LIFE: Final = 400 * 24 * 3600  # seconds; the longest that browsers allow

router = APIRouter(prefix="/api/ui", tags=["private"], route_class=JsonRoute)


@router.post("/token")
async def issue_token(caller: Calling) -> Token:
    return Token(caller.service.tokens.issue())


@router.post("/token/keep", status_code=204)
async def keep_token(request: Request, caller: Calling) -> Response:
    """Safari erases what a script has stored after a week away, but not a server's cookie."""
    caller.identified()
    response = Response(status_code=204)
    response.set_cookie(
        _cookie_name(caller),
        caller.token or "",
        max_age=COOKIE_LIFE,
        path=None,  # so it is sent to this folder of routes alone, under whatever sub-path
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response


@router.post("/token/restore")
async def restore_token(request: Request, caller: Calling) -> Token | None:
    """The only route that reads the cookie, so no other site can make it act for anyone."""
    token = request.cookies.get(_cookie_name(caller), "")
    with suppress(Unidentified):
        caller.service.tokens.person(token)
        return Token(token)
    return None


@router.post("/link")
async def check_link(body: LinkRequest, caller: Studying) -> LinkCheck:
    return await linking.check_link(caller.service, caller.person, body.token)


@router.post("/link/join", status_code=204)
async def join_identities(body: LinkRequest, caller: Studying) -> None:
    await linking.join_identities(caller.service, caller.identified(), body.token)


def _cookie_name(caller: Caller) -> str:
    """Cookies ignore ports, so servers with different databases on one machine need their own."""
    return f"pakka_{hashlib.sha256(caller.service.store.secret.encode()).hexdigest()[:8]}"
