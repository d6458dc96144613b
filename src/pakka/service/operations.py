"""Every request that our own client makes, but for the socket and a lobby's public routes.

An operation's body is a JSON object with its handler's parameters, less those in `SUPPLIED`, and
its reply is what the handler returns. The server and the device both answer by this table, and
the client's types are generated from it.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pkgutil import resolve_name
from typing import Any, Final, Literal, TypeAlias, get_type_hints

from msgspec import NODEFAULT, DecodeError, Struct, ValidationError, defstruct, json
from msgspec.structs import asdict

from pakka.engine.errors import PakkaError
from pakka.service.errors import Unidentified
from pakka.service.limits import BODY_KILOBYTES, bad_field
from pakka.service.live.budget import Budget

# Handlers get these from the server or the device, and never from the body. A handler whose
# `person` or `token` cannot be None refuses a caller who has no token.
SUPPLIED: Final = frozenset({"service", "person", "token", "on_progress", "hosting", "request"})

# What a server counts an operation as.
Cost: TypeAlias = Literal[
    "light",  # only one of all requests
    "wait",  # the same, but it may wait long for news
    "action",  # one of a person's actions or messages
    "guess",  # a guess, if it fails
    "table",  # a new table. Its body may also have the server's `password`
    "lasting",  # stores something for good, so it counts as a new table, but needs no password
    "heavy",  # work that may take much time or memory, and so waits its turn
    "study",  # heavy, and one of an address's replays and reviews
]

RECORD_KILOBYTES: Final = 1400  # a record of 1 MB, in Base64
PAD_KILOBYTES: Final = 256


@dataclass(frozen=True)
class Operation:
    handler_name: str  # it is imported on first use, so that a device's first deal need not wait
    cost: Cost = "light"
    kilobytes: int = BODY_KILOBYTES  # the most that a server takes of its body

    @property
    def is_heavy(self) -> bool:
        return self.cost in ("heavy", "study", "lasting") or self.kilobytes > BODY_KILOBYTES

    @cached_property
    def handler(self) -> Callable[..., Any]:
        handler: Callable[..., Any] = resolve_name(f"pakka.{self.handler_name}")
        return handler

    @cached_property
    def types(self) -> dict[str, Any]:
        """Of the handler's parameters, and under "return" of its reply."""
        return get_type_hints(self.handler, include_extras=True)

    @cached_property
    def body_type(self) -> type[Struct]:
        fields = [
            (name, self.types[name], NODEFAULT if each.default is each.empty else each.default)
            for name, each in inspect.signature(self.handler).parameters.items()
            if name not in SUPPLIED
        ]
        if self.cost == "table":
            fields.append(("password", str | None, None))
        name = f"{self.handler.__name__}_body"
        return defstruct(name, fields, kw_only=True, forbid_unknown_fields=True)

    def arguments(self, body: bytes | str, supplied: Mapping[str, object]) -> dict[str, Any]:
        """msgspec stops at a body's first fault, so a large one is refused quickly."""
        needed = {name: supplied[name] for name in self.types.keys() & SUPPLIED}
        if any(value is None and self.types[name] is str for name, value in needed.items()):
            raise Unidentified("no_token")
        try:
            return needed | asdict(json.decode(body, type=self.body_type))
        except ValidationError as error:
            raise bad_field("body", str(error)[:200]) from None
        except (DecodeError, UnicodeError, RecursionError):
            raise PakkaError("body_not_json") from None

    async def run(self, budget: Budget, arguments: Mapping[str, object]) -> object:
        work = partial(self.handler, **{k: v for k, v in arguments.items() if k != "password"})
        if inspect.iscoroutinefunction(self.handler):
            return await work()
        return await budget.run(work) if self.is_heavy else work()


OPERATIONS: Final = {
    "setup": Operation("service.setup:setup"),
    "plan": Operation("service.setup:plan"),
    "alone": Operation("service.playing:play_alone", "table"),
    "one_device": Operation("service.playing:play_on_one_device", "table"),
    "code": Operation("service.playing:find_by_code", "guess"),
    "updates": Operation("service.updates:poll", "wait"),
    "move": Operation("service.playing:move"),
    "act": Operation("service.acting:act", "action"),
    "record": Operation("service.playing:record", "heavy"),
    "unfinished": Operation("service.history:unfinished", "heavy"),
    "history": Operation("service.history:past_matches", "heavy"),
    "delete": Operation("service.history:delete_match", "action"),
    "link": Operation("service.linking:check_link", "study"),
    "join_link": Operation("service.linking:join_identities", "study"),
    "withdraw_claims": Operation("service.linking:withdraw_claims", "study"),
    "sign_out_others": Operation("service.linking:sign_out_others", "lasting"),
    "hint": Operation("service.study:hint", "action"),
    "unseen": Operation("service.study:unseen", "action"),
    "study": Operation("service.study:open_own_table", "study"),
    "share": Operation("service.study:open_share", "study"),
    "open_record": Operation("service.study:open_file", "study", RECORD_KILOBYTES),
    "round": Operation("service.study:replay_round", "study", RECORD_KILOBYTES),
    "why": Operation("service.study:explain_move", "study", RECORD_KILOBYTES),
    "review": Operation("service.study:review_match", "study", RECORD_KILOBYTES),
    "grade": Operation("service.study:grade_match", "study"),
    "practice": Operation("service.study:play_on", "table", RECORD_KILOBYTES),
    "puzzle": Operation("service.puzzles:start_puzzle", "study", RECORD_KILOBYTES),
    "puzzle_move": Operation("service.puzzles:try_move", "study", RECORD_KILOBYTES),
    "daily": Operation("service.daily:take_turn", "heavy"),
    "daily_review": Operation("service.daily:review", "study"),
    "daily_study": Operation("service.daily:study", "study"),
    "rulebook": Operation("service.learning:book"),
    "lessons": Operation("service.learning:course"),
    "task": Operation("service.learning:start_task"),
    "task_move": Operation("service.learning:try_move"),
    "pad_sheet": Operation("service.pads:score_pad", "heavy", PAD_KILOBYTES),
    "pad_results": Operation("service.pads:pad_results", "heavy", PAD_KILOBYTES),
    "token": Operation("server.browser_operations:issue_token"),
    # Browsers hold the cookie for the path /api/ui/token, so these three must stay under that.
    "token/keep": Operation("server.browser_operations:keep_token"),
    "token/restore": Operation("server.browser_operations:restore_token"),
    "token/forget": Operation("server.browser_operations:forget_token"),
    "qr": Operation("server.browser_operations:qr_code", "study"),
    "import": Operation("device.importing:import_match"),
}


def operations_of(place: Literal["server", "device"]) -> dict[str, Operation]:
    """Those whose handler is in the service, or in that package."""
    packages = ("service.", f"{place}.")
    return {name: op for name, op in OPERATIONS.items() if op.handler_name.startswith(packages)}
