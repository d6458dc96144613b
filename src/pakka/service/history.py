"""A person's past matches. They come from the stored summaries, so no log is replayed."""

from collections.abc import Callable
from functools import partial, reduce

from msgspec import convert

from pakka.bots import LEVELS
from pakka.engine.game import AnyGame, Result
from pakka.engine.registry import Part, find_game
from pakka.service.live.table_service import TableService
from pakka.service.playing import occupants, seats_of
from pakka.service.store import TableRow
from pakka.service.tables.summary import StoredSummary
from pakka.service.wire.history import Career, PastMatch

# Gives the kind of heavy loss that a seat had in a round, such as a Lappi, if any.
HISTORY_PART: Part[Callable[[Result, int], str | None]] = Part("history")


async def past_matches(service: TableService, person: str) -> list[PastMatch]:
    """The matches that are over and have a finished round, the latest first."""
    seats = seats_of(person, await service.store.tables_of(person))
    matches = (_past_match(row, summary, seat) for row, summary, seat in seats if summary.results)
    return await service.offload(lambda: list(matches))


def _past_match(row: TableRow, summary: StoredSummary, seat: int) -> PastMatch:
    game = find_game(summary.game)
    return PastMatch(
        table=row.id,
        share=row.share,
        game=game.name,
        seats=occupants(summary.seats),
        seat=seat,
        sides=game.sides(game.rules(summary.rules)),
        scores=summary.scores,
        rounds=len(summary.results),
        career=career(summary, seat),
        updated=row.updated,
    )


def career(summary: StoredSummary, seat: int) -> Career:
    game = find_game(summary.game)
    rules = game.rules(summary.rules)
    results = [convert(result, game.result_type) for result in summary.results]
    state = reduce(partial(game.settle, rules), results, game.first_state(rules))
    rivals = [side for side in game.sides(rules) if seat not in side]
    opponents = [summary.seats[other] for side in rivals for other in side]
    levels = [each.bot for each in opponents if each.person is None and each.bot]
    # Someone who is out has lost, even if they did not stay to see who won.
    decided = summary.winners or seat in state.out
    return Career(
        verdict="won" if seat in summary.winners else "lost" if decided else "unfinished",
        level=min(levels, key=LEVELS.index) if len(levels) == len(opponents) else None,
        unassisted=not summary.assisted and summary.seats[seat].bot is None,
        given=[loss for side in rivals for loss in _heavy_losses(game, results, side[0])],
        got=_heavy_losses(game, results, seat),
    )


def _heavy_losses(game: AnyGame, results: list[Result], seat: int) -> list[str]:
    if not HISTORY_PART.exists(game):
        return []
    return [loss for result in results if (loss := HISTORY_PART.of(game)(result, seat))]
