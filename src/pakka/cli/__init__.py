"""The `pakka` command. Each command's file imports its heavy dependencies only when it runs."""

import sys

import typer

from pakka.cli.serve import serve
from pakka.errors import PakkaError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

app.command()(serve)


@app.callback(invoke_without_command=True)
def pakka(context: typer.Context) -> None:
    """Ristiklappi and Rassi. With no command, serve the table and open the browser."""
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    try:
        app()
    except PakkaError as error:
        print(f"pakka: {error}", file=sys.stderr)
        sys.exit(2)
