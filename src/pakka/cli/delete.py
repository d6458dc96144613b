"""`pakka delete`."""

from typing import Annotated

import typer

from pakka.cli.database_flag import DatabaseFlag, opened_store
from pakka.cli.language import system_language
from pakka.errors import PakkaError
from pakka.locales import say


def delete(
    table: Annotated[str, typer.Argument(help="Its invite link, id or short code.")],
    db: DatabaseFlag = None,
) -> None:
    """Delete one table for good, with its match, names and chat."""
    from pakka.tables.identity import ID, typed_code

    with opened_store(db, create=False) as store:
        in_link = ID.search(table)
        table_id = in_link[0] if in_link else store.find_code(typed_code(table))
        if table_id is None or not store.delete(table_id):
            raise PakkaError("no_table")
    print(say(system_language(), "serve.deleted", table=table_id))
