"""Bots as a user might write them, sound and faulty."""

import os
import sys
import time
from pathlib import Path
from typing import ClassVar


class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return view.legal_moves[0]


class Chatty(First):
    def choose(self, view):
        print("thinking")
        return super().choose(view)


class Watched(First):
    made: ClassVar = []

    def __init__(self, seed):
        super().__init__(seed)
        self.views = []
        self.made.append(self)

    def choose(self, view):
        self.views.append(view)
        return super().choose(view)


class FearsJokers(First):
    def choose(self, view):
        if len(view.hand) == 1 and view.hand[0].startswith("X"):
            raise KeyError("a joker,\nof all cards")
        return view.legal_moves[0]


class IgnoresTheRules(First):
    def choose(self, view):
        return view.legal_moves[0] if view.question else view.hand[0]


class Silent(First):
    def choose(self, view):
        return None


class Quits(First):
    def choose(self, view):
        sys.exit(0)


class Stillborn(First):
    def __init__(self, seed):
        raise FileNotFoundError("weights.npz")


class Crashes(First):
    def choose(self, view):
        os._exit(9)


class Seedless:
    def choose(self, view):
        return view.legal_moves[0]


class Hangs(First):
    """Plays until the fifth deck is saved, then says so and never answers."""

    def choose(self, view):
        if Path("records/deck-00005-side-1.json").exists():
            Path("hanging").touch()
            time.sleep(600)
        return view.legal_moves[0]
