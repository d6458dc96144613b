"""The kernels, the sampler of hidden cards, and the search that stands on both."""

from collections import Counter

import numpy as np
import pytest

from pakka.bots.network.encoding import ACTION, ONE_OF_EACH, OVER, TURN, count, one
from pakka.engine.registry import GAMES
from pakka.lab.training.interface import Hidden, Slot
from pakka.lab.training.ismcts import Ismcts
from pakka.lab.training.rng import rng_for
from pakka.lab.training.sampling import first_deal, ranks_in, redeal
from tests.arena.duels import duel, played
from tests.marks import extended
from tests.positions import rassi, ristiklappi
from tests.training.mirror import counts, mirrors
from tests.twins import twins

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_a_kernel_plays_move_for_move_as_the_rules_do_under_all_options(game):
    bars = Counter()
    for mirror in mirrors(game, 1700):
        kernel, state, hands = mirror.training.kernel, mirror.state, mirror.flat_round.HANDS
        for view in mirror.turns():
            assert kernel.legal(state) == counts(view.legal_moves)
            for place, seat in enumerate(mirror.seats):
                assert state[hands + place] == counts(mirror.round.hands[seat])
        assert state[TURN] == OVER
        gains = np.array(mirror.points())[list(mirror.seats)]
        if game == "rassi":
            margins = (gains.sum() - gains) / (len(gains) - 1) - gains
        else:
            margins = gains - np.roll(gains, 1)
            bars.update(up.reason for up in mirror.round.turned_up)
        assert [kernel.margin(state, place) for place in range(len(gains))] == pytest.approx(
            margins
        )
    assert game == "rassi" or bars.keys() == {"lead_limit", "fourth_king"}


def samples(mirror, view, number=3):
    """Sampled hands by seat, and the state that holds them."""
    known, rng = mirror.training.network.known(view), rng_for(1, "test")
    deal = first_deal(known, mirror.training.hidden(known), rng)
    for _ in range(number):
        state = deal.known.copy()
        redeal(deal, rng, state)
        hands = state[mirror.flat_round.HANDS :].tolist()
        yield dict(zip(mirror.seats, hands, strict=False)), state


@every_game
def test_h5_a_sample_keeps_ones_own_hand_every_hands_size_and_the_pack(game):
    for mirror in mirrors(game, 20):
        for view in mirror.turns():
            gone = [card for trick in (*view.tricks, view.trick) for card in trick.cards]
            unplayed = counts(mirror.game.pack(view.rules)) - counts(gone)
            for hands, state in samples(mirror, view, 1):
                assert hands[view.seat] == counts(view.hand)
                assert all(len(ranks_in(hands[seat])) == view.hand_sizes[seat] for seat in hands)
                placed = Counter(ranks_in(sum(state[mirror.flat_round.HANDS :].tolist())))
                assert placed <= Counter(ranks_in(unplayed))


def test_h5_in_rassi_every_card_played_would_have_been_legal_from_the_sampled_hands():
    for mirror in mirrors("rassi", 60):
        for view in mirror.turns():
            for hands, state in samples(mirror, view):
                for trick in reversed((*view.tricks, view.trick)[: view.rules.cards - 1]):
                    ranks = [ACTION[card] for card in trick.cards]
                    for place, (seat, rank) in enumerate(zip(trick.seats, ranks, strict=True)):
                        hands[seat] += one(rank)
                        held, highest = ranks_in(hands[seat]), max(ranks[: place + 1])
                        if rank < highest:
                            assert rank == held[0]
                            assert view.rules.duck or held[-1] < highest
                for answer in view.answers:
                    if answer.swapped and answer.question == "free" and answer.seat != view.seat:
                        thrown = state[mirror.flat_round.THROWN + mirror.seats.index(answer.seat)]
                        assert len(ranks_in(thrown)) == view.rules.cards
                        assert not thrown & 15 * counts(["JS", "QS", "KS"])


def test_h5_in_ristiklappi_a_turned_up_card_stays_in_the_hand_that_took_it():
    checked = 0
    for mirror in mirrors("ristiklappi", 600):
        for view in mirror.turns():
            for up in view.turned_up:
                if up.card in mirror.round.hands[up.seat]:
                    checked += 1
                    assert all(count(h[up.seat], ACTION[up.card]) for h, _ in samples(mirror, view))
    assert checked > 20


def test_h5_all_fitting_deals_are_equally_likely():
    """Dealing the tighter slot first would give it each card in half of the deals."""
    slots = [Slot(0, one(0) + one(1)), Slot(1, one(1) + one(2)), Slot(2, ONE_OF_EACH)]
    rng, state, deals = rng_for(1, "test"), np.zeros(3, np.int64), Counter()
    deal = first_deal([0, 0, 0], Hidden(one(0) + one(1) + one(2), slots), rng)
    for _ in range(9000):
        redeal(deal, rng, state)
        deals[tuple(state)] += 1
    assert list(deals.values()) == pytest.approx([3000] * 3, rel=0.1)


@pytest.mark.parametrize(
    ("game", "options", "decks"), [extended("ristiklappi", {}, 40), ("rassi", {"players": 2}, 150)]
)
def test_more_iterations_beat_fewer(game, options, decks):
    margin = played(duel(game, "ismcts:300", "ismcts:10", decks, **options)).margin()
    assert margin.mean > margin.ci95


def test_search_finds_the_plain_move():
    rich = ristiklappi("", "", "", "2D 4H 7S 8C 9H AS", moves="AC 10D AH")
    assert Ismcts(2000, seed=1).choose(rich.view(3)) == "AS"
    ending = rassi("2C KH", "", moves="5C 5D  6C 6D  7C 7D  8C 8D")
    assert Ismcts(500, seed=1).choose(ending.view(0)) == "KH"


@every_game
def test_h1_search_moves_alike_whatever_the_hidden_cards(game):
    asked = 0
    for match, other, seat in twins(game, 1):
        if seat == match.turn and (asked := asked + 1) <= 30:
            moves = {Ismcts(30, seed=2).choose(each.view(seat)) for each in (match, other)}
            assert len(moves) == 1
    assert asked > 5
