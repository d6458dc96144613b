"""The operations that only a server has: a browser's token, its cookie, and QR codes."""

import hashlib
from contextlib import suppress
from typing import Annotated, Final

import segno
from fastapi import Request, Response
from msgspec import Meta

from pakka.service.errors import Unidentified
from pakka.service.live.table_service import TableService
from pakka.service.wire.identity import Token

COOKIE_LIFE: Final = 400 * 24 * 3600  # seconds; the longest that browsers allow


def issue_token(service: TableService) -> Token:
    return Token(service.tokens.issue())


def keep_token(service: TableService, token: str, request: Request) -> Response:
    """Safari erases what a script has stored after a week away, but not a server's cookie."""
    return _with_cookie(service, request, token, COOKIE_LIFE)


def forget_token(service: TableService, request: Request, only: str | None = None) -> Response:
    """With `only`, a cookie that has another token stays, as it may be a newer one."""
    if only is not None and request.cookies.get(_cookie_name(service)) != only:
        return Response(status_code=204)
    return _with_cookie(service, request, "", 0)


def restore_token(service: TableService, request: Request) -> Token | None:
    """The cookie is good for this alone, so no other site can make it act for anyone."""
    token = request.cookies.get(_cookie_name(service), "")
    with suppress(Unidentified):
        service.tokens.person(token)
        return Token(token)
    return None


def qr_code(text: Annotated[str, Meta(max_length=500)]) -> list[str]:
    """Its rows, with "1" for a dark module, and without the quiet zone."""
    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]


def _with_cookie(service: TableService, request: Request, token: str, seconds: int) -> Response:
    response = Response(status_code=204)
    response.set_cookie(
        _cookie_name(service),
        token,
        max_age=seconds,
        path=None,  # so it is sent to this folder of routes alone, under whatever sub-path
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response


def _cookie_name(service: TableService) -> str:
    """Cookies ignore ports, so servers with different databases on one machine need their own."""
    return f"pakka_{hashlib.sha256(service.store.secret.encode()).hexdigest()[:8]}"
