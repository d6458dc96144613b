"""Rassi: everyone plays alone, and tries not to take the last trick."""

from pakka.cards import JOKERS, KEEP, PACK, SWAP
from pakka.games.game import Game
from pakka.games.rassi.length import usual_length
from pakka.games.rassi.questions import Answered
from pakka.games.rassi.round import deal
from pakka.games.rassi.rules import PRESETS, RassiRules
from pakka.games.rassi.scoring import still_in, winners
from pakka.games.rassi.view import RassiView, own_fields, view

RASSI = Game(
    name="rassi",
    rules_type=RassiRules,
    view_type=RassiView,
    event_types=(Answered,),
    presets=PRESETS,
    words=(KEEP, SWAP),
    points_win=False,
    seats=lambda rules: rules.players,
    sides=lambda rules: tuple((seat,) for seat in range(rules.players)),
    pack=lambda rules: PACK + JOKERS[: rules.jokers],
    still_in=still_in,
    winners=winners,
    usual_length=usual_length,
    deal=deal,
    view=view,
    own_fields=own_fields,
)
