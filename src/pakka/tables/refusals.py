"""The kinds of "no" that a table gives. Any other `PakkaError` means that the input is wrong."""

from pakka.errors import PakkaError


class Unidentified(PakkaError):
    """The token is missing or is not ours."""


class Forbidden(PakkaError):
    """This person may not do that."""


class NotFound(PakkaError):
    """There is no such table."""


class Conflict(PakkaError):
    """It cannot be done as the table now stands."""


class TooMany(PakkaError):
    """A limit was reached."""


class Unavailable(PakkaError):
    """The database cannot be read or written."""
