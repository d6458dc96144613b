"""Twin matches for H1: two matches that differ only in cards that one seat cannot see.

    for match, other, seat in twins("rassi", seed=1, players=3):
        assert hint(match.view(seat)) == hint(other.view(seat))

What is hidden is worked out from the deck and the moves, never from a view, so that a view that
leaks cannot hide its leak from the test.
"""

from random import Random

from pakka.engine.match import Match, position_of
from tests.positions import random_play

EXCHANGES = 10  # tried for each twin; one that makes a past move illegal is dropped


def twins(game, seed, *, every=7, rounds=1, **options):
    """(match, twin, seat) at every so many moves of random play, each time for the seat in turn."""
    for match in list(random_play(game, seed, rounds=rounds, **options))[::every]:
        if match.turn is not None and (other := twin(match, match.turn, seed)):
            yield match, other, match.turn


def twin(match, seat, seed=0):
    """`match` with cards exchanged that `seat` never saw; a spectator's seat is None.

    None if no exchange was found, as when the last cards are all known.
    """
    position, random = position_of(match), Random(seed)
    rounds = replayed(position, position.deck)
    seen = seen_by(seat, rounds, position.moves)
    hidden = [card for card in position.deck if card not in seen]
    held = [card for hand in position.round.hands for card in hand if card not in seen]
    deck = position.deck
    for attempt in range(EXCHANGES if hidden else 0):
        first = random.choice(held if held and attempt % 2 else hidden)
        second = random.choice(hidden)
        tried = tuple({first: second, second: first}.get(card, card) for card in deck)
        if replay := replayed(position, tried):
            deck, rounds = tried, replay
    if deck == position.deck:
        return None
    other = position._replace(deck=deck, round=rounds[-1])
    return Match(other, match._seed, match._labels)


def replayed(position, deck):
    """The running round after each of its moves, had `deck` been dealt. None if one is illegal."""
    game, rules = position.game, position.rules
    rounds = [game.deal(rules, position.playing, position.round.dealer, deck)]
    for move in position.moves:
        if move not in rounds[-1].legal_moves:
            return None
        rounds.append(rounds[-1].play(move))
    return rounds


def seen_by(seat, rounds, moves):
    """The cards that were played, turned up, or at any time in the seat's hand."""
    seen = {
        round.stock[0] if move == "stock" else move
        for round, move in zip(rounds, moves, strict=False)
    }
    if seat is not None:
        seen.update(card for round in rounds for card in round.hands[seat])
    return seen
