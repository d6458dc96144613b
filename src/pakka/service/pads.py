"""Counting the score pad. Nothing is stored: a request holds all that is needed."""

from functools import partial
from typing import Annotated, Any, Final

from msgspec import Meta, Raw, ValidationError, convert

from pakka.coach.pad import PAD_PART, score_sheet
from pakka.engine.dealing import checked_seat
from pakka.engine.errors import PakkaError
from pakka.engine.options import Options
from pakka.engine.registry import find_game
from pakka.service.errors import Problem, problem
from pakka.service.history import heavy_losses
from pakka.service.limits import bad_field
from pakka.service.live.table_service import TableService
from pakka.service.operations import OPERATIONS
from pakka.service.wire.learning import PadLine, PadResult, PadSheet

PAD_ROUNDS: Final = 2000  # nine players at the highest limit are out by then, a point at a time
PADS_AT_ONCE: Final = 200


def score_pad(
    game: str,
    rules: Options,
    dealer: int,
    rounds: Annotated[list[Any], Meta(max_length=PAD_ROUNDS)],
    left: dict[int, int] | None = None,
) -> PadSheet:
    """`rounds` are the game's own notes, and the rest is as `score_sheet` takes it."""
    found, left = find_game(game), left or {}
    chosen = found.rules(rules)
    try:
        notes = [convert(note, PAD_PART.of(found).note_type) for note in rounds]
    except ValidationError as error:
        raise bad_field("rounds", str(error)[:200]) from None
    for seat in left:
        checked_seat(seat, found.seats(chosen))
    sheet = score_sheet(found, chosen, dealer, notes, left)
    lines = [PadLine(r.dealer, r.result, r.state, r.went_out) for r in sheet.rounds]
    results, seats = [line.result for line in lines], range(found.seats(chosen))
    result = PadResult(
        counted=len(lines),
        sides=found.sides(chosen),
        scores=sheet.state.scores,
        went_home=sorted(left),
        heavy_losses=[len(heavy_losses(found, results, seat)) for seat in seats],
        winners=sheet.state.winners,
    )
    fault = problem(sheet.fault) if sheet.fault else None
    form = PAD_PART.of(found).form(chosen)
    return PadSheet(result, lines, fault, sheet.state.still_in, sheet.dealer, form)


async def pad_results(
    service: TableService, pads: Annotated[list[Raw], Meta(max_length=PADS_AT_ONCE)]
) -> list[PadResult | Problem]:
    """Each is a body for `score_pad`. One that cannot be counted does not stop the others."""
    return [await service.budget.run(partial(_result, pad)) for pad in pads]


def _result(pad: Raw) -> PadResult | Problem:
    try:
        return score_pad(**OPERATIONS["pad_sheet"].arguments(bytes(pad), {})).result
    except PakkaError as error:
        return problem(error)
