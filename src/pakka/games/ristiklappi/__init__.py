"""Ristiklappi: two teams, matching ranks and dirty queens."""

from pakka.cards import PACK, STOCK
from pakka.games.game import Game
from pakka.games.ristiklappi.events import Cleaned, Dirtied, Drew, TurnedUp
from pakka.games.ristiklappi.length import usual_length
from pakka.games.ristiklappi.round import deal
from pakka.games.ristiklappi.rules import PRESETS, SEATS, TEAMS, RistiklappiRules
from pakka.games.ristiklappi.scoring import winners
from pakka.games.ristiklappi.view import RistiklappiView, own_fields, view

RISTIKLAPPI = Game(
    name="ristiklappi",
    rules_type=RistiklappiRules,
    view_type=RistiklappiView,
    event_types=(TurnedUp, Drew, Dirtied, Cleaned),
    presets=PRESETS,
    words=(STOCK,),
    points_win=True,
    seats=lambda _rules: len(SEATS),
    sides=lambda _rules: TEAMS,
    pack=lambda _rules: PACK,
    still_in=lambda _rules, _scores: SEATS,
    winners=winners,
    usual_length=usual_length,
    deal=deal,
    view=view,
    own_fields=own_fields,
)
