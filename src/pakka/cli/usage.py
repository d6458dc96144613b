"""`--help` and the errors of a command line, in the user's language. Typer has only English.

The catalogues have `help.COMMAND` for each command. A parameter's words are at
`help.COMMAND.PARAMETER`, or at `help.any.PARAMETER` where several commands share them.
"""

import re
from typing import Any, Final

import typer
from typer.core import TyperCommand, TyperGroup

from pakka.cli.language import ChosenLanguage
from pakka.cli.rule_flags import GAME_NAMES
from pakka.engine.words import catalogue, say

# Typer's sentences, and the key of our own for each. Its exceptions' classes are private.
_ERRORS: Final = {
    r"No such command (?P<name>.*)\. Did you mean (?P<near>.*)\?": "usage.misspelt_command",
    r"No such command (?P<name>.*)\.": "usage.unknown_command",
    r"No such option: (?P<name>.*) \(Possible options: (?P<near>.*)\)": "usage.misspelt_flag",
    r"No such option: (?P<name>.*)": "usage.unknown_flag",
    r"Option (?P<name>.*) requires an argument\.": "usage.value_needed",
    r"Option (?P<name>.*) does not take a value\.": "usage.no_value",
    r"Missing argument (?P<name>.*)\.": "usage.missing",
    r"Got unexpected extra argument\S* \((?P<name>.*)\)": "usage.extra",
    r"Invalid value for (?P<name>.*): .* valid integer.*": "usage.not_whole",
    r"Invalid value for (?P<name>.*): .* less than or equal to (?P<most>.*)": "usage.too_high",
    r"Invalid value for (?P<name>.*): .* greater than or equal to (?P<least>.*)": "usage.too_low",
    r"Invalid value for .*: Path (?P<name>.*) is not readable\.": "usage.unreadable",
}


def usage_error(error: typer.TyperException, language: str) -> str:
    english = error.format_message()
    for pattern, key in _ERRORS.items():
        if found := re.fullmatch(pattern, english, re.DOTALL):
            return say(language, key, **found.groupdict())
    return english


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        language = _write_help(self, ctx, formatter)
        with formatter.section(say(language, "usage.commands")):
            summaries = (say(language, f"help.{name}").partition("\n")[0] for name in self.commands)
            formatter.write_dl(list(zip(self.commands, summaries, strict=True)))


def _write_help(command: TyperCommand | TyperGroup, context: Any, formatter: Any) -> str:
    """Gives the language that it wrote in."""
    language, name = context.ensure_object(ChosenLanguage).language, command.name or "pakka"
    rows: dict[str, list[tuple[str, str]]] = {"argument": [], "option": []}
    for each in command.get_params(context):
        key = f"help.{name}.{each.name}"
        key = key if key in catalogue(language) else f"help.any.{each.name}"
        words = say(language, key, games=GAME_NAMES, default=each.default)
        rows[each.param_type_name].append((_spelling(each), words))
    pieces = [spelling for spelling, _ in rows["argument"]]
    pieces = [say(language, "usage.any_command")] if isinstance(command, TyperGroup) else pieces
    usage = " ".join([*pieces, say(language, "usage.any_flags")])
    formatter.write_usage(context.command_path, usage, prefix=f"{say(language, 'usage.title')}: ")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(say(language, f"help.{name}"))
    for kind, key in (("argument", "usage.arguments"), ("option", "usage.flags")):
        if rows[kind]:
            with formatter.section(say(language, key)):
                formatter.write_dl(rows[kind])
    return str(language)


def _spelling(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.metavar if parameter.required else f"[{parameter.metavar}]")
    return f"{', '.join(parameter.opts)} {parameter.metavar or ''}".rstrip()
