"""Errors are codes with parameters. The catalogues hold their sentences, under `error.CODE`."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Final, TypeAlias

from pakka.engine.words import say

Params: TypeAlias = dict[str, str | int]

MIN_SIMILARITY: Final = 0.7  # enough for "hrad" to be a misprint of "hard", and not for "wizard"


class PakkaError(ValueError):
    """Something that a user asked for and cannot have."""

    def __init__(self, code: str, /, **params: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.params: Params = params

    def message(self, language: str) -> str:
        return say(language, f"error.{self.code}", **self.params)

    def __str__(self) -> str:
        return self.message("en")


class IllegalMove(PakkaError):
    """A move that the rules refuse. `code` names the reason and `params` the details."""

    __module__ = "pakka"  # its public name, for tracebacks and pickles


class InvalidRecord(PakkaError):
    """A record that cannot be read or replayed. `params` has the `round` and `move`, if any."""

    __module__ = "pakka"
    cause: PakkaError | None = None

    @classmethod
    def at(cls, cause: PakkaError, **place: str | int) -> "InvalidRecord":
        """`cause`, found in a record; rounds and moves count from 1."""
        error = cls(cause.code, **(cause.params | place))
        error.cause = cause
        return error

    def message(self, language: str) -> str:
        if self.cause is None:
            return super().message(language)
        parts = ("played", "move", "round")
        place = next((part for part in parts if part in self.params), "record")
        params: Params = {**self.params, "cause": self.cause.message(language)}
        return say(language, f"error.in_{place}", **params)


def quoted(value: object) -> str:
    """A user's value, short and on one line, for an error message."""
    text = " ".join(repr(value).splitlines())
    return text if len(text) <= 40 else f"{text[:39]}…"


def unknown(kind: str, name: object, known: Iterable[str]) -> PakkaError:
    """The error for a name that is not among `known`, with the nearest one if it is a misprint."""
    choices = list(known)
    if near := get_close_matches(str(name)[:40].lower(), choices, n=1, cutoff=MIN_SIMILARITY):
        return PakkaError(f"misspelt_{kind}", name=quoted(name), suggestion=near[0])
    return PakkaError(f"unknown_{kind}", name=quoted(name), choices=", ".join(choices))
