"""`pakka backup` and `pakka delete`, and the `--db` that `pakka serve` shares with them."""

import os
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from pakka.cli.language import system_language
from pakka.engine.errors import PakkaError
from pakka.engine.words import say

if TYPE_CHECKING:
    from pakka.server.store.database import Database

DatabaseFlag = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// URL. By default $PAKKA_DB, or a file of your own.",
    ),
]


def opened_database(location: str | None, *, create: bool) -> "closing[Database]":
    from pakka.server.store.database import Database
    from pakka.server.store.opening import default_location, open_database

    location = location or os.environ.get("PAKKA_DB") or default_location()
    return closing(Database(open_database(location, create=create)))


def backup(
    target: Annotated[str, typer.Argument(help="A new SQLite file, or a postgresql:// URL.")],
    db: DatabaseFlag = None,
) -> None:
    """Copy every table to a new database, even while the server runs."""
    from pakka.server.store.backup import back_up

    with opened_database(db, create=False) as database:
        print(say(system_language(), "serve.backed_up", count=back_up(database, target)))


def delete(
    table: Annotated[str, typer.Argument(help="Its invite link, id or short code.")],
    db: DatabaseFlag = None,
) -> None:
    """Delete one table for good, with its match, names and chat."""
    from pakka.service.identity import ID, typed_code

    with opened_database(db, create=False) as database:
        in_link = ID.search(table)
        table_id = in_link[0] if in_link else database.find_code(typed_code(table))
        if table_id is None or not database.delete(table_id):
            raise PakkaError("no_table")
    print(say(system_language(), "serve.deleted", table=table_id))
