"""`--db`, which the host's commands take."""

import os
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from pakka.tables.store.logs import Store

DatabaseFlag = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// URL. By default $PAKKA_DB, or a file of your own.",
    ),
]


def opened_store(location: str | None, *, create: bool) -> "closing[Store]":
    from pakka.tables.store.database import default_location, open_database
    from pakka.tables.store.logs import Store

    location = location or os.environ.get("PAKKA_DB") or default_location()
    return closing(Store(open_database(location, create=create)))
