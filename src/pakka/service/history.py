"""A person's matches, past and present. They come from the stored summaries: no log is replayed."""

import logging
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial, reduce
from typing import Annotated, Final

from msgspec import DecodeError, Meta, convert

from pakka.bots import LEVELS
from pakka.engine.game import AnyGame, Result
from pakka.engine.registry import Part, find_game
from pakka.service.errors import Forbidden
from pakka.service.identity import ID, short_id
from pakka.service.live.table_service import TableService
from pakka.service.playing import occupants
from pakka.service.store import TableRow
from pakka.service.tables.summary import StoredFormerSeat, StoredSummary, decode_summary
from pakka.service.wire.history import Career, HistoryPage, PastMatch, UnfinishedMatch
from pakka.service.wire.public import TableSummary

logger = logging.getLogger(__name__)

PAGE: Final = 200  # tables

# Gives the kind of heavy loss that a seat had in a round, such as a Lappi, if any.
HISTORY_PART: Part[Callable[[Result, int], str | None]] = Part("history")


async def tables_of(
    service: TableService, identities: Sequence[str]
) -> AsyncIterator[tuple[TableRow, StoredSummary]]:
    """Wherever one person has ever had a seat, the latest first."""
    async for each in service.budget.sliced(summarised(await service.store.tables_of(*identities))):
        yield each


def summarised(rows: Iterable[TableRow]) -> Iterator[tuple[TableRow, StoredSummary]]:
    """One damaged summary must not hide the other tables."""
    for row in rows:
        try:
            yield row, decode_summary(row.summary)
        except DecodeError:
            logger.error("Table %s has a damaged summary, and is not listed", short_id(row.id))


async def own_tables(service: TableService, person: str) -> list[TableSummary]:
    """The tables where the person has a seat."""
    identities = await service.identities(person)
    return [
        _table_summary(row, summary, seat)
        async for row, summary in tables_of(service, identities)
        if (seat := summary.seat_of(identities)) is not None
    ]


async def unfinished(service: TableService, person: str) -> list[UnfinishedMatch]:
    """The tables where the person can play on: in their seat, or by taking it back."""
    identities, matches = await service.identities(person), []
    async for row, summary in tables_of(service, identities):
        seat, lost = summary.seat_of(identities), summary.former_seat_of(identities)
        displaced = seat is None
        if displaced and lost and lost.may_return:
            seat = lost.seat
        if seat is not None and summary.status != "over" and summary.is_listed_for(identities):
            listed = _table_summary(row, summary, seat)
            matches.append(
                UnfinishedMatch(
                    **vars(listed), displaced=displaced, one_device=summary.is_on_one_device
                )
            )
    return matches


async def past_matches(
    service: TableService, person: str, page: Annotated[int, Meta(ge=0, le=10**6)] = 0
) -> HistoryPage:
    """The matches that are over, and those that go on after they left or went out."""
    identities = await service.identities(person)
    rows = await service.store.tables_of(*identities, skip=page * PAGE, most=PAGE + 1)
    matches = [
        match
        async for each in service.budget.sliced(summarised(rows[:PAGE]))
        if (match := _past_match(*each, identities))
    ]
    return HistoryPage(matches, more=len(rows) > PAGE)


async def delete_match(service: TableService, table_id: str, person: str) -> None:
    """Only a match that nobody else has played in. Someone may sit down until the last moment."""
    identities = await service.identities(person)
    while ID.fullmatch(table_id) and (row := await service.store.row(table_id)):
        if not any(summary.belongs_to(identities) for _, summary in summarised([row])):
            raise Forbidden("shared_match")
        await service.store.delete(table_id, row.updated)
    service.cache.forget([table_id])


def _table_summary(row: TableRow, summary: StoredSummary, seat: int) -> TableSummary:
    return TableSummary(
        table=row.id,
        game=summary.game,
        rules=asdict(find_game(summary.game).rules(summary.rules)),
        status=summary.status,
        seats=occupants(summary.seats),
        seat=seat,
        ply=row.ply,
        turn=row.turn,
        round=summary.round,
        scores=summary.scores,
        winners=summary.winners,
        assisted=summary.assisted,
        updated=row.updated,
    )


def _past_match(
    row: TableRow, summary: StoredSummary, identities: Sequence[str]
) -> PastMatch | None:
    seat, running = summary.seat_of(identities), summary.status != "over"
    lost = summary.former_seat_of(identities) if seat is None else None
    if lost:
        seat = lost.seat
    if seat is None or summary.status == "lobby" or not summary.is_listed_for(identities):
        return None
    if running and (
        lost.may_return if lost else seat not in summary.out or summary.is_on_one_device
    ):
        return None
    game = find_game(summary.game)
    return PastMatch(
        table=row.id,
        share=row.share,
        game=game.name,
        rules=summary.rules,
        seats=occupants(summary.seats),
        seat=seat,
        sides=game.sides(game.rules(summary.rules)),
        scores=lost.scores if lost else summary.scores,
        rounds=summary.round - 1 if running else len(summary.results),
        running=running,
        career=_career_of_leaver(summary, lost) if lost else career(summary, seat),
        one_device=summary.is_on_one_device,
        winners=summary.winners,
        assisted=summary.assisted,
        is_own=summary.belongs_to(identities),
        updated=row.updated,
    )


def _career_of_leaver(summary: StoredSummary, lost: StoredFormerSeat) -> Career:
    if not lost.out:
        return Career("left", None, False, [], [])
    return replace(career(summary, lost.seat), unassisted=not summary.assisted)


def career(summary: StoredSummary, seat: int) -> Career:
    game = find_game(summary.game)
    rules = game.rules(summary.rules)
    results = [convert(result, game.result_type) for result in summary.results]
    state = reduce(partial(game.settle, rules), results, game.first_state(rules))
    rivals = [side for side in game.sides(rules) if seat not in side]
    opponents = [summary.seats[other] for side in rivals for other in side]
    levels = [each.bot for each in opponents if each.person is None and each.bot]
    # Someone who is out has lost, whoever wins. An older summary tells it only by its results.
    decided = summary.winners or seat in (*summary.out, *state.out)
    return Career(
        verdict="won" if seat in summary.winners else "lost" if decided else "unfinished",
        level=min(levels, key=LEVELS.index) if len(levels) == len(opponents) else None,
        unassisted=not summary.assisted
        and summary.seats[seat].bot is None
        and not summary.is_on_one_device,
        given=[loss for side in rivals for loss in heavy_losses(game, results, side[0])],
        got=heavy_losses(game, results, seat),
    )


def heavy_losses(game: AnyGame, results: list[Result], seat: int) -> list[str]:
    if not HISTORY_PART.exists(game):
        return []
    return [loss for result in results if (loss := HISTORY_PART.of(game)(result, seat))]
