"""`--db`, which the host's commands take."""

import os
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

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
