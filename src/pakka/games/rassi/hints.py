"""What can truthfully be said of a Rassi move."""

from functools import partial
from typing import Final

from pakka.coach.hints import Reasons, Remarks, Theme, has_choice, remark
from pakka.engine.cards import ACE, JACK, KEEP, RANK, SWAP, Card, Move, without
from pakka.games.rassi.bots.counting import (
    may_come_back,
    room,
    stake,
    still_to_play,
    takes_over,
    unseen,
)
from pakka.games.rassi.rules.scoring import price
from pakka.games.rassi.rules.trick import last_ranks
from pakka.games.rassi.rules.view import RassiView

LOW: Final = 5  # this rank or below seldom takes the last trick


def merits(view: RassiView, move: Move) -> Remarks:
    if not has_choice(view):
        if view.question:
            yield remark("not_free")
        elif len(view.hand) > 1 and not takes_over(view, move):
            yield remark("must_go_under")
    elif view.question:
        yield from _for_keeping(view) if move == KEEP else _for_swapping(view)
    else:
        yield from _for_card(view, move)


def _for_keeping(view: RassiView) -> Remarks:
    lowest, highest = view.hand[0], view.hand[-1]
    if RANK[highest] == ACE and view.rules.low_ace:
        yield remark("keep_ace", card=highest)
    if RANK[lowest] <= LOW and RANK[highest] >= JACK:
        yield remark("keep_guarded", low=lowest, high=highest)
    if view.question != "free":
        yield remark("keep_stake", times=stake(view))
    if RANK[lowest] <= LOW:
        yield remark("keep_low", card=lowest)


def _for_swapping(view: RassiView) -> Remarks:
    assert view.turn is not None
    high = sum(RANK[card] >= JACK for card in view.hand)
    best = min(view.hand, key=partial(price, view.rules))
    at_least = price(view.rules, best) * view.multipliers[view.turn]  # if this hand loses
    if view.question == "free":
        yield remark("swap_free", count=high) if high else remark("swap_free_no_high")
    elif at_least >= room(view, view.turn) and not may_come_back(view, view.turn):
        yield remark("swap_nothing_to_lose")
    if price(view.rules, best) > LOW and last_ranks(view.rules)[best] > LOW:
        yield remark("swap_no_low", card=best)
    if RANK[view.hand[-1]] < ACE:
        yield remark("swap_no_ace", card=view.hand[-1])


def _for_card(view: RassiView, card: Card) -> Remarks:
    kept, cost = without(view.hand, card), partial(price, view.rules)
    least = min(kept, key=cost)
    if not takes_over(view, card):
        yield remark("ducks", card=view.hand[-1])
    elif len(kept) == 1:
        ranks = last_ranks(view.rules)
        if cost(least) < cost(card) and ranks[least] < ranks[card]:
            yield remark("ace_for_last" if RANK[least] == ACE else "lower_for_last", card=least)
        elif cost(least) < cost(card):
            yield remark("keeps_lowest", card=least)
    else:
        yield from _for_answer(view, card) if view.trick.cards else _for_lead(view, card)
        if cost(card) >= max(map(cost, kept)):
            yield remark("sheds_costliest")
        if RANK[kept[-1]] > RANK[card]:
            yield remark("keeps_guard", card=kept[-1])
        if cost(least) < cost(card):
            yield remark("keeps_lowest", card=least)


def _for_lead(view: RassiView, card: Card) -> Remarks:
    lowest, highest = view.hand[0], view.hand[-1]
    if RANK[card] >= JACK:
        yield remark("high_lead")
    elif RANK[lowest] < RANK[card] < RANK[highest]:
        yield remark("middle_lead", low=lowest, high=highest)
    elif RANK[card] == RANK[lowest] == RANK[view.hand[1]] <= LOW:
        yield remark("spare_low", card=without(view.hand, card)[0])


def _for_answer(view: RassiView, card: Card) -> Remarks:
    enough = next(held for held in view.hand if takes_over(view, held))
    later = len(still_to_play(view))
    if RANK[enough] == RANK[card] < RANK[view.hand[-1]]:
        yield remark("just_enough", card=view.hand[-1])
    elif RANK[enough] < RANK[card] and later:
        yield remark("raises", count=later)
    if not later:
        yield remark("takes_lead")


def faults(view: RassiView, move: Move) -> Remarks:
    if move == SWAP and view.question != "free":
        yield remark("raised_stake", times=stake(view))
    if view.question or len(view.hand) == 1:
        return
    kept = without(view.hand, move)
    if len(kept) == 1 and price(view.rules, kept[0]) > price(view.rules, move):
        yield remark("left_high_card", card=kept[0])
    elif len(kept) > 1 and all(RANK[card] < RANK[move] for card in kept):
        yield remark("spent_highest")
    elif all(RANK[card] > RANK[move] for card in kept):
        yield remark("spent_lowest")


def contrasts(view: RassiView, move: Move, better: Move) -> Remarks:
    if view.question:
        return
    if RANK[move] < RANK[better] and takes_over(view, move) and still_to_play(view):
        yield remark("easier_to_beat", card=better)
    if price(view.rules, move) < price(view.rules, better):
        yield remark("keeps_costlier", card=better)
    if RANK[move] > RANK[better] and len(view.hand) > 2:
        yield remark("spends_higher", card=better)


def theme(view: RassiView, played: Move, better: Move) -> Theme:
    if view.question == "free":
        return Theme("swapping", "questions")
    if view.question:
        return Theme("doubling", "doubling")
    if RANK[better] == ACE:
        return Theme("spending_aces", "spare_ace" if view.rules.low_ace else "kurkku")
    if len(view.hand) == 2:
        return Theme("aces", "ace") if RANK[played] == ACE else Theme("last_card", "low_card")
    if view.trick.cards:
        return Theme("answering", "answering")
    if RANK[played] > RANK[better]:
        return Theme("high_leads", "middle_lead")
    return Theme("low_leads", "reading")


def kind(view: RassiView, move: Move) -> Move | tuple[int, int]:
    return (RANK[move], price(view.rules, move)) if move in RANK else move


REASONS = Reasons(merits, faults, unseen, theme, kind=kind, contrasts=contrasts)
