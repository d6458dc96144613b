"""What our own client needs before it is at a table."""

from dataclasses import dataclass

from pakka.engine.options import Option, Options
from pakka.service.pace import Pace


@dataclass
class GameSetup:
    name: str
    options: tuple[Option, ...]
    presets: dict[str, Options]  # each with every option written out
    other_names: dict[str, str]  # each with the preset that it means
    variants: dict[str, Options]  # each name with the values that make a match that game
    needs: dict[str, str]  # the options that do nothing while a switch is off, with that switch
    clashes: list[Options]  # pairs of values that cannot be played together
    levels: list[str]
    default_level: str
    parts: list[str]  # the optional parts that it has, such as "hints" and "pad"


@dataclass
class Setup:
    """The defaults and limits, so that the client repeats none of them."""

    games: list[GameSetup]
    levels: tuple[str, ...]  # of all games, the weakest first
    default_pace: Pace
    pace_factors: dict[Pace, float]  # by which to multiply the time of an animation
    name_length: int
    chat_length: int
    needs_password: bool
    public_url: str | None  # where guests reach this server, if not at the page's own address
    build: str  # changes when the client does, so that an open page knows to reload


@dataclass
class Plan:
    """What a choice of rules comes to."""

    seats: int
    sides: tuple[tuple[int, ...], ...]  # the seats that win or lose together
    minutes: int | None  # null for a game that has no estimate
    caution: str | None  # names a sentence on how these rules will play
