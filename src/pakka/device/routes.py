"""The server's routes that need no other people, by the same paths, and two of the device's own."""

import re
from collections.abc import Callable
from inspect import isawaitable
from typing import Final, NamedTuple, TypeVar
from urllib.parse import parse_qsl

from msgspec import Raw, Struct, ValidationError, json

from pakka.device import bodies, transfer
from pakka.device.owner import OWNER, TOKEN
from pakka.service import history, learning, playing, setup, study, updates
from pakka.service.errors import NotFound
from pakka.service.limits import bad_field
from pakka.service.live.table_service import TableService
from pakka.service.wire.learning import BookRequest, TaskMove, TaskRequest
from pakka.service.wire.setup import AloneRequest, PlanRequest
from pakka.service.wire.study import PracticeRequest, ReviewRequest, RoundRequest
from pakka.service.wire.transfer import Remembered

T = TypeVar("T")

_ID: Final = re.compile("(?:(?<=/tables/)|(?<=/shares/)|(?<=/lessons/))[^/]+")


class Call(NamedTuple):
    service: TableService
    id: str  # the part of the path that names a table, a replay link or a game
    query: dict[str, str]
    content: bytes
    on_progress: Callable[[float], None]

    def body(self, kind: type[T]) -> T:
        return json.decode(self.content, type=kind)


class MoveBody(Struct):
    ply: int
    move: str


async def _move(call: Call) -> object:
    body = call.body(MoveBody)
    return await playing.move(call.service, call.id, OWNER, body.ply, body.move)


async def _poll(call: Call) -> object:
    ply = int(call.query["ply"]) if "ply" in call.query else None
    return await updates.poll(call.service, call.id, OWNER, ply, call.query.get("stamp", ""))


async def _record(call: Call) -> Raw:
    return Raw(await playing.record(call.service, call.id))


ROUTES: Final[dict[str, Callable[[Call], object]]] = {
    "api/tables/ID/moves": _move,
    "api/tables/ID/record": _record,
    "api/ui/setup": lambda _: setup.setup(),
    "api/ui/plan": lambda c: setup.plan(c.body(PlanRequest)),
    "api/ui/tables": lambda c: playing.play_alone(c.service, TOKEN, c.body(AloneRequest)),
    "api/ui/tables/ID/updates": _poll,
    "api/ui/tables/ID/actions": lambda c: playing.act(
        c.service, c.id, OWNER, bodies.action(c.content)
    ),
    "api/ui/tables/ID/hint": lambda c: study.hint(c.service, c.id, OWNER),
    "api/ui/tables/ID/study": lambda c: study.open_own_table(c.service, c.id, OWNER),
    "api/ui/shares/ID": lambda c: study.open_share(c.service, c.id, OWNER),
    "api/ui/records/open": lambda c: study.open_file(c.service, c.content, c.query["language"]),
    "api/ui/records/round": lambda c: study.replay_round(c.service, c.body(RoundRequest)),
    "api/ui/records/review": lambda c: study.review_match(
        c.service, c.body(ReviewRequest), c.on_progress
    ),
    "api/ui/records/practice": lambda c: study.play_on(c.service, TOKEN, c.body(PracticeRequest)),
    "api/ui/rulebook": lambda c: learning.book(c.body(BookRequest)),
    "api/ui/lessons/ID": lambda c: learning.course(c.id),
    "api/ui/task": lambda c: learning.start_task(c.body(TaskRequest)),
    "api/ui/task/move": lambda c: learning.try_move(c.body(TaskMove)),
    "api/ui/pad": lambda c: learning.score_pad(c.body(bodies.PadBody).request()),
    "api/ui/history": lambda c: history.past_matches(c.service, OWNER),
    "api/ui/unfinished": lambda c: history.unfinished(c.service, OWNER),
    "api/ui/export": lambda c: transfer.export_all(c.service, c.body(Remembered)),
    "api/ui/import": lambda c: transfer.import_all(c.service, c.content, c.on_progress),
}


async def reply_to(
    service: TableService, address: str, content: bytes, on_progress: Callable[[float], None]
) -> object:
    path, _, query = address.partition("?")
    route, named = ROUTES.get(_ID.sub("ID", path)), _ID.search(path)
    if route is None:
        raise NotFound("no_route")
    call = Call(service, named[0] if named else "", dict(parse_qsl(query)), content, on_progress)
    try:
        reply = route(call)
        return await reply if isawaitable(reply) else reply
    except ValidationError as error:
        raise bad_field("body", str(error)) from None
