"""Every error leaves as a `Problem`, with the status that its kind calls for."""

from typing import Any, Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from pakka.engine.errors import PakkaError
from pakka.service import errors
from pakka.service.errors import Problem, problem
from pakka.service.wire import to_json


class TooLarge(PakkaError):
    """A request's body is over its limit."""


class HeadTooLarge(PakkaError):
    """A request's address and headers are over their limit."""


class TooSlow(PakkaError):
    """A request's body did not arrive in time."""


STATUS: Final[dict[type[PakkaError], int]] = {
    errors.Unidentified: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    TooSlow: 408,
    errors.Conflict: 409,
    errors.Damaged: 409,
    TooLarge: 413,
    errors.TooMany: 429,
    HeadTooLarge: 431,
    errors.Unavailable: 503,
}
WRONG_INPUT: Final = 422
DESCRIBED: Final[dict[int | str, dict[str, Any]]] = {
    status: {"model": Problem} for status in (*STATUS.values(), WRONG_INPUT)
}


def refusal(error: PakkaError, status: int | None = None) -> Response:
    status = status or STATUS.get(type(error), WRONG_INPUT)
    response = Response(to_json(problem(error)), status, media_type="application/json")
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
        if first["type"] == "json_invalid":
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
