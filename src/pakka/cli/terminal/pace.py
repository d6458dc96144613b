"""How long the table waits, so that a person can follow it."""

from typing import Final

# In seconds, at the normal pace.
AFTER_MOVE: Final = 0.6
AFTER_TRICK: Final = 1.5  # T3

PACES: Final = {"slow": 1.7, "normal": 1.0, "fast": 0.4, "instant": 0.0}
