"""The values that people give to a table, with their limits."""

import unicodedata
from typing import Final, Literal, TypeAlias

from pakka.engine.errors import PakkaError

NAME_LENGTH: Final = 24
CHAT_LENGTH: Final = 200
WATCHERS: Final = 50  # named people without a seat, at one table
CHAT_SHOWN: Final = 30  # the latest lines
CHAT_LINES: Final = 5000  # at one table
CLOCK_SECONDS: Final = range(5, 601)  # for a turn

# Seconds without a change, after which a lobby is deleted and a short code stops working.
LOBBY_LIFE: Final = 24 * 3600
CODE_LIFE: Final = 7 * 24 * 3600

Reaction: TypeAlias = Literal["good", "laugh", "wow", "ouch", "thinking", "sauna"]

# Bidirectional overrides would turn the text around a name backwards.
_OVERRIDES: Final = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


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
    if all(unicodedata.category(char) in ("Cf", "Zs") for char in kept):
        raise bad_field(field, "it is blank")
    return kept
