"""The routes under /api/ui, which only our own client uses. Any release may change them."""

from contextlib import nullcontext

from fastapi import APIRouter, Request

from pakka.server.caller import WithCaller
from pakka.server.guard import OPERATIONS, PREFIX
from pakka.server.json_route import JsonRoute
from pakka.server.table_socket import table_socket
from pakka.service.errors import NotFound

router = APIRouter(include_in_schema=False, route_class=JsonRoute)
router.add_api_websocket_route(PREFIX + "tables/{id}/socket", table_socket)


@router.api_route(PREFIX + "{name:path}", methods=["GET", "POST"])
async def answer(name: str, request: Request, caller: WithCaller) -> object:
    """The guard has checked the body's size, and has let a heavy operation wait its turn."""
    if request.method != "POST" or (operation := OPERATIONS.get(name)) is None:
        raise NotFound("page_outdated")  # only a page of another release asks for such a thing
    supplied = {
        "service": caller.service,
        "person": caller.person,
        "token": caller.token,
        "on_progress": lambda _share: None,
        "hosting": caller.hosting,
        "request": request,
    }
    arguments = operation.arguments(await request.body(), supplied)
    if operation.cost == "action":
        caller.limiter.take_action(arguments.get("action"), caller.identified(), caller.address)
    if operation.cost == "table":
        caller.may_open_table(arguments["password"])
    if operation.cost == "lasting":
        caller.limiter.tables.take(caller.address)
    with caller.limiter.guess(caller.address) if operation.cost == "guess" else nullcontext():
        return await operation.run(caller.service.budget, arguments)
