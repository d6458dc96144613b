"""The two rules that bar a card. Both rest on played cards alone, so every seat can apply them."""

from typing import Literal, TypeAlias

from pakka.engine.cards import KING
from pakka.games.ristiklappi.rules.options import TRICKS, RistiklappiRules
from pakka.games.ristiklappi.rules.trick import RistiklappiTrick, led

Bar: TypeAlias = Literal["lead_limit", "fourth_king"]


def repeated_lead(tricks: tuple[RistiklappiTrick, ...], seat: int) -> int | None:
    """K6: the rank that `seat` led to each of the last three tricks. The last trick is exempt."""
    if not 3 <= len(tricks) < TRICKS - 1:
        return None
    a, b, c = tricks[-3:]
    if a.leader == b.leader == c.leader == seat and led(a) == led(b) == led(c):
        return led(a)
    return None


def barred_ranks(
    rules: RistiklappiRules,
    tricks: tuple[RistiklappiTrick, ...],
    trick: RistiklappiTrick,
    kings: int,
) -> dict[int, Bar]:
    """The ranks that the next player may not add to `trick`, after `kings` kings in all."""
    bars: dict[int, Bar] = {}
    if kings == 3 and not trick.late and rules.queens:  # K7, K15: the last king must come late
        bars[KING] = "fourth_king"
    if not trick.cards and (rank := repeated_lead(tricks, trick.leader)):
        bars[rank] = "lead_limit"
    return bars
