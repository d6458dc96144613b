"""Text that any console can show, and that cannot command it."""

import codecs
import io
import os
import sys
import unicodedata
from pathlib import Path
from typing import Final, NoReturn

# One character for one, so that columns stay straight.
_PLAIN: Final = dict(zip("♣♦♥♠★╭╮╰╯│─–·×●›…", "CDHS*++++|--.x#>.", strict=True))
_BIDI_CONTROLS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed, and the next file would get its number
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    codecs.register_error("pakka.plain", _ascii_fallback)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "pakka.plain"),
        (sys.stderr, "pakka.plain"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def flush_and_exit(status: int | None) -> NoReturn:
    """Python would try a broken output again on its way out, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)


def _ascii_fallback(error: UnicodeError) -> tuple[str, int]:
    """ASCII for what the console's encoding lacks: `H` for a heart, `a` for an `ä`."""
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    plain = (_PLAIN.get(char) or unicodedata.normalize("NFKD", char)[0] for char in missing)
    return "".join(char if char.isascii() else "?" for char in plain), error.end


def printable(text: str) -> str:
    """A user's text on one line, without escape codes, reversals or halves of characters."""
    return "".join(
        "?" if unicodedata.category(char) in ("Cc", "Cs") or char in _BIDI_CONTROLS else char
        for char in " ".join(part.strip() for part in text.replace("\t", " ").splitlines())
    )
