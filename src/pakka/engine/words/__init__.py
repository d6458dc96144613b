"""The words of Pakka: a folder for each language, shared by the terminal and the browser.

Each game has such folders too, under its `words/`. A language's flat JSON files, here and there,
are together one catalogue. An entry is a sentence with `{parameters}`, or
`{"one": …, "other": …}`, chosen by the parameter `count`.
"""

import json
from functools import cache
from pathlib import Path
from typing import Final, TypeAlias

Message: TypeAlias = str | dict[str, str]

LANGUAGES: Final = ("en", "fi")


def catalogue_files(language: str) -> list[Path]:
    here = Path(__file__).parent
    games = here.parents[1] / "games"
    return sorted([*here.glob(f"{language}/*.json"), *games.glob(f"*/words/{language}/*.json")])


@cache
def catalogue(language: str) -> dict[str, Message]:
    entries: dict[str, Message] = {}
    for file in catalogue_files(language):
        entries |= json.loads(file.read_bytes())
    return entries


def say(language: str, key: str, /, **params: object) -> str:
    entry = catalogue(language)[key]
    if not isinstance(entry, str):
        entry = entry["one" if params["count"] == 1 else "other"]
    return entry.format_map(params)
