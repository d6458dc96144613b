"""Putki, a toy: the highest card takes the round, and a second round running counts double."""

from pakka.games.putki import rules

from pakka.engine.cards import PACK
from pakka.engine.game import Game

GAME = Game(
    name="putki",
    rules_type=rules.PutkiRules,
    state_type=rules.PutkiState,
    result_type=rules.PutkiResult,
    view_type=rules.PutkiView,
    points_win=True,
    sides=lambda _rules: ((0,), (1,), (2,)),
    pack=lambda _rules: PACK,
    deal=rules.deal,
    view=rules.view,
    settle=rules.settle,
    word_moves=(rules.PASS,),
)
