"""The file that holds all of a device. It is a stored format: a change needs a new version."""

import json
from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct, convert

from pakka.engine.errors import PakkaError
from pakka.engine.options import Options
from pakka.engine.registry import find_game
from pakka.service.learning import score_pad
from pakka.service.pace import DEFAULT_PACE, Pace
from pakka.service.pad_body import PadBody
from pakka.service.tables.entries import Entry
from pakka.service.wire import to_json
from pakka.service.wire.transfer import Remembered

FORMAT: Final = "pakka-device"
VERSION: Final = 1
MAX_MEGABYTES: Final = 100  # some thousands of matches


_Milliseconds: TypeAlias = Annotated[float, Meta(ge=0, le=1e14)]


class FiledTable(Struct):
    id: Annotated[str, Meta(pattern="^[0-9a-f]{32}$", max_length=32)]
    # Each entry comes with its Unix time.
    log: Annotated[list[tuple[Annotated[float, Meta(ge=0)], Entry]], Meta(min_length=1)]


class TransferFile(Struct):
    format: str
    version: int
    remembered: Remembered
    tables: list[FiledTable]


class _Pad(PadBody, kw_only=True, rename="camel"):
    """`Pad` and `PastPad` of client/src/pad/stored.ts."""

    names: list[str]
    dealer_chosen: bool = False
    noted: _Milliseconds = 0
    ended: _Milliseconds = 0


class _Choices(Struct):
    """`Choices` of client/src/newtable/choices.ts."""

    rules: Options = {}
    pace: Pace = DEFAULT_PACE
    level: str = ""
    partner: str = ""


def read(content: bytes) -> TransferFile:
    """Checks all but whether the tables' logs can be replayed."""
    if len(content) > MAX_MEGABYTES * 2**20:
        raise PakkaError("import_too_large", megabytes=MAX_MEGABYTES)
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise PakkaError("import_unreadable", cause=str(error)[:200]) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise PakkaError("import_other_file")
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise PakkaError("import_newer")
    try:
        file = convert(document, TransferFile)
        _check(file.remembered)
    except (ValueError, RecursionError) as error:
        raise PakkaError("import_unreadable", cause=str(error)[:200]) from None
    return file


def _check(remembered: Remembered) -> None:
    """The page trusts what it has stored, so nothing that it could not use may get there."""
    to_json(remembered)
    for pad in convert(remembered.pads, list[_Pad], str_keys=True):
        score_pad(pad.request())
    for game in convert(remembered.choices, dict[str, _Choices]):
        find_game(game)
