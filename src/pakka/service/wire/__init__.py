"""What travels between the service and a client. The client's types are generated from these."""

from msgspec import json


def to_json(reply: object) -> bytes:
    """The one serializer: every reply and update, and so every view, leaves through it."""
    return json.encode(reply)
