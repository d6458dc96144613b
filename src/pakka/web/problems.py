"""Every error leaves as a `Problem`, with the status that its kind calls for."""

import logging
from typing import Any, Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException

from pakka.errors import PakkaError
from pakka.tables import refusals
from pakka.web.wire.public import Problem

log = logging.getLogger(__name__)


class TooLarge(PakkaError):
    """A request's body is over its limit."""


STATUS: Final[dict[type[PakkaError], int]] = {
    refusals.Unidentified: 401,
    refusals.Forbidden: 403,
    refusals.NotFound: 404,
    refusals.Conflict: 409,
    TooLarge: 413,
    refusals.TooMany: 429,
    refusals.Unavailable: 503,
}
WRONG_INPUT: Final = 422
DESCRIBED: Final[dict[int | str, dict[str, Any]]] = {
    status: {"model": Problem} for status in (*STATUS.values(), WRONG_INPUT)
}

_JSON = TypeAdapter(Problem)


def problem(error: PakkaError) -> Problem:
    if isinstance(error, refusals.Unavailable):
        log.warning("%s", error)  # the cause names the database, which is the host's business
        error = PakkaError("unavailable")
    # A lone surrogate from a user's JSON cannot be written as UTF-8.
    params = {k: _writable(v) if isinstance(v, str) else v for k, v in error.params.items()}
    return Problem(error.code, params, _writable(str(error)))


def refusal(error: PakkaError, status: int | None = None) -> Response:
    status = status or STATUS.get(type(error), WRONG_INPUT)
    response = Response(_JSON.dump_json(problem(error)), status, media_type="application/json")
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status == 429 and "seconds" in error.params:
        response.headers["Retry-After"] = str(error.params["seconds"])
    return response


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(PakkaError)
    async def refused(_request: Request, error: PakkaError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        # FastAPI leaves a body as bytes when its Content-Type is not JSON, as from `curl -d`.
        if first["type"] == "json_invalid" or isinstance(error.body, bytes):
            return refusal(PakkaError("body_not_json"))
        field = ".".join(map(str, first["loc"][1:] or first["loc"]))[:80]
        return refusal(PakkaError("bad_request", field=field, cause=first["msg"][:200]))

    @app.exception_handler(HTTPException)
    async def unrouted(_request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:  # FastAPI's word for a body that it could not decode
            return refusal(PakkaError("body_not_json"))
        response = refusal(PakkaError("no_route"), error.status_code)
        response.headers.update(error.headers or {})
        return response


def _writable(text: str) -> str:
    return text.encode(errors="replace").decode()
