"""The events that only Ristiklappi has."""

from dataclasses import dataclass
from typing import Literal

from pakka.engine.cards import Card
from pakka.games.ristiklappi.rules.bars import Bar


@dataclass(frozen=True, slots=True)
class TurnedUp:
    """K8: `stock` turned up a barred card, which went into the player's hand."""

    seat: int
    card: Card
    reason: Bar
    trick: int  # how many tricks had been finished
    type: Literal["turned_up"] = "turned_up"


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    type: Literal["drew"] = "drew"


@dataclass(frozen=True, slots=True)
class Dirtied:
    team: int
    type: Literal["dirtied"] = "dirtied"


@dataclass(frozen=True, slots=True)
class Cleaned:
    team: int
    type: Literal["cleaned"] = "cleaned"
