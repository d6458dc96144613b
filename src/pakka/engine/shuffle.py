"""Decks from a seed. A hash draws them, so that one deck says nothing about the next."""

import secrets
from hashlib import shake_256
from operator import index
from struct import unpack

from pakka.engine.cards import Cards
from pakka.engine.errors import PakkaError, quoted


def seed_or_secret(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(256)
    try:
        return index(seed)
    except TypeError:
        raise PakkaError("bad_seed", value=quoted(seed)) from None


def draws(seed: int, purpose: str, count: int) -> tuple[int, ...]:
    """`count` 64-bit numbers, the same on every platform and version of Python."""
    return unpack(f"<{count}Q", shake_256(f"{seed:x} {purpose}".encode()).digest(8 * count))


def shuffled(pack: Cards, seed: int, number: int) -> Cards:
    """The deck of round `number`: the pack, sorted by a random key for each card."""
    keys = dict(zip(pack, draws(seed, f"deck {number}", len(pack)), strict=True))
    return tuple(sorted(pack, key=keys.__getitem__))


def first_dealer(seats: int, seed: int) -> int:
    """G2: the first dealer is random."""
    return draws(seed, "dealer", 1)[0] % seats
