"""The `pakka` command. Each command's file imports its heavy dependencies only when it runs."""

import os
import sys
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from pakka.cli.arena import arena
from pakka.cli.database import backup, delete
from pakka.cli.language import ChosenLanguage, system_language
from pakka.cli.play import play
from pakka.cli.printing import replay, review, rules
from pakka.cli.serve import serve
from pakka.cli.site import site
from pakka.cli.streams import prepare_streams, printable
from pakka.cli.train import train
from pakka.engine.errors import PakkaError

# Help is plain text: importing Rich would double the time that `--help` takes.
app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for command in (serve, site, play, replay, review, rules, backup, delete, arena, train):
    app.command()(command)


def show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import PackageNotFoundError, version

        try:
            print(f"pakka {version('pakka')}")
        except PackageNotFoundError:
            print("pakka (not installed)")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def pakka(
    context: typer.Context,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Ristiklappi and Rassi. With no command, serve the table and open the browser."""
    if context.invoked_subcommand is None:
        serve()


def main() -> NoReturn:
    prepare_streams()
    chosen = ChosenLanguage(system_language())
    try:
        status = app(prog_name="pakka", standalone_mode=False, obj=chosen)
        sys.stdout.flush()
    except PakkaError as error:
        refuse(error.message(chosen.language))
    except typer.TyperException as error:
        refuse(error.format_message())
    except typer.Abort:
        status = 1
    except OSError as error:
        # If it was the output that failed, Python would try again on its way out, and complain.
        with suppress(OSError):
            sys.stdout.flush()
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            refuse(str(error))
        status = 1
    sys.exit(status)


def refuse(cause: str) -> NoReturn:
    print(f"pakka: {printable(cause)}", file=sys.stderr)
    sys.exit(2)
