"""`hard` plays by the rules in force: the same cards get another move under another rule."""

from dataclasses import replace

import pakka
from pakka.bots.network.model import shipped_model
from tests.positions import random_play


def decisions(game, matches, **options):
    for seed in range(matches):
        for match in random_play(game, seed, rounds=1, **options):
            if match.turn is not None and not match.results:
                yield match.view(match.turn)


def under(view, **options):
    return replace(view, rules=replace(view.rules, **options))


def test_an_ace_is_kept_for_last_in_rassi_and_not_in_kurkku():
    def has_the_choice(view):
        ranks = [pakka.rank(card) for card in view.legal_moves]
        return len(view.hand) == len(ranks) == 2 and ranks[0] < ranks[1] == 14

    hard = pakka.bot("hard", seed=1)
    views = list(filter(has_the_choice, decisions("rassi", 600, preset="kurkku")))
    assert len(views) > 30
    assert all(hard.choose(view) == view.hand[1] for view in views)
    kept = [hard.choose(under(view, low_ace=True)) == view.hand[0] for view in views]
    assert sum(kept) > len(views) / 2


def test_a_lappi_is_hunted_under_graded():
    """With the round won, only `graded` makes it matter whether the others get their points."""

    def may_shut_out(view):
        ours, theirs = view.piles[view.seat % 2], view.piles[1 - view.seat % 2]
        return ours.points > 60 and theirs.points == 0 and len(view.hand) > 1

    def stake(view):
        values = shipped_model("ristiklappi").values(view).values()
        return max(values) - min(values)

    views = list(filter(may_shut_out, decisions("ristiklappi", 300, preset="ristikontra")))
    assert len(views) > 30
    assert sum(stake(under(view, graded=True)) for view in views) > 3 * sum(map(stake, views))
