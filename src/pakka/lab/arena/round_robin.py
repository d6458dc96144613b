"""Three or more entrants, each against each on the same decks."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import chain, combinations, permutations

from pakka.engine.errors import PakkaError, quoted
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.results import DuelResults, Trial, margin_over
from pakka.lab.arena.statistics import Estimate


def duels_of(like: Duel, entrants: Sequence[str]) -> list[Duel]:
    """One against three is not the reverse of three against one, so there both are played."""
    for name in entrants:
        if entrants.count(name) > 1:
            raise PakkaError("entered_twice", name=quoted(name))
    pairs = (combinations if len(like.sides) == 2 else permutations)(entrants, 2)
    return [replace(like, first=first, second=second) for first, second in pairs]


class RoundRobin:
    def __init__(self, played: Sequence[DuelResults]) -> None:
        self.played, self.duel = played, played[0].duel
        self._trials: dict[str, dict[str, list[Trial]]] = {}
        for results in played:
            first, second = results.duel.first, results.duel.second
            self._trials.setdefault(first, {})[second] = results.trials
            if len(self.duel.sides) == 2:
                self._trials.setdefault(second, {})[first] = results.mirrored()

    def margin(self, entrant: str, opponent: str) -> Estimate | None:
        trials = self._trials[entrant].get(opponent)
        return margin_over(trials) if trials else None

    def ranking(self) -> dict[str, Estimate]:
        """By the margin over all opponents. A deck is one trial, however many duels it is in."""
        margins = {
            entrant: margin_over([(*chain(*same),) for same in zip(*duels.values(), strict=True)])
            for entrant, duels in self._trials.items()
        }
        return dict(sorted(margins.items(), key=lambda item: -item[1].mean))

    def document(self) -> dict[str, object]:
        """What `--json` prints."""
        duel = self.duel
        return {
            "game": duel.game_name,
            "rules": asdict(duel.rules),
            "seed": duel.seed,
            "matches" if duel.whole_matches else "decks": duel.trials,
            "ranking": [{"bot": name, **each._asdict()} for name, each in self.ranking().items()],
            "duels": [results.document() for results in self.played],
        }
