"""A person's past matches. They come from the stored summaries, so no log is replayed."""

from fastapi import APIRouter

from pakka.games import find_game
from pakka.history import career
from pakka.tables.store.logs import Listed, Store
from pakka.web.caller import Calling
from pakka.web.wire.history import PastMatch
from pakka.web.wire.public import Occupant

router = APIRouter()


@router.get("/history")
async def history(caller: Calling) -> list[PastMatch]:
    """The matches that are over and have a finished round, the latest first."""
    return await caller.hall.access.read(_past_matches, caller.hall.store, caller.identified())


def _past_matches(store: Store, person: str) -> list[PastMatch]:
    return [
        _past_match(listed, seat)
        for listed in store.tables_of(person)
        for seat, sitter in enumerate(listed.summary.seats)
        if sitter.person == person and listed.summary.results
    ]


def _past_match(listed: Listed, seat: int) -> PastMatch:
    summary = listed.summary
    game = find_game(summary.game)
    return PastMatch(
        table=listed.id,
        share=listed.share,
        game=game.name,
        seats=[Occupant(each.name, each.bot) for each in summary.seats],
        seat=seat,
        sides=game.sides(game.rules(summary.rules)),
        scores=summary.scores,
        rounds=len(summary.results),
        career=career(summary, seat),
        updated=listed.updated,
    )
