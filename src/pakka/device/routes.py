"""The server's routes for playing alone, by the same paths."""

import math
import re
from collections.abc import Callable
from inspect import isawaitable
from typing import Final, get_args
from urllib.parse import parse_qsl

from msgspec import Raw, Struct, ValidationError, convert, json

from pakka.device.call import Call, Routes
from pakka.device.owner import OWNER, TOKEN
from pakka.service import history, playing, setup, updates
from pakka.service.errors import NotFound
from pakka.service.limits import bad_field
from pakka.service.live.table_service import TableService
from pakka.service.tables.actions import Action
from pakka.service.wire.setup import AloneRequest, PlanRequest

_ACTIONS: Final = {get_args(kind.__annotations__["type"])[0]: kind for kind in get_args(Action)}
_ID: Final = re.compile("(?:(?<=/tables/)|(?<=/shares/)|(?<=/lessons/))[^/]+")


class MoveBody(Struct):
    ply: int
    move: str


async def _move(call: Call) -> object:
    body = call.body(MoveBody)
    return await playing.move(call.service, call.id, OWNER, body.ply, body.move)


async def _act(call: Call) -> None:
    fields = json.decode(call.content)  # msgspec cannot choose among dataclasses by itself
    action = convert(fields, _ACTIONS[fields["type"]])
    await playing.act(call.service, call.id, OWNER, action)


async def _poll(call: Call) -> object:
    ply = int(call.query["ply"]) if "ply" in call.query else None
    return await updates.poll(call.service, call.id, OWNER, ply, call.query.get("stamp", ""))


async def _record(call: Call) -> Raw:
    return Raw(await playing.record(call.service, call.id))


async def _delete(call: Call) -> None:
    await call.service.store.delete(call.id, unchanged_since=math.inf)
    call.service.cache.forget([call.id])


ROUTES: Final[Routes] = {
    "api/tables/ID/moves": _move,
    "api/tables/ID/record": _record,
    "api/ui/setup": lambda _: setup.setup(),
    "api/ui/plan": lambda c: setup.plan(c.body(PlanRequest)),
    "api/ui/tables": lambda c: playing.play_alone(c.service, TOKEN, c.body(AloneRequest)),
    "api/ui/tables/ID/updates": _poll,
    "api/ui/tables/ID/actions": _act,
    "api/ui/tables/ID/delete": _delete,
    "api/ui/history": lambda c: history.past_matches(c.service, OWNER, int(c.query.get("page", 0))),
    "api/ui/unfinished": lambda c: history.unfinished(c.service, OWNER),
}


def _route(path: str) -> Callable[[Call], object]:
    if path in ROUTES:
        return ROUTES[path]
    from pakka.device.study_routes import STUDY_ROUTES  # only now, so that a deal need not wait

    if path not in STUDY_ROUTES:
        raise NotFound("no_route")
    return STUDY_ROUTES[path]


async def reply_to(
    service: TableService, address: str, content: bytes, on_progress: Callable[[float], None]
) -> object:
    path, _, query = address.partition("?")
    route, named = _route(_ID.sub("ID", path)), _ID.search(path)
    call = Call(service, named[0] if named else "", dict(parse_qsl(query)), content, on_progress)
    try:
        reply = route(call)
        return await reply if isawaitable(reply) else reply
    except ValidationError as error:
        raise bad_field("body", str(error)) from None
