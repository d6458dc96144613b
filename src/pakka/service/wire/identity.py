"""Tokens and personal links, for our own client."""

from dataclasses import dataclass
from typing import Literal


@dataclass
class Token:
    token: str


@dataclass
class LinkCheck:
    """How a link's person stands to the caller.

    They are the `same`; the caller is `new`, having never had a seat; they are `apart`, and can be
    joined; or they are `rivals`, who both have seats at some table.
    """

    relation: Literal["same", "new", "apart", "rivals"]
    name: str | None  # at the link's latest table
