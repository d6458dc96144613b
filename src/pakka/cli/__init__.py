"""The `pakka` command. Each command's file imports its heavy dependencies only when it runs."""

import sys
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from pakka.cli.arena import arena
from pakka.cli.database import backup, delete, tables
from pakka.cli.language import ChosenLanguage, language_asked
from pakka.cli.play import play
from pakka.cli.printing import replay, rules
from pakka.cli.review import review
from pakka.cli.serve import serve
from pakka.cli.sit import sit
from pakka.cli.site import site
from pakka.cli.streams import flush_and_exit, prepare_streams, printable
from pakka.cli.train import train
from pakka.cli.usage import Command, Group, usage_error
from pakka.engine.errors import PakkaError

# Help is plain text: importing Rich would double the time that `--help` takes.
app = typer.Typer(
    name="pakka",
    cls=Group,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for command in (
    serve,
    site,
    play,
    replay,
    review,
    rules,
    tables,
    backup,
    delete,
    arena,
    sit,
    train,
):
    app.command(cls=Command)(command)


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
        typer.Option("--version", callback=show_version, is_eager=True),
    ] = False,
) -> None:
    if context.invoked_subcommand is None:
        serve()


def main() -> NoReturn:
    prepare_streams()
    chosen = ChosenLanguage(language_asked(sys.argv))
    try:
        status = app(prog_name="pakka", standalone_mode=False, obj=chosen)
        sys.stdout.flush()
    except PakkaError as error:
        refuse(error.message(chosen.language))
    except typer.TyperException as error:
        refuse(usage_error(error, chosen.language))
    except typer.Abort:
        status = 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            refuse(str(error))
        status = 1
    flush_and_exit(status)


def refuse(cause: str) -> NoReturn:
    with suppress(OSError):
        print(f"pakka: {printable(cause)}", file=sys.stderr)
    flush_and_exit(2)
