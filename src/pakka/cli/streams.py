"""Text that any console can show, and that cannot command it."""

import codecs
import io
import sys
import unicodedata
from typing import Final

# One character for one, so that columns stay straight.
_PLAIN: Final = dict(zip("♣♦♥♠★╭╮╰╯│─–·×●›…", "CDHS*++++|--.x#>.", strict=True))
_BIDI_CONTROLS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def prepare_streams() -> None:
    sys.stdin = sys.stdin or io.StringIO()  # a closed input is an empty one
    codecs.register_error("pakka.plain", _ascii_fallback)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "pakka.plain"),
        (sys.stderr, "pakka.plain"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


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
