"""H4: the shuffle is even, and one deck says nothing about the next."""

import random
from collections import Counter

import pytest

import pakka
from pakka.engine.cards import JOKERS, PACK
from pakka.engine.match import position_of
from pakka.engine.shuffle import shuffled
from tests.positions import random_play

DECKS = 5000


def unevenness(pairs, size):
    """How far the counts of `pairs` are from even, in standard deviations of chi-square.

    Each deck gives a permutation of `size` pairs, which scales the statistic by size / (size - 1).
    """
    counts = Counter(pairs)
    expected = counts.total() / size**2
    chi_square = sum(count**2 for count in counts.values()) / expected - counts.total()
    freedom = (size - 1) ** 2
    return (chi_square * (size - 1) / size - freedom) / (2 * freedom) ** 0.5


def by_position(decks):
    return (pair for deck in decks for pair in enumerate(deck))


def naively_shuffled(generator):
    """The classic slip: each card changes places with any card, not just with those after it."""
    deck = list(PACK)
    for here in range(len(deck)):
        there = generator.randrange(len(deck))
        deck[here], deck[there] = deck[there], deck[here]
    return deck


@pytest.mark.parametrize("pack", [PACK, PACK + JOKERS], ids=len)
def test_h4_every_card_is_equally_likely_in_every_position(pack):
    decks = (shuffled(pack, seed, 1) for seed in range(DECKS))
    assert abs(unevenness(by_position(decks), len(pack))) < 4


def test_h4_a_naive_shuffle_fails_that_test():
    generator = random.Random(1)
    decks = (naively_shuffled(generator) for _ in range(DECKS))
    assert unevenness(by_position(decks), len(PACK)) > 10


@pytest.mark.parametrize(
    "neighbours",
    [lambda n: ((1, 2 * n + 1), (1, 2 * n + 2)), lambda n: ((2 * n, 1), (2 * n + 1, 1))],
    ids=["next round", "next seed"],
)
def test_h4_one_deck_says_nothing_about_the_next(neighbours):
    decks = [[shuffled(PACK, *which) for which in neighbours(n)] for n in range(DECKS // 2)]
    successors = (pair for first, second in decks for pair in zip(first, second, strict=True))
    moves = ((n, second.index(card)) for first, second in decks for n, card in enumerate(first))
    assert abs(unevenness(successors, len(PACK))) < 4
    assert abs(unevenness(moves, len(PACK))) < 4


def test_h4_the_next_seeds_match_is_not_this_one_shifted_by_a_round():
    assert len({shuffled(PACK, seed, n) for seed in range(-20, 20) for n in range(1, 21)}) == 800


def test_a_deck_depends_only_on_the_seed_the_round_and_the_pack():
    matches = [
        list(random_play(game, 5, rounds=2, **options))[-1]
        for game, options in (("ristiklappi", {}), ("rassi", {"jokers": 0, "players": 6}))
    ]
    assert {position_of(match).deck for match in matches} == {shuffled(PACK, 5, 3)}


def test_without_a_seed_every_match_is_new_whatever_pythons_own_generator_was_seeded_with():
    def match():
        random.seed(1)
        return pakka.new_match("ristiklappi")

    assert match() != match()
