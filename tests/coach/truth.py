"""What each sentence of the coach claims, checked by playing the real rules.

What is said to be sure must happen however the trick is finished, on the real deal and on others
that fit the view. What is said to be possible must happen on one of them. Nothing here comes from
the coach or from the bots' counting.
"""

import re
from collections import Counter
from functools import cache, cached_property

import pakka
from pakka.coach.hints import HINTS_PART, caution, merit
from pakka.engine.match import position_of
from pakka.engine.registry import find_game
from pakka.engine.words import say

FEW_DEALS = 4  # for a claim that something is sure
MANY_DEALS = 400  # to look for a way in which something can happen

WORTH = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2}
LADDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def face(card):
    return "A" if card[0] == "X" else card[:-1]


def height(card):
    return LADDER.index(face(card)) + 2


def points(*cards):
    return sum(WORTH.get(face(card), 0) for card in cards)


def faces(cards):
    return [face(card) for card in cards]


class Scene:
    """A move in the real round, hidden hands and all."""

    def __init__(self, position, move, deals):
        self.round, self.move, self.me = position.round, move, position.turn
        self.deals = deals
        self.state, self.score = position.state, position.state.scores[self.me]
        self.hand, self.table = self.round.hands[self.me], self.round.trick.cards
        self.kept = [card for card in self.hand if card != move]
        self.legal = [each for each in self.round.legal_moves if each in self.hand]
        self.after = self.round.play(move) if move else self.round
        self.number = len(self.round.tricks)
        self.trick = (*self.after.tricks, self.after.trick)[self.number]

    def endings(self, deals):
        """The round after each way in which the trick can be finished, on so many deals."""
        for deal in map(self.deals, range(deals)):
            yield from self._finished(deal.play(self.move) if self.move else deal)

    def _finished(self, round):
        if len(round.tricks) > self.number:
            yield round
            return
        # Of the cards that do not match, one stands for all but the queens and kings.
        kinds = {self.kind(round, move): move for move in round.legal_moves}
        for move in kinds.values():
            yield from self._finished(round.play(move))

    @staticmethod
    def kind(round, move):
        if move not in round.hands[round.turn]:
            return move
        matters = face(move) in ("Q", "K", *faces(round.trick.cards[:1]))
        return face(move) if matters else None


class Ristiklappi(Scene):
    def __init__(self, position, move, deals):
        super().__init__(position, move, deals)
        self.team, self.late = self.me % 2, self.round.trick.late
        self.dirty = self.round.piles[self.team].dirt == "dirty"
        self.they_dirty = self.round.piles[1 - self.team].dirt == "dirty"
        hands = (hand for seat, hand in enumerate(self.round.hands) if seat != self.me)
        self.hidden = Counter(faces(sum(hands, self.round.stock)))
        self.led = face(self.table[0]) if self.table else face(move)
        self.matches = bool(move) and face(move) == self.led
        self.partners = bool(self.table) and self.round.trick.winner == (self.me + 2) % 4
        self.ours = self.trick.winner % 2 == self.team
        self.could_match = bool(self.table) and self.led in faces(self.legal)
        self.queen = self.round.rules.queens and not self.late and "Q" in faces(self.trick.cards)
        self.king = self.late and "K" in faces(self.trick.cards) and self.led != "Q"

    def always(self, test):
        return all(test(end.tricks[-1].winner, end.piles) for end in self.endings(FEW_DEALS))

    def sometimes(self, test):
        return any(test(end.tricks[-1]) for end in self.endings(MANY_DEALS))

    @cached_property
    def open(self):
        """Whether the other team can still take the trick."""
        return self.sometimes(lambda trick: trick.winner % 2 != self.trick.winner % 2)

    def can_be_taken_by(self, count, seats=(1, 2, 3)):
        """Whether just `count` unseen cards can take it, played so many seats after this one."""
        later = [(self.me + places) % 4 for places in seats if places + len(self.table) < 4]
        found = set()
        for end in self.endings(MANY_DEALS):
            trick = end.tricks[-1]
            if trick.winner in later:
                found.add(trick.cards[(trick.winner - trick.leader) % 4])
            if len(found) == self.hidden[self.led]:
                break
        return count == len(found) > 0

    def stock_matches(self, count):
        """Whether just `count` cards can come from the stock and take over the trick."""
        found = set()
        for deal in map(self.deals, range(2 * MANY_DEALS)):
            if not deal.stock:
                break
            after = deal.play("stock")
            trick = (*after.tricks, after.trick)[self.number]
            if trick.winner == self.me:
                found.add(trick.cards[-1])
            if len(found) == self.hidden[self.led]:
                break
        return count == len(found) > 0

    def more_hidden_than(self, card):
        return self.hidden[face(self.move)] - self.hidden[face(card)]

    def risks_dirt(self, deals):
        """Whether the move can leave a clean team winning an early trick with a queen in it."""
        if self.dirty or self.late or not self.round.rules.queens:
            return False
        if self.move != "stock":
            return self.ours and self.queen
        for deal in map(self.deals, range(deals)):
            for cut in range(len(deal.stock)):
                after = deal._replace(stock=deal.stock[cut:] + deal.stock[:cut]).play("stock")
                trick = (*after.tricks, after.trick)[self.number]
                if trick.winner % 2 == self.team and "Q" in faces(trick.cards):
                    return True
        return False

    def can_reach(self, *places):
        return self.sometimes(lambda trick: (trick.winner - self.me) % 4 in places)

    def takes(self, team):
        return self.always(lambda winner, _: winner % 2 == team)

    def goes_to(self, seat):
        return self.always(lambda winner, _: winner == seat % 4)

    def leaves(self, team, dirt):
        return self.always(lambda _, piles: piles[team].dirt == dirt)

    def is_decided(self):
        round, before = self.after, self.round.piles
        while round.turn is not None:
            round = round.play(round.legal_moves[-1])
        winner = round.summary().result.outcomes.index("win")
        is_final = self.late or not self.round.rules.queens
        is_graded = not self.round.rules.graded or before[1 - winner].points >= 4
        return is_final and is_graded and before[winner].points > 60 and before[winner].clean


def _wins(s):
    return s.table and s.matches and s.goes_to(s.me)


RISTIKLAPPI = {
    "decided": lambda s: s.is_decided(),
    "stock_may_match": lambda s, card, count: (
        s.move == "stock"
        and card == s.table[0]
        and s.led not in faces(s.hand)
        and s.stock_matches(count)
    ),
    "stock_spares_points": lambda s: s.table and not s.partners and all(map(points, s.hand)),
    "stock_keeps_hand": lambda s: all(
        set(s.hand) <= set(end.hands[s.me]) for end in s.endings(FEW_DEALS)
    ),
    "cleans": lambda s: s.dirty and s.leaves(s.team, "cleaned"),
    "may_clean": lambda s: s.dirty and s.ours and s.king and s.open,
    "already_dirty": lambda s: s.dirty and face(s.move) == "Q" and not s.late,
    "queen_lead_blocks": lambda s: not s.table and s.led == "Q" and s.leaves(1 - s.team, "dirty"),
    "queen_lead_dares": lambda s: not (s.table or s.dirty or s.they_dirty) and s.queen and s.open,
    "queen_lead_with_king": lambda s, card: (
        not (s.table or s.dirty) and s.queen and card in s.kept and face(card) == "K"
    ),
    "match_risks_queen": lambda s: s.table and s.matches and s.queen and s.open and not s.dirty,
    "sure_lead": lambda s: not s.table and s.hidden[s.led] == 0 and s.goes_to(s.me),
    "third_king": lambda s: face(s.move) == "K" and s.hidden["K"] == 1 and s.goes_to(s.me),
    "lead_from_set": lambda s, held, count: (
        not s.table and held == faces(s.hand).count(s.led) > 1 and s.can_be_taken_by(count)
    ),
    "lead_nearly_sure": lambda s: (
        not s.table and s.can_be_taken_by(1) and s.led not in faces(s.kept)
    ),
    "cheap_lead": lambda s: not s.table and points(s.move) == 0 and s.open,
    "cheapest": lambda s: 0 < points(s.move) == min(map(points, s.legal)),
    "stops_cleaning": lambda s: s.they_dirty and s.king and s.ours and not s.partners,
    "king_out_of_reach": lambda s: face(s.move) == "K" and s.they_dirty and s.takes(s.team),
    "match_over_partner": lambda s: s.partners and not s.open and _wins(s),
    "match_for_now": lambda s, count: s.table and s.matches and s.can_be_taken_by(count),
    "match_despite_queen": lambda s, **said: (
        _wins(s)
        and not s.dirty
        and s.leaves(s.team, "dirty")
        and said == {"points": points(*s.trick.cards)}
    ),
    "match_wins": lambda s, **said: _wins(s) and said == {"points": points(*s.trick.cards)},
    "match_wins_lead": _wins,
    "feed": lambda s, **said: s.goes_to(s.me + 2) and said["points"] == points(s.move) > 0,
    "feed_at_risk": lambda s, count, **said: (
        s.partners and s.can_be_taken_by(count, [1]) and said["points"] == points(s.move) > 0
    ),
    "partner_may_lose": lambda s: s.partners and s.open and points(s.move) == 0,
    "points_can_wait": lambda s: s.goes_to(s.me + 2) and points(*s.kept) == points(*s.hand) > 0,
    "nothing_to_feed": lambda s: s.goes_to(s.me + 2) and points(*s.legal) == 0,
    "queen_may_dirty": lambda s: face(s.move) == "Q" and not (s.late or s.ours or s.they_dirty),
    "queen_dirties": lambda s: (
        face(s.move) == "Q" and not s.they_dirty and s.leaves(1 - s.team, "dirty")
    ),
    "queen_is_shed": lambda s: (
        face(s.move) == "Q" and not (s.late or s.dirty) and s.takes(1 - s.team)
    ),
    "ducks_queen": lambda s: (
        s.could_match and not (s.matches or s.dirty or s.late) and "Q" in faces(s.table)
    ),
    "saves_match": lambda s, card, count: (
        card in s.kept and face(card) == s.led and count == points(*s.table)
    ),
    "gives_nothing": lambda s: not s.ours and points(s.move) == 0,
    "partner_may_match": lambda s: len(s.table) == 1 and s.can_reach(2) and points(s.move) > 0,
    "keeps_king": lambda s, card: s.dirty and card in s.kept and face(card) == "K",
    "keeps_sure_lead": lambda s, card: card in s.kept and s.hidden[face(card)] == 0,
    "keeps_set": lambda s, card, held: card in s.kept and faces(s.kept).count(face(card)) == held,
    "keeps_big_card": lambda s, card: card in s.kept and points(card) >= 10,
    "missed_match": lambda s: s.could_match and not s.matches,
    "blind_card": lambda s: s.move == "stock",
    "gave_king": lambda s: face(s.move) == "K" and s.they_dirty and s.king and not s.ours,
    "early_king": lambda s: face(s.move) == "K" and s.dirty and not s.late,
    "gave_points": lambda s, **said: not s.ours and said["points"] == points(s.move) > 0,
    "risked_points": lambda s, **said: s.ours and s.open and said["points"] == points(s.move),
    "fed_nothing": lambda s: s.takes(s.team) and points(s.move) == 0,
    "dirt_is_sure": lambda s: not s.dirty and s.leaves(s.team, "dirty"),
    "dirt_ahead": lambda s: (
        not s.dirty
        and s.always(lambda winner, piles: winner % 2 != s.team or piles[s.team].dirt == "dirty")
        and s.can_reach(0, 2)
    ),
    "stock_may_dirty": lambda s: (
        s.move == "stock" and "Q" in faces(s.table) and not s.partners and s.risks_dirt(MANY_DEALS)
    ),
    "stock_may_be_queen": lambda s: (
        s.move == "stock" and "Q" not in faces(s.table) and s.risks_dirt(MANY_DEALS)
    ),
    "easier_to_match": lambda s, card: not s.table and s.more_hidden_than(card) > 0 and s.open,
    "stakes_more": lambda s, card: (
        points(s.move) > points(card) and (not s.ours or s.can_reach(1, 3))
    ),
    "brings_less": lambda s, card: s.ours and points(s.move) < points(card),
    "spends_points": lambda s, card: card in s.kept and points(s.move) > points(card),
    "spends_safer_lead": lambda s, card: s.more_hidden_than(card) < 0,
    "spends_likelier_match": lambda s, card: s.more_hidden_than(card) > 0,
    "much_alike": lambda s, card: points(s.move) == points(card) and not s.more_hidden_than(card),
}


# The table's own lines, which come before any move is chosen.
SITUATIONS = {
    "queen_dares": lambda s: (
        s.partners
        and not (s.dirty or s.they_dirty)
        and s.always(lambda winner, piles: piles[winner % 2].dirt == "dirty")
        and s.can_reach(1)
    ),
    "queen_keeps_lead": lambda s: s.partners and s.led == "Q" and s.queen and not s.dirty,
    "ours_for_good": lambda s: s.goes_to(s.me + 2),
    "theirs_for_good": lambda s: not s.ours and s.goes_to(s.trick.winner),
}


class Rassi(Scene):
    def __init__(self, position, move, deals):
        super().__init__(position, move, deals)
        self.question = self.round.asks[0].question if self.round.asks else None
        self.top, self.bottom = max(map(height, self.hand)), min(map(height, self.hand))
        self.least = min(map(self.cost, self.hand))
        self.bar = max(map(height, self.table), default=0)
        self.later = len(self.round.playing) - len(self.table) - 1

    def last_height(self, card):
        """R9, R14: aces are lowest in the last trick, with `low_ace`."""
        return 1 if face(card) == "A" and self.round.rules.low_ace else height(card)

    def cost(self, card):
        """R10: the penalty for taking the last trick with it."""
        return self.last_height(card)

    def after_swap(self):
        return self.round.play("swap").multipliers[self.me]

    def is_free_swap(self):
        return self.move == "swap" and self.after_swap() == 1

    def keeps(self, *cards):
        return set(cards) <= set(self.after.hands[self.me])


RASSI = {
    "not_free": lambda s: s.question == "free" and {"J", "Q", "K"} & set(faces(s.hand)),
    "keep_ace": lambda s, card: s.keeps(card) and s.last_height(card) == 1,
    "keep_guarded": lambda s, low, high: s.keeps(low, high) and height(low) < 6 < 10 < height(high),
    "keep_stake": lambda s, times: s.move == "keep" and times == s.after_swap() > 1,
    "keep_low": lambda s, card: s.keeps(card) and height(card) < 6,
    "swap_free": lambda s, count: (
        s.is_free_swap()
        and count == faces(s.hand).count("A") == sum(height(card) > 10 for card in s.hand)
    ),
    "swap_free_no_high": lambda s: s.is_free_swap() and s.top <= 10,
    "swap_nothing_to_lose": lambda s: (
        s.score + s.least * s.round.multipliers[s.me] >= s.round.rules.limit
        and (s.me in s.state.came_back or not s.round.rules.comeback)
    ),
    "swap_no_low": lambda s, card: card in s.hand and s.cost(card) == s.least > 5,
    "swap_no_ace": lambda s, card: card in s.hand and height(card) == s.top < 14,
    "ducks": lambda s, card: s.keeps(card) and height(s.move) == s.bottom < s.bar <= height(card),
    "must_go_under": lambda s: s.top < s.bar and height(s.move) == s.bottom,
    "ace_for_last": lambda s, card: s.kept == [card] and s.last_height(card) == 1,
    "lower_for_last": lambda s, card: s.kept == [card] and height(card) < height(s.move),
    "sheds_costliest": lambda s: s.cost(s.move) == max(map(s.cost, s.hand)),
    "keeps_guard": lambda s, card: s.keeps(card) and height(card) == s.top > height(s.move),
    "keeps_lowest": lambda s, card: s.keeps(card) and s.cost(card) == s.least,
    "high_lead": lambda s: not s.table and height(s.move) > 10,
    "middle_lead": lambda s, low, high: (
        not s.table and s.keeps(low, high) and height(low) < height(s.move) < height(high)
    ),
    "spare_low": lambda s, card: s.keeps(card) and height(card) == height(s.move) == s.bottom < 6,
    "just_enough": lambda s, card: (
        s.keeps(card)
        and height(card) > height(s.move) == min(h for h in map(height, s.hand) if h >= s.bar)
    ),
    "raises": lambda s, count: height(s.move) > s.bar > 0 and count == s.later > 0,
    "takes_lead": lambda s: s.later == 0 and s.after.turn == s.me,
    "raised_stake": lambda s, times: times == s.after.multipliers[s.me] > 1,
    "left_high_card": lambda s, card: s.kept == [card] and s.cost(card) > s.cost(s.move),
    "spent_highest": lambda s: len(s.kept) > 1 and height(s.move) > max(map(height, s.kept)),
    "spent_lowest": lambda s: height(s.move) < min(map(height, s.kept)),
    "easier_to_beat": lambda s, card: s.bar <= height(s.move) < height(card) and s.later > 0,
    "keeps_costlier": lambda s, card: s.keeps(card) and s.cost(card) > s.cost(s.move),
    "spends_higher": lambda s, card: height(s.move) > height(card) and len(s.kept) > 1,
}

SHARED = {
    "no_choice": lambda s: (
        len({face(move) if move in s.hand else move for move in s.round.legal_moves}) == 1
    ),
    "best_estimate": lambda s: len(s.round.legal_moves) > 1,
}

CLAIMS = {"ristiklappi": RISTIKLAPPI | SHARED, "rassi": RASSI | SHARED}
SCENES = {"ristiklappi": Ristiklappi, "rassi": Rassi}


def deals_of(position):
    """By number: the real round, and then others that look the same to the seat in turn."""
    view = position.view(position.turn)
    return cache(lambda n: position_of(pakka.sample(view, seed=n)).round if n else position.round)


def sentences(position, moves):
    """All that could be said of the position and of `moves`: each key, remark and its truth."""
    view, deals = position.view(position.turn), deals_of(position)
    game, guide = view.game, HINTS_PART.of(find_game(view.game))
    if line := guide.situation(view):
        scene = SCENES[game](position, None, deals)
        yield f"situation.{line.code}", line, SITUATIONS[line.code](scene)
    for move in moves:
        scene, reason = SCENES[game](position, move, deals), merit(view, move)
        price = caution(view, move, reason)
        said = reason, price, *guide.merits(view, move), *guide.faults(view, move)
        for other in view.legal_moves:
            if guide.kind(view, other) != guide.kind(view, move):
                said += tuple(guide.contrasts(view, move, other))
        for remark in {repr(each): each for each in said if each}.values():
            is_true = CLAIMS[game][remark.code](scene, **remark.params)
            yield f"remark.{remark.code}", remark, is_true


def lacks_warning(position, move):
    """Whether `move` may make its team dirty, and a hint of it would not use the word."""
    view = position.view(position.turn)
    if view.game != "ristiklappi":
        return False
    reason = merit(view, move)
    said = filter(None, (reason, caution(view, move, reason)))
    text = " ".join(say("en", f"remark.{each.code}", **each.params) for each in said)
    is_told = re.search(r"(your team|you) dirty|dirt is yours", text)
    return not is_told and Ristiklappi(position, move, deals_of(position)).risks_dirt(FEW_DEALS)
