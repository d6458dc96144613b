"""Both games under house rules that between them reach every branch of the rules."""

from contextlib import suppress

import pytest

from pakka.engine.errors import PakkaError
from pakka.engine.registry import find_game

VARIANTS = {
    "ristiklappi": ("ristiklappi", {"target": 2}),
    "traditional": ("ristiklappi", {"preset": "traditional", "target": 2}),
    "six-card": ("ristiklappi", {"preset": "six-card", "target": 1}),
    "ristikontra": ("ristiklappi", {"preset": "ristikontra", "graded": True, "target": 3}),
    "graded-no-blind": (
        "ristiklappi",
        {"blind": False, "graded": True, "forfeit": True, "target": 3},
    ),
    "kurkku": ("rassi", {"preset": "kurkku", "players": 3, "comeback": True, "limit": 12}),
    "rassi-7-cards": ("rassi", {"cards": 7, "low_ace": False, "players": 2, "limit": 15}),
    "rassi-comeback": ("rassi", {"players": 3, "swaps": False, "comeback": True, "limit": 10}),
    "rassi-2": ("rassi", {"players": 2, "jokers": 0, "limit": 20}),
    "rassi-4": ("rassi", {"limit": 10}),
    "rassi-5-duck": ("rassi", {"players": 5, "jokers": 3, "duck": True, "limit": 10}),
    "rassi-8": ("rassi", {"players": 8, "jokers": 2, "duck": True, "limit": 10}),
    "rassi-9": ("rassi", {"players": 9, "limit": 10}),
}

every_variant = pytest.mark.parametrize(("game", "options"), VARIANTS.values(), ids=VARIANTS)


def random_options(game, random):
    """Any mix that the game allows."""
    found = find_game(game)
    while True:
        options = {each.name: random.choice(each.values()) for each in found.rules_type.options()}
        with suppress(PakkaError):
            found.rules(options)
            return options
