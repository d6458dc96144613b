"""`pakka tables`, `backup` and `delete`, and the `--db` that `pakka serve` shares with them."""

import json
import os
import time
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from pakka.cli.language import system_language
from pakka.cli.streams import printable
from pakka.engine.errors import PakkaError
from pakka.engine.words import say

if TYPE_CHECKING:
    from pakka.server.store.database import Database

DAY: Final = 24 * 3600
ERASING_WAIT: Final = 3.0  # seconds; moves wait meanwhile, and must stay within their deadline

DatabaseFlag = Annotated[str | None, typer.Option("--db", metavar="PATH_OR_URL")]


def opened_database(location: str | None, *, create: bool) -> "closing[Database]":
    from pakka.server.store.database import Database
    from pakka.server.store.opening import default_location, open_database

    location = location or os.environ.get("PAKKA_DB") or default_location()
    return closing(Database(open_database(location, create=create)))


def tables(
    db: DatabaseFlag = None, as_json: Annotated[bool, typer.Option("--json")] = False
) -> None:
    from pakka.service.history import summarised

    with opened_database(db, create=False) as database:
        found = [
            {
                "table": row.id,
                "game": summary.game,
                "status": summary.status,
                "round": summary.round,
                "updated": row.updated,
                "players": [seat.name for seat in summary.seats if seat.name],
            }
            for row, summary in summarised(database.all_tables())
        ]
    if as_json:
        print(json.dumps(found, indent=1))
    else:
        language = system_language()
        print(
            "\n".join(_line(language, **each) for each in found) or say(language, "serve.no_tables")
        )


def _line(language: str, **table: Any) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(table["updated"]))
    status, names = say(language, f"serve.status.{table['status']}"), ", ".join(table["players"])
    return f"{table['table']}  {when}  {table['game']:11}  {status:9}  {printable(names)}".rstrip()


def backup(
    target: Annotated[str, typer.Argument(metavar="TARGET")], db: DatabaseFlag = None
) -> None:
    from pakka.server.store.backup import back_up, dated_place

    with opened_database(db, create=False) as database:
        target = dated_place(target)
        count = back_up(database, target)
    shown = "PostgreSQL" if "://" in target else printable(target)  # a URL may hold a password
    print(say(system_language(), "serve.backed_up", count=count, database=shown))


def delete(
    table: Annotated[str | None, typer.Argument(metavar="TABLE")] = None,
    older_than: Annotated[int | None, typer.Option(min=0, max=10**6, metavar="DAYS")] = None,
    db: DatabaseFlag = None,
) -> None:
    if (table is None) == (older_than is None):
        raise PakkaError("delete_what")
    language = system_language()
    with opened_database(db, create=False) as database:
        if older_than is None:
            for table_id in _delete_series(database, table or ""):
                print(say(language, "serve.deleted", table=table_id))
        else:
            print(say(language, "serve.deleted_old", count=_delete_finished(database, older_than)))
        database.rewrite_files()
        if not database.erase_deleted(ERASING_WAIT):
            print(say(language, "serve.not_erased"))


def _delete_series(database: "Database", named: str) -> list[str]:
    """A rematch has the same names, and its table leads to it, so they all go together."""
    from pakka.service.identity import ID, typed_code

    in_link = ID.search(named)
    table_id = in_link[0] if in_link else database.find_code(typed_code(named))
    deleted = list(filter(database.delete, database.series_of(table_id))) if table_id else []
    if not deleted:
        raise PakkaError("no_table")
    return deleted


def _delete_finished(database: "Database", days: int) -> int:
    """One at a time, so that a running server's moves get in between."""
    from pakka.service.history import summarised

    since = time.time() - days * DAY
    old = summarised(database.all_tables(since))
    return sum(database.delete(row.id, since) for row, summary in old if summary.status == "over")
