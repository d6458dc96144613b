"""Exporting and importing all that a device holds, for our own client."""

from dataclasses import dataclass


@dataclass
class Remembered:
    """What the page keeps for itself, apart from tokens and the server's password."""

    name: str
    switches: dict[str, bool]
    choices: dict[str, dict[str, object]]  # for a new table, by game
    lessons: list[str]
    pads: list[dict[str, object]]


@dataclass
class Imported:
    matches: int  # that were new to the device, or further on in the file
    remembered: Remembered
