"""`--lang`, and the language that the system asks for without it."""

import locale
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

import typer

from pakka.engine.errors import unknown
from pakka.engine.words import LANGUAGES


@dataclass
class ChosenLanguage:
    """Outlives the command, so that an error is told in the language that the command chose."""

    language: str = "en"


def system_language() -> str:
    """In the order of gettext. Windows sets none of the variables, and says `Finnish_Finland`."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    asked = next(filter(None, map(os.environ.get, names)), locale.setlocale(locale.LC_CTYPE))
    codes = (_code(name) for name in asked.split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


def language_asked(arguments: Sequence[str]) -> str:
    """Before they are parsed, as help and errors in the arguments may come first."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    codes = (_code(value) for flag, value in pairwise(words) if flag == "--lang")
    return next((code for code in codes if code in LANGUAGES), system_language())


def _code(name: str) -> str:
    """`fi` from `fi_FI.UTF-8`, `fi-FI` or `Finnish_Finland.1252`."""
    language = re.split(r"[-_.@]", name.strip().lower())[0]
    return locale.normalize(language).partition("_")[0]


def _chosen(context: typer.Context, asked: str) -> str:
    language = _code(asked) if asked else system_language()
    if language not in LANGUAGES:
        raise unknown("language", asked, LANGUAGES)
    context.ensure_object(ChosenLanguage).language = language
    return language


# Its default is "", which the callback turns into the system's language.
LangFlag = Annotated[
    str,
    typer.Option(
        "--lang", metavar="|".join(LANGUAGES), callback=_chosen, is_eager=True, show_default=False
    ),
]
