"""A sensible beginner, who sheds high cards, saves a low one for last and never doubles."""

from pakka.bots import Ratings
from pakka.engine.cards import KEEP, SWAP
from pakka.games.rassi.rules.trick import last_trick_rank
from pakka.games.rassi.rules.view import RassiView

LOW = 4  # a card that seldom takes the last trick


def rate(view: RassiView) -> Ratings:
    if view.question is None:
        return {card: last_trick_rank(card) for card in view.legal_moves}
    has_low_card = min(map(last_trick_rank, view.hand)) <= LOW
    wanted = SWAP if view.question == "free" and not has_low_card else KEEP
    return {move: move == wanted for move in view.legal_moves}
