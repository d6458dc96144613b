"""`pakka backup`."""

from typing import Annotated

import typer

from pakka.cli.database_flag import DatabaseFlag, opened_database
from pakka.cli.language import system_language
from pakka.engine.words import say


def backup(
    target: Annotated[str, typer.Argument(help="A new SQLite file, or a postgresql:// URL.")],
    db: DatabaseFlag = None,
) -> None:
    """Copy every table to a new database, even while the server runs."""
    from pakka.server.store.backup import back_up

    with opened_database(db, create=False) as database:
        print(say(system_language(), "serve.backed_up", count=back_up(database, target)))
