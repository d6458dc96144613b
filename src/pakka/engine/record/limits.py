"""The most that a record may hold. Each is far above any real match."""

from typing import Final

MAX_MEGABYTES: Final = 8
MAX_BYTES: Final = MAX_MEGABYTES * 1_000_000
MAX_ROUNDS: Final = 10_000
MAX_DEPTH: Final = 32  # lists and objects inside one another
MAX_DIGITS: Final = 300  # of a whole number; any JSON reader can still hold it as a float
