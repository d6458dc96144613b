"""The service's kinds of refusal. Any other `PakkaError` means that the input is wrong."""

import logging
from dataclasses import dataclass

from pakka.engine.errors import PakkaError, Params

logger = logging.getLogger(__name__)


class Unidentified(PakkaError):
    """The token is missing or is not ours."""


class Forbidden(PakkaError):
    """This person may not do that."""


class NotFound(PakkaError):
    """There is no such table."""


class Conflict(PakkaError):
    """It cannot be done as the table now stands."""


class Damaged(PakkaError):
    """A table's log cannot be read from some entry on."""


class TooMany(PakkaError):
    """A limit was reached."""


class Unavailable(PakkaError):
    """The database cannot be read or written."""


@dataclass
class Problem:
    """An error as a client gets it. Its sentence is in the catalogues, under `error.CODE`."""

    code: str
    params: Params
    message: str


def problem(error: PakkaError) -> Problem:
    if isinstance(error, Unavailable):
        logger.warning("%s", error)  # the cause names the database, which is the host's business
        error = PakkaError("unavailable")
    params = {k: _writable(v) if isinstance(v, str) else v for k, v in error.params.items()}
    return Problem(error.code, params, _writable(str(error)))


def _writable(text: str) -> str:
    """A lone surrogate from a user's JSON cannot be written as UTF-8."""
    return text.encode(errors="replace").decode()
