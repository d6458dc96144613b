"""The routes under /api/ui, which only our own client uses. Any release may change them."""

from typing import Annotated, TypeVar

import segno
from fastapi import APIRouter, Body, Query, Request
from msgspec import DecodeError, ValidationError, json

from pakka.engine.errors import PakkaError
from pakka.server import client
from pakka.server.bodies import Qr, QrRequest
from pakka.server.caller import Calling, Studying, site_of
from pakka.server.json_route import JsonRoute
from pakka.server.table_socket import table_socket
from pakka.service import history, learning, playing, setup, study, updates
from pakka.service.limits import bad_field
from pakka.service.pad_body import PadBody, PadsBody
from pakka.service.tables.actions import Action
from pakka.service.wire import learning as learning_wire
from pakka.service.wire import study as study_wire
from pakka.service.wire.history import HistoryPage, UnfinishedMatch
from pakka.service.wire.public import Created
from pakka.service.wire.setup import AloneRequest, CodeRequest, Found, Plan, PlanRequest, Setup
from pakka.service.wire.table import Update

T = TypeVar("T")

router = APIRouter(prefix="/api/ui", tags=["private"], route_class=JsonRoute)
router.add_api_websocket_route("/tables/{id}/socket", table_socket)


@router.post("/tables/{id}/actions", status_code=204)
async def act(
    id: str, action: Annotated[Action, Body(discriminator="type")], caller: Calling
) -> None:
    caller.limiter.take_action(action, caller.identified(), caller.address)
    await playing.act(caller.service, id, caller.identified(), action)


@router.get("/tables/{id}/updates")
async def poll(id: str, caller: Calling, ply: int | None = None, stamp: str = "") -> Update:
    """N3: the way to follow a table where sockets are blocked."""
    return await updates.poll(caller.service, id, caller.person, ply, stamp)


@router.get("/setup")
async def read_setup(caller: Calling) -> Setup:
    settings = caller.settings
    return setup.setup(
        needs_password=settings.password is not None,
        public_url=settings.public_url,
        build=client.build(),
    )


@router.post("/tables")
async def play_alone(body: AloneRequest, caller: Calling) -> Created:
    caller.may_open_table(body.password)
    return await playing.play_alone(caller.service, caller.token, body)


@router.post("/plan")
async def plan(body: PlanRequest) -> Plan:
    return setup.plan(body)


@router.post("/code")
async def find_by_code(body: CodeRequest, caller: Calling) -> Found:
    with caller.limiter.guess(caller.address):
        return await playing.find_by_code(caller.service, body.code)


@router.post("/qr")
async def qr_code(body: QrRequest, caller: Studying) -> Qr:
    code = await caller.service.budget.run(lambda: segno.make_qr(body.text))
    return Qr(["".join(map(str, row)) for row in code.matrix])


@router.post("/tables/{id}/hint")
async def hint(id: str, caller: Calling) -> study_wire.TableHint:
    caller.limiter.actions.take(caller.identified())
    return await study.hint(caller.service, id, caller.identified())


@router.post("/tables/{id}/unseen")
async def unseen(id: str, caller: Calling) -> study_wire.Unseen:
    caller.limiter.actions.take(caller.identified())
    return await study.unseen(caller.service, id, caller.identified())


@router.post("/tables/{id}/study")
async def open_own_table(id: str, caller: Studying) -> study_wire.Study:
    return await study.open_own_table(caller.service, id, caller.identified())


@router.get("/shares/{share}")
async def open_share(share: str, caller: Studying) -> study_wire.Study:
    return await study.open_share(caller.service, share, caller.person)


@router.post("/records/open")
async def open_file(request: Request, caller: Studying, language: str = "en") -> study_wire.Study:
    return await study.open_file(caller.service, await request.body(), language)


@router.post("/records/round")
async def replay_round(request: Request, caller: Studying) -> study_wire.RoundReplay:
    body = await _large_body(request, study_wire.RoundRequest)
    return await study.replay_round(caller.service, body)


@router.post("/records/review")
async def review_match(request: Request, caller: Studying) -> study_wire.MatchReview:
    body = await _large_body(request, study_wire.ReviewRequest)
    return await study.review_match(caller.service, body)


@router.post("/records/practice")
async def play_on(request: Request, caller: Calling) -> Created:
    body = await _large_body(request, study_wire.PracticeRequest)
    caller.may_open_table(body.password)
    return await study.play_on(caller.service, caller.token, body)


@router.post("/rulebook")
async def book(body: learning_wire.BookRequest) -> learning_wire.Book:
    return learning.book(body)


@router.get("/lessons/{game}")
async def course(game: str) -> learning_wire.Course:
    return learning.course(game)


@router.post("/task")
async def start_task(body: learning_wire.TaskRequest) -> learning_wire.TaskStart:
    return learning.start_task(body)


@router.post("/task/move")
async def try_move(body: learning_wire.TaskMove) -> learning_wire.TaskReply:
    return learning.try_move(body)


@router.post("/pad")
async def score(request: Request) -> learning_wire.PadSheet:
    body = await _large_body(request, PadBody)
    return await site_of(request).service.budget.run(lambda: learning.score_pad(body.request()))


@router.post("/pad/results")
async def pad_results(request: Request) -> learning_wire.PadResults:
    body = await _large_body(request, PadsBody)
    return await learning.pad_results(site_of(request).service.budget, body)


@router.get("/history")
async def past_matches(
    caller: Calling, page: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> HistoryPage:
    return await history.past_matches(caller.service, caller.identified(), page)


@router.get("/unfinished")
async def unfinished(caller: Calling) -> list[UnfinishedMatch]:
    return await history.unfinished(caller.service, caller.identified())


async def _large_body(request: Request, kind: type[T]) -> T:
    """msgspec stops at the first fault. Pydantic lists them all, which can take a second."""
    try:
        return json.decode(await request.body(), type=kind)
    except ValidationError as error:
        raise bad_field("body", str(error)[:200]) from None
    except (DecodeError, UnicodeDecodeError, RecursionError):
        raise PakkaError("body_not_json") from None
