"""What can truthfully be said of a Ristiklappi move."""

from collections import Counter
from typing import Final

from pakka.coach.hints import ALIKE, Reasons, Remark, Remarks, Theme, has_choice, remark
from pakka.engine.cards import KING, QUEEN, RANK, STOCK, Card, Move, without
from pakka.games.ristiklappi.bots import counting
from pakka.games.ristiklappi.bots.counting import (
    BIG_CARD_POINTS,
    partner_is_winning,
    stake,
    takes_over,
)
from pakka.games.ristiklappi.matching import barred, matches_by, may_be_in_stock
from pakka.games.ristiklappi.rules.trick import POINTS, add, cleans, dirties, led, queens_dirty
from pakka.games.ristiklappi.rules.view import RistiklappiView

TELL_OF_DIRT: Final = (
    "queen_lead_dares",
    "queen_lead_with_king",
    "match_risks_queen",
    "match_despite_queen",
)
# No move is blamed for dirt beside one that leaves the team holding an early queen too.
AS_BAD_AS: Final = {
    "dirt_is_sure": ("dirt_ahead", "stock_may_dirty"),
    "dirt_ahead": ("dirt_is_sure", "stock_may_dirty"),
}


class Candidate:
    """A card from the hand, and the trick with it in."""

    def __init__(self, view: RistiklappiView, card: Card) -> None:
        assert view.turn is not None
        self.view, self.card, self.points = view, card, POINTS[card]
        self.we, self.they = view.piles[view.turn % 2], view.piles[1 - view.turn % 2]
        self.trick = add(view.trick, view.turn, card, from_stock=False)
        self.ours = self.trick.winner % 2 == view.turn % 2  # so far
        later = counting.still_to_play(view)
        self.threats = matches_by(view, self.trick, later)  # cards that could take it over
        self.partner_may_match = matches_by(view, self.trick, later[1:2]) > 0
        self.sure = self.ours and not matches_by(view, self.trick, later[::2])  # for the team
        self.unseen = counting.unseen(view)
        self.kept = without(view.hand, card)
        self.choices = [move for move in view.legal_moves if move != STOCK]
        self.match = next((c for c in self.choices if RANK[c] == led(self.trick)), None)
        self.early_queen = RANK[card] == QUEEN and queens_dirty(view.rules, self.trick)
        self.dirties_us = self.we.clean and dirties(view.rules, self.trick)  # if we take it
        self.cleans_us = not self.we.clean and cleans(self.trick)
        self.cleans_them = not self.they.clean and cleans(self.trick)


def merits(view: RistiklappiView, move: Move) -> Remarks:
    if not has_choice(view):
        return
    if not stake(view):
        yield remark("decided")
    if move == STOCK:
        yield from _for_stock(view)
    else:
        play = Candidate(view, move)
        if not view.trick.cards:
            yield from _for_lead(play)
        elif takes_over(view, move):
            yield from _for_match(play)
        else:
            yield from _for_partners_trick(play) if play.ours else _for_their_trick(play)
        yield from _for_what_is_kept(play)


def _for_stock(view: RistiklappiView) -> Remarks:
    if view.trick.cards and not partner_is_winning(view):
        count = _matches_in_stock(view)
        if count and all(RANK[card] != led(view.trick) for card in view.hand):
            yield remark("stock_may_match", card=view.trick.cards[0], count=count)
        if all(POINTS[card] for card in view.hand):
            yield remark("stock_spares_points")
    # K8: a barred card from the stock would force a play from the hand
    if not any(may_be_in_stock(view, rank) for rank in barred(view, view.trick)):
        yield remark("stock_keeps_hand")


def _for_lead(play: Candidate) -> Remarks:
    held = sum(RANK[card] == RANK[play.card] for card in play.view.hand)
    if play.cleans_us:
        yield remark("cleans" if play.sure else "may_clean")
    if RANK[play.card] == QUEEN and play.view.rules.queens:
        yield from _for_queen_lead(play)
    if play.dirties_us:
        return  # a likely trick is no merit without a word on its price
    if not play.threats:
        yield remark("third_king" if play.unseen[RANK[play.card]] else "sure_lead")
    elif held > 1:
        yield remark("lead_from_set", held=held, count=play.threats)
    elif play.threats == 1:
        yield remark("lead_nearly_sure")
    if not (play.points or play.sure):
        yield remark("cheap_lead")
    elif 0 < play.points == min(POINTS[card] for card in play.choices):
        yield remark("cheapest")


def _for_queen_lead(play: Candidate) -> Remarks:
    if play.trick.late:
        if not play.they.clean:
            yield remark("queen_lead_blocks")
    elif not play.we.clean:
        yield remark("already_dirty")
    elif kings := [card for card in play.kept if RANK[card] == KING]:
        yield remark("queen_lead_with_king", card=kings[0])
    elif not play.sure and play.they.clean:
        yield remark("queen_lead_dares")


def _for_match(play: Candidate) -> Remarks:
    if play.cleans_us:
        yield remark("cleans" if play.sure else "may_clean")
    if play.cleans_them and not partner_is_winning(play.view):
        yield remark("stops_cleaning")
    elif play.cleans_them and play.sure and RANK[play.card] == KING:
        yield remark("king_out_of_reach")
    if play.dirties_us and not play.sure:
        yield remark("match_risks_queen")
    elif play.threats:
        yield remark("match_for_now", count=play.threats)
    elif play.unseen[RANK[play.card]] and RANK[play.card] in barred(play.view, play.trick):
        yield remark("third_king")
    elif partner_is_winning(play.view):
        yield remark("match_over_partner")
    elif play.dirties_us:
        yield remark("match_despite_queen", points=play.trick.points)
    elif play.trick.points:
        yield remark("match_wins", points=play.trick.points)
    else:
        yield remark("match_wins_lead")


def _for_partners_trick(play: Candidate) -> Remarks:
    if play.cleans_us and RANK[play.card] == KING:
        yield remark("cleans" if play.sure else "may_clean")
    elif play.cleans_them and play.sure and RANK[play.card] == KING:
        yield remark("king_out_of_reach")
    if play.early_queen and not play.we.clean:
        yield remark("already_dirty")
    if play.points and not (play.early_queen and play.we.clean):
        if play.sure:
            yield remark("feed", points=play.points)
        else:
            yield remark("feed_at_risk", points=play.points, count=play.threats)
    if not play.points:
        if not play.sure:
            yield remark("partner_may_lose")
        elif any(POINTS[card] for card in play.choices):
            yield remark("points_can_wait")
        else:
            yield remark("nothing_to_feed")


def _for_their_trick(play: Candidate) -> Remarks:
    partner_may_match = play.partner_may_match
    if play.early_queen and play.they.clean:
        yield remark("queen_may_dirty" if partner_may_match else "queen_dirties")
    elif play.early_queen and play.we.clean and not partner_may_match:
        yield remark("queen_is_shed")
    if play.match and play.we.clean and dirties(play.view.rules, play.view.trick):
        yield remark("ducks_queen")
    elif play.match and play.view.trick.points < BIG_CARD_POINTS:
        yield remark("saves_match", card=play.match, count=play.view.trick.points)
    if not play.points:
        yield remark("gives_nothing")
    elif play.points == min(POINTS[card] for card in play.choices):
        yield remark("cheapest")
    elif partner_may_match:
        yield remark("partner_may_match")


def _for_what_is_kept(play: Candidate) -> Remarks:
    others = [card for card in play.kept if RANK[card] != RANK[play.card]]
    copies = Counter(RANK[card] for card in others)
    king = next((card for card in others if RANK[card] == KING), None)
    if king and not play.we.clean:
        yield remark("keeps_king", card=king)
    for card in reversed(others):
        if not play.unseen[RANK[card]]:
            yield remark("keeps_sure_lead", card=card)
    for card in reversed(others):
        if copies[RANK[card]] > 1:
            yield remark("keeps_set", card=card, held=copies[RANK[card]])
    for card in reversed(others):
        if POINTS[card] >= BIG_CARD_POINTS:
            yield remark("keeps_big_card", card=card)


def faults(view: RistiklappiView, move: Move) -> Remarks:
    if view.trick.cards and not partner_is_winning(view):
        matches = [c for c in view.legal_moves if c != STOCK and takes_over(view, c)]
        if matches and move not in matches:
            yield remark("missed_match")
    if dirt := _dirt(view, move):
        yield dirt
    if move == STOCK:
        yield remark("blind_card")
    else:
        yield from _against_card(Candidate(view, move))


def _against_card(play: Candidate) -> Remarks:
    if RANK[play.card] == KING and not play.ours and play.cleans_them:
        yield remark("gave_king")
    if RANK[play.card] == KING and not play.we.clean and not play.trick.late:
        yield remark("early_king")
    if play.points and not play.ours:
        yield remark("gave_points", points=play.points)
    if play.points >= BIG_CARD_POINTS and play.ours and not play.sure:
        yield remark("risked_points", points=play.points)
    if not play.points and play.sure and partner_is_winning(play.view):
        yield remark("fed_nothing")


def contrasts(view: RistiklappiView, move: Move, better: Move) -> Remarks:
    if not stake(view):
        yield remark("decided")
    if STOCK in (move, better):
        return
    play, other = Candidate(view, move), Candidate(view, better)
    more_points = play.points - other.points
    more_unseen = play.unseen[RANK[move]] - play.unseen[RANK[better]]
    if not view.trick.cards and play.threats > other.threats and more_unseen > 0:
        yield remark("easier_to_match", card=better)
    if more_points > 0 and not play.sure:
        yield remark("stakes_more", card=better)
    if more_points < 0 and play.ours:
        yield remark("brings_less", card=better)
    if more_points > 0:
        yield remark("spends_points", card=better)
    if more_unseen < 0:
        yield remark("spends_safer_lead", card=better)
    elif more_unseen > 0:
        yield remark("spends_likelier_match", card=better)
    elif not more_points:
        yield remark(ALIKE, card=better)


def caution(view: RistiklappiView, move: Move, reason: Remark) -> Remark | None:
    if reason.code in TELL_OF_DIRT:
        return None
    if move == STOCK and _may_turn_up_a_dirty_queen(view):
        return _dirt(view, move) or remark("stock_may_be_queen")
    return _dirt(view, move)


def _dirt(view: RistiklappiView, move: Move) -> Remark | None:
    """K9: what a queen that is in sight may do to a clean team after `move`."""
    if move != STOCK:
        play = Candidate(view, move)
        at_stake = play.ours and play.dirties_us
        return remark("dirt_is_sure" if play.sure else "dirt_ahead") if at_stake else None
    if not (_is_clean(view) and dirties(view.rules, view.trick)):
        return None
    if partner_is_winning(view):
        is_open = matches_by(view, view.trick, counting.still_to_play(view))
        return remark("dirt_ahead" if is_open else "dirt_is_sure")
    return remark("stock_may_dirty") if _matches_in_stock(view) else None


def _may_turn_up_a_dirty_queen(view: RistiklappiView) -> bool:
    stays_ours = not view.trick.cards or partner_is_winning(view)
    may_be_played = may_be_in_stock(view, QUEEN) > 0 and QUEEN not in barred(view, view.trick)
    return stays_ours and may_be_played and _is_clean(view) and queens_dirty(view.rules, view.trick)


def _matches_in_stock(view: RistiklappiView) -> int:
    """How many of the unseen cards could come from the stock and match the lead."""
    rank = led(view.trick)
    return 0 if rank in barred(view, view.trick) else may_be_in_stock(view, rank)


def _is_clean(view: RistiklappiView) -> bool:
    """Whether the team in turn is."""
    assert view.turn is not None
    return view.piles[view.turn % 2].clean


def situation(view: RistiklappiView) -> Remark | None:
    trick, ours = view.trick, partner_is_winning(view)
    if not trick.cards:
        return None
    we, they = view.piles[trick.leader % 2], view.piles[1 - trick.leader % 2]
    partner_led_it = ours and trick.winner == trick.leader and led(trick) == QUEEN
    if partner_led_it and we.clean and dirties(view.rules, trick):
        may_be_taken = they.clean and matches_by(view, trick, counting.still_to_play(view))
        return remark("queen_dares" if may_be_taken else "queen_keeps_lead")
    held = any(RANK[card] == led(trick) for card in view.hand)
    if led(trick) in barred(view, trick) or not (held or counting.unseen(view)[led(trick)]):
        return remark("ours_for_good" if ours else "theirs_for_good")
    return None


def theme(view: RistiklappiView, played: Move, better: Move) -> Theme:
    ranks = {RANK.get(played), RANK.get(better)}
    takes = {move != STOCK and takes_over(view, move) for move in (played, better)}
    if queens_dirty(view.rules, view.trick) and (
        QUEEN in ranks or (dirties(view.rules, view.trick) and len(takes) > 1)
    ):
        return Theme("queens", "queen")
    if KING in ranks and not _is_clean(view) and (view.trick.late or RANK.get(played) == KING):
        return Theme("kings", "king")
    if KING in ranks and view.trick.late and not all(pile.clean for pile in view.piles):
        return Theme("their_kings", "their_king")
    if view.trick.cards and len(takes) > 1:
        return Theme("matching", "when_to_match")
    if STOCK in (played, better):
        return Theme("stock", "stock_odds")
    if not view.trick.cards:
        return Theme("leading", "sure_lead")
    if POINTS[played] != POINTS[better]:
        return Theme("feeding", "feeding")
    return Theme("keeping", "counting")


REASONS = Reasons(
    merits,
    faults,
    counting.unseen,
    theme,
    caution,
    situation,
    contrasts=contrasts,
    as_bad_as=AS_BAD_AS,
)
