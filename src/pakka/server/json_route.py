"""Routes whose replies are written by the service's serializer, as a socket's updates are."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from fastapi import Response
from fastapi.routing import APIRoute

from pakka.service.wire import to_json


class JsonRoute(APIRoute):
    """A route's return type still describes it in OpenAPI, but Pydantic writes no reply."""

    def __init__(
        self, path: str, endpoint: Callable[..., Awaitable[object]], **options: Any
    ) -> None:
        @wraps(endpoint)
        async def respond(**arguments: object) -> Response | None:
            reply = await endpoint(**arguments)
            if reply is None or isinstance(reply, Response):
                return reply
            return Response(to_json(reply), media_type="application/json")

        super().__init__(path, respond, **options)
