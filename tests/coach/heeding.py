"""Bots for the arena that play as a level does, but mend what a review would call a mistake."""

import pakka
from pakka.coach.review import judge


class Easy:
    level = "easy"

    def __init__(self, seed):
        self._own = pakka.bot(self.level, seed=seed)

    def choose(self, view):
        move = self._own.choose(view)
        verdict = judge(view, move)
        return verdict.better if verdict.is_mistake else move


class Normal(Easy):
    level = "normal"
