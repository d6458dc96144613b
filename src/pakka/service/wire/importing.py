"""Importing a backup into a device, for our own client."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

# The device had it already, lacked it, had less of it, or has it gone another way and keeps both.
Merge: TypeAlias = Literal["known", "new", "further", "two_ways"]


@dataclass
class Imported:
    merge: Merge
