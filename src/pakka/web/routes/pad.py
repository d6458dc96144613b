"""The score pad. Nothing is stored."""

from fastapi import APIRouter

from pakka.games import find_game
from pakka.pad import tally
from pakka.web.problems import problem
from pakka.web.wire.pad import PadLine, PadRequest, PadSheet

router = APIRouter()


@router.post("/pad")
async def score(body: PadRequest) -> PadSheet:
    game = find_game(body.game)
    rules = game.rules(body.rules)
    lines, scores, dealer, fault = tally(game, rules, body.dealer, body.rounds)
    return PadSheet(
        lines=[PadLine(*line) for line in lines],
        fault=problem(fault) if fault else None,
        sides=game.sides(rules),
        scores=scores,
        still_in=game.still_in(rules, scores),
        winners=game.winners(rules, scores),
        dealer=dealer,
    )
