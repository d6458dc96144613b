"""The values that people give to a table, with their limits."""

import re
import unicodedata
from typing import Final, Literal, TypeAlias

from pakka.engine.errors import PakkaError

BODY_KILOBYTES: Final = 16  # of a request, unless its operation allows more
NAME_LENGTH: Final = 24
CHAT_LENGTH: Final = 200
WATCHERS: Final = 50  # named people without a seat, at one table
UNNAMED_CLAIMS: Final = 20  # more people who ask for their own seat; the oldest makes way
RECENTLY_LEFT: Final = 10  # people whom the host can still remove
JOINED_TOKENS: Final = 50  # of one person
ALL_TOKENS: Final = 500  # of one person, with those that have been signed out
CHAT_SHOWN: Final = 30  # the latest lines
CHAT_LINES: Final = 5000  # at one table
LOG_ENTRIES: Final = 30_000  # at one table; the longest rules take about a third of that
CLOCK_SECONDS: Final = range(5, 601)  # for a turn

# Seconds without a change, after which a lobby is deleted and a short code stops working.
LOBBY_LIFE: Final = 14 * 24 * 3600
CODE_LIFE: Final = LOBBY_LIFE
# Seconds of absence, after which others may give a person's seat away, or act as host for them.
GONE_AFTER: Final = 120.0
STALLED_AFTER: Final = 120.0  # seconds without a move, after which a bot may play for anyone
UNDO_WAIT: Final = 60.0  # seconds for which a request to take a move back waits for its answers
CLAIM_LIFE: Final = 600.0  # seconds for which a request for a seat waits for its answer

Reaction: TypeAlias = Literal["good", "laugh", "wow", "ouch", "thinking", "sauna"]

# Bidirectional overrides would turn the text around a name backwards.
_OVERRIDES: Final = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


# Characters that draw nothing, though Unicode files them as letters, marks or symbols.
_BLANKS: Final = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0000-\U000e0fff]"
)


def bad_field(field: str, cause: str) -> PakkaError:
    return PakkaError("bad_request", field=field, cause=cause)


def one_line(text: str, field: str = "name", longest: int = NAME_LENGTH) -> str:
    """The text as it was typed, less control characters and extra white space."""
    if len(text) > longest:
        raise bad_field(field, f"it is longer than {longest} characters")
    spaced = " ".join(text.split())
    kept = "".join(
        char
        for char in unicodedata.normalize("NFC", spaced)
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _OVERRIDES
    ).strip()
    if not visible_form(kept):
        raise bad_field(field, "it is blank")
    return kept


def visible_form(text: str) -> str:
    """The same for texts that a reader cannot tell apart, and empty for one that shows nothing."""
    drawn = _BLANKS.sub("", "".join(char for char in text if unicodedata.category(char) != "Cf"))
    return " ".join(unicodedata.normalize("NFKC", drawn).lower().split())
