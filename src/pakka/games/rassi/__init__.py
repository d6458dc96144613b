"""Rassi: everyone plays alone, and tries not to take the last trick."""

from pakka.engine.cards import KEEP, SWAP
from pakka.engine.game import Game
from pakka.games.rassi.rules.options import PRESETS, RassiRules, caution, pack, usual_length
from pakka.games.rassi.rules.questions import Answered
from pakka.games.rassi.rules.round import barred_ahead, deal
from pakka.games.rassi.rules.scoring import CameBack, RassiResult, RassiState, settle
from pakka.games.rassi.rules.view import RassiView, view

GAME = Game(
    name="rassi",
    rules_type=RassiRules,
    state_type=RassiState,
    result_type=RassiResult,
    view_type=RassiView,
    points_win=False,
    sides=lambda rules: tuple((seat,) for seat in range(rules.players)),
    pack=pack,
    deal=deal,
    view=view,
    settle=settle,
    presets=PRESETS,
    other_names={"kurkku": "kurkku"},
    variants={"kurkku": {"swaps": False, "low_ace": False}},
    caution=caution,
    word_moves=(KEEP, SWAP),
    unused_words=lambda rules: () if rules.swaps else (KEEP, SWAP),
    event_types=(Answered, CameBack),
    barred_ahead=barred_ahead,
    usual_length=usual_length,
    order=2,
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
        "outcomes": "rules.round:outcome_of",
        "browser": "browser:ShownRassiView",
        "moments": "browser:moments",
        "terminal": "terminal:DRAWING",
        "encoding": "encoding:ENCODING",
        "observation": "observation:OBSERVATION",
        "training": "training:TRAINING",
    },
)
