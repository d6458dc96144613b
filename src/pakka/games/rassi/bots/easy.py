"""A sensible beginner, who sheds high cards, saves a low one for last and never doubles."""

from pakka.bots import Ratings
from pakka.engine.cards import KEEP, SWAP
from pakka.games.rassi.rules.trick import last_ranks
from pakka.games.rassi.rules.view import RassiView

LOW = 4  # a card that seldom takes the last trick


def rate(view: RassiView) -> Ratings:
    ranks = last_ranks(view.rules)
    if view.question is None:
        return {card: ranks[card] for card in view.legal_moves}
    has_low_card = min(ranks[card] for card in view.hand) <= LOW
    wanted = SWAP if view.question == "free" and not has_low_card else KEEP
    return {move: move == wanted for move in view.legal_moves}
