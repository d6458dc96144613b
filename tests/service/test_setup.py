from contextlib import nullcontext
from itertools import product

import pytest

from pakka.engine.errors import PakkaError
from pakka.engine.registry import GAMES
from pakka.service import setup

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
async def test_the_clashes_that_forms_are_told_of_cover_every_mix_that_is_refused(game):
    options = [each for each in game.rules_type.options() if len(each.values()) <= setup.FEW_VALUES]
    clashes = setup.clashes(game)
    assert clashes
    for values in product(*(each.values() for each in options)):
        rules = {option.name: value for option, value in zip(options, values, strict=True)}
        known = any(clash.items() <= rules.items() for clash in clashes)
        with pytest.raises(PakkaError) if known else nullcontext():
            game.rules(rules)


@pytest.mark.parametrize(
    ("rules", "caution"),
    [
        ({"players": 7}, None),
        ({"players": 8}, "one_swap"),
        ({"players": 8, "jokers": 1}, "no_swaps"),
        ({"players": 9}, "no_swaps"),
        ({"players": 7, "cards": 7}, "no_swaps"),
        ({"players": 9, "swaps": False}, None),
    ],
)
async def test_r5_a_plan_says_when_the_stock_leaves_few_swaps(rules, caution):
    assert setup.plan("rassi", rules, "normal", 1).caution == caution
