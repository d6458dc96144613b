"""What travels between the service and a client. The client's types are generated from these."""

from typing import ClassVar

from msgspec import json


class RequestBody:
    """The base of each dataclass that a client sends. The service checks the values in it."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}  # the server refuses unknown fields


def to_json(reply: object) -> bytes:
    """The one serializer: every reply and update, and so every view, leaves through it."""
    return json.encode(reply)
