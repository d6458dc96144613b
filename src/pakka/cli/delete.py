"""`pakka delete`."""

from typing import Annotated

import typer

from pakka.cli.database_flag import DatabaseFlag, opened_database
from pakka.cli.language import system_language
from pakka.engine.errors import PakkaError
from pakka.engine.words import say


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
