"""The score pad. Nothing is stored: the browser sends all its rounds each time."""

from typing import Final

from pakka.coach.pad import score_sheet
from pakka.engine.registry import find_game
from pakka.service.errors import problem
from pakka.service.limits import bad_field
from pakka.service.wire.pad import PadLine, PadRequest, PadSheet

MAX_ROUNDS: Final = 2000  # nine players at the highest limit are out by then, a point at a time


def score(body: PadRequest) -> PadSheet:
    if len(body.rounds) > MAX_ROUNDS:
        raise bad_field("rounds", f"there are more than {MAX_ROUNDS}")
    game = find_game(body.game)
    rules = game.rules(body.rules)
    sheet = score_sheet(game, rules, body.dealer, body.rounds)
    lines, were_out = [], 0
    for dealer, result, state in sheet.rounds:
        lines.append(PadLine(dealer, result, state.scores, state.out[were_out:]))
        were_out = len(state.out)
    return PadSheet(
        lines=lines,
        fault=problem(sheet.fault) if sheet.fault else None,
        sides=game.sides(rules),
        scores=sheet.state.scores,
        still_in=sheet.state.still_in,
        winners=sheet.state.winners,
        dealer=sheet.dealer,
    )
