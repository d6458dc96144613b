"""Ristiklappi: two teams, matching ranks and dirty queens."""

from pakka.engine.cards import PACK, STOCK
from pakka.engine.game import Game
from pakka.engine.state import MatchState
from pakka.games.ristiklappi.rules.events import Cleaned, Dirtied, Drew, TurnedUp
from pakka.games.ristiklappi.rules.options import PRESETS, TEAMS, RistiklappiRules, usual_length
from pakka.games.ristiklappi.rules.round import deal
from pakka.games.ristiklappi.rules.scoring import RistiklappiResult, settle
from pakka.games.ristiklappi.rules.view import RistiklappiView, view

GAME = Game(
    name="ristiklappi",
    rules_type=RistiklappiRules,
    state_type=MatchState,
    result_type=RistiklappiResult,
    view_type=RistiklappiView,
    points_win=True,
    sides=lambda _rules: TEAMS,
    pack=lambda _rules: PACK,
    deal=deal,
    view=view,
    settle=settle,
    presets=PRESETS,
    other_names={"ristilappi": "standard", "ristikontra": "ristikontra"},
    variants={"ristikontra": {"queens": False}},
    needs={"forfeit": "queens"},
    word_moves=(STOCK,),
    unused_words=lambda rules: () if rules.blind else (STOCK,),
    event_types=(TurnedUp, Drew, Dirtied, Cleaned),
    usual_length=usual_length,
    order=1,
    parts={
        "easy": "bots.easy:rate",
        "normal": "bots.normal:rate",
        "hard": "bots.hard:rate",
        "network": "bots.hard:NETWORK",
        "sampling": "sampling:guess",
        "hints": "hints:REASONS",
        "lessons": "lessons:LESSONS",
        "rulebook": "rulebook:sections",
        "pad": "pad:SCORER",
        "history": "rules.scoring:lappi",
        "outcomes": "rules.round:outcome_of",
        "browser": "browser:ShownRistiklappiView",
        "moments": "browser:moments",
        "terminal": "terminal:DRAWING",
        "encoding": "encoding:ENCODING",
        "observation": "observation:OBSERVATION",
        "training": "training:TRAINING",
    },
)
