"""The values that people give to a table, with their limits."""

import unicodedata
from typing import Annotated, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictBool, StrictInt

NAME_LENGTH: Final = 24
CHAT_LENGTH: Final = 200
WATCHERS: Final = 50  # named people without a seat, at one table
CHAT_SHOWN: Final = 30  # the latest lines
CHAT_LINES: Final = 5000  # at one table

# Seconds without a change, after which a lobby is deleted and a short code stops working.
LOBBY_LIFE: Final = 24 * 3600
CODE_LIFE: Final = 7 * 24 * 3600

# Bidirectional overrides would turn the text around a name backwards.
_OVERRIDES: Final = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def one_line(text: str) -> str:
    """The text as it was typed, less control characters and extra white space."""
    spaced = " ".join(text.split())
    kept = "".join(
        char
        for char in unicodedata.normalize("NFC", spaced)
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _OVERRIDES
    ).strip()
    if all(unicodedata.category(char) in ("Cf", "Zs") for char in kept):
        raise ValueError("it is blank")
    return kept


Name: TypeAlias = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(one_line)]
ChatText: TypeAlias = Annotated[str, Field(max_length=CHAT_LENGTH), AfterValidator(one_line)]
Options: TypeAlias = dict[str, StrictInt | StrictBool]
Pace: TypeAlias = Literal["slow", "normal", "fast", "instant"]
Clock: TypeAlias = Annotated[int, Field(ge=5, le=600)]  # seconds for a turn
Reaction: TypeAlias = Literal["good", "laugh", "wow", "ouch", "thinking", "sauna"]
Status: TypeAlias = Literal["lobby", "playing", "over"]

DEFAULT_PACE: Final[Pace] = "normal"
