"""The words of Pakka: a folder for each language, shared by the terminal and the browser.

Each folder holds flat JSON files, which together are one catalogue. An entry is a sentence with
`{parameters}`, or `{"one": …, "other": …}`, chosen by the parameter `count`.
"""

import json
from functools import cache
from pathlib import Path
from typing import Final, TypeAlias

Entry: TypeAlias = str | dict[str, str]

LANGUAGES: Final = ("en", "fi")


@cache
def catalogue(language: str) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for file in sorted((Path(__file__).parent / language).glob("*.json")):
        entries |= json.loads(file.read_bytes())
    return entries


def say(language: str, key: str, /, **params: object) -> str:
    entry = catalogue(language)[key]
    if not isinstance(entry, str):
        entry = entry["one" if params["count"] == 1 else "other"]
    return entry.format_map(params)
