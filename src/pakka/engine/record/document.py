"""From a file's bytes to JSON values, forgiving what editors and typing do to them."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any, Final, NoReturn

from pakka.engine.errors import InvalidRecord, quoted
from pakka.engine.record.model import MAX_BYTES, MAX_DEPTH, MAX_DIGITS, MAX_MEGABYTES
from pakka.engine.record.writing import escape_surrogates

_ENCODINGS: Final = ["utf_8", "cp1252"] + [
    f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")
]
_PADDING: Final = "\ufeff\x00\x1a"  # a BOM, a crash's zeros, and the end-of-file mark of DOS
_TYPO: Final = re.compile(
    r"""(?P<string>"(?:[^"\\]++|\\.)*+"?)
      | (?P<literal>true|false|null)
      | (?<![\[{,]),(?=\s*+[\]}])     # a comma after the last item
      | [^\S \t\r\n] | [\u200b\ufeff]  # white space that JSON does not know
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_LAST_TOKEN: Final = re.compile(r"[\w.+\\-]*+\s*+")


def parse(source: str | bytes) -> dict[str, object]:
    if len(source) > MAX_BYTES:
        raise InvalidRecord("record_too_large", megabytes=MAX_MEGABYTES)
    text = escape_surrogates(source) if isinstance(source, str) else _decoded(source)
    text = text.rstrip().strip(_PADDING)
    if not text:
        raise InvalidRecord("record_empty")
    if not text.lstrip().startswith("{"):
        raise InvalidRecord("record_bad_start", text=_excerpt(text.lstrip(), 0))
    try:
        document: dict[str, object] = _loads(text)
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None
    except RecursionError:
        raise InvalidRecord("record_too_deep", depth=MAX_DEPTH) from None
    _check_depth(document)
    return document


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and most programs read no file

    # Of the encodings that fit the whole file, the library picks by how readable a sample is.
    # The sample is the opening, which is plain JSON: an unusual name would mislead it.
    text = from_bytes(
        data, steps=1, chunk_size=12, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if text is None:
        raise InvalidRecord("record_not_text")
    return str(text)


def _loads(text: str) -> Any:
    decoder = json.JSONDecoder(
        object_pairs_hook=unique_fields,
        parse_int=_integer,
        parse_float=_float,
        parse_constant=_bad_number,
        strict=False,  # a deck may be wrapped over several lines
    )
    try:
        return decoder.decode(text)
    except json.JSONDecodeError:
        return decoder.decode(_TYPO.sub(_corrected, text))


def _corrected(typo: re.Match[str]) -> str:
    """The correction is as long as the typo, so that an error keeps its line and column."""
    return typo["string"] or (typo["literal"] or " ").lower()


def _syntax_error(error: json.JSONDecodeError) -> InvalidRecord:
    if error.msg == "Extra data":
        return InvalidRecord("text_after_record", line=error.lineno, column=error.colno)
    if error.msg.startswith("Unterminated") or _LAST_TOKEN.fullmatch(error.doc, error.pos):
        return InvalidRecord("record_cut", line=error.doc.count("\n") + 1)
    near = _excerpt(error.doc, error.pos)
    return InvalidRecord("not_json", line=error.lineno, column=error.colno, text=near)


def _excerpt(text: str, start: int) -> str:
    return quoted(text[start : start + 20].partition("\n")[0].strip())


def unique_fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Refuse a field that is given twice, since JSON readers differ on which value wins."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise InvalidRecord("repeated_field", name=quoted(name))
    return fields


def _integer(text: str) -> int:
    return int(text) if len(text.lstrip("-")) <= MAX_DIGITS else _bad_number(text)


def _float(text: str) -> float:
    return number if math.isfinite(number := float(text)) else _bad_number(text)


def _bad_number(text: str) -> NoReturn:
    raise InvalidRecord("unusable_number", text=quoted(text))


def _check_depth(document: dict[str, object]) -> None:
    level: list[dict[str, object] | list[object]] = [document]
    for _ in range(MAX_DEPTH):
        level = [item for each in level for item in _items(each) if isinstance(item, dict | list)]
    if level:
        raise InvalidRecord("record_too_deep", depth=MAX_DEPTH)


def _items(container: dict[str, object] | list[object]) -> Iterable[object]:
    return container.values() if isinstance(container, dict) else container
