"""What lists need to know of a table, stored beside its log so that they replay nothing."""

from dataclasses import asdict, dataclass
from typing import Any

from pydantic import TypeAdapter

from pakka.tables.table import Table
from pakka.tables.terms import Options, Status


@dataclass(frozen=True, slots=True)
class Sitter:
    person: str | None
    name: str | None
    bot: str | None


@dataclass(frozen=True, slots=True)
class Summary:
    """The part that changes with a round or a seat. `ply` and `turn` have columns of their own."""

    game: str
    rules: Options
    status: Status
    seats: list[Sitter]
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    assisted: bool
    results: list[dict[str, Any]]  # of each round, once the match is over


SUMMARY_JSON = TypeAdapter(Summary)


def sitters(table: Table) -> list[Sitter]:
    holders = (table.holder(number) for number in range(len(table.seats)))
    return [
        Sitter(holder.person, holder.name, seat.bot) if holder else Sitter(None, None, seat.bot)
        for holder, seat in zip(holders, table.seats, strict=True)
    ]


def summarise(table: Table) -> Summary:
    position = table.position
    results = position.results() if position and table.status == "over" else ()
    return Summary(
        game=table.game.name,
        rules=asdict(table.rules),
        status=table.status,
        seats=sitters(table),
        round=position.standing.number if position else 0,
        scores=position.standing.scores if position else (0,) * len(table.seats),
        winners=table.winners,
        assisted=table.assisted,
        results=[asdict(result) for result in results],
    )
