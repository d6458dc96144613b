"""A duel's running totals, and the figures that come of them."""

from collections import defaultdict
from dataclasses import asdict
from typing import Final

from pakka.lab.arena import statistics
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.playing import Batch, PlayResult
from pakka.lab.arena.statistics import Timing

VERDICTS: Final = {"won": 1, "drawn": 0, "lost": -1}


class DuelResults:
    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.trials: list[tuple[PlayResult, ...]] = []
        self._timings: defaultdict[str, Timing] = defaultdict(Timing)

    def add(self, batch: Batch) -> None:
        for name, timing in batch.timings.items():
            self._timings[name].merge(timing)
        self.trials.extend(batch.trials)

    def margin(self) -> statistics.Estimate:
        """The mean margin a round, from the first entrant's side."""
        return statistics.ratio(
            [sum(result.margin for result in trial) for trial in self.trials],
            [sum(result.rounds for result in trial) for trial in self.trials],
        )

    def rates(self) -> dict[str, statistics.Proportion]:
        """The shares of its playthroughs that the first entrant won, drew and lost."""
        verdicts = [[result.verdict for result in trial] for trial in self.trials]
        return {
            name: statistics.rate([trial.count(verdict) / len(trial) for trial in verdicts])
            for name, verdict in VERDICTS.items()
        }

    def timings(self) -> dict[str, Timing]:
        return {name: self._timings[name] for name in self.duel.bot_names()}

    def document(self) -> dict[str, object]:
        """What `--json` prints."""
        duel = self.duel
        return {
            "game": duel.game_name,
            "rules": asdict(duel.rules),
            "bots": [duel.first, duel.second],
            "seed": duel.seed,
            "matches" if duel.whole_matches else "decks": len(self.trials),
            **self.margin()._asdict(),
            **{name: rate._asdict() for name, rate in self.rates().items()},
            "time": {
                name: {"moves": timing.moves, "mean_ms": timing.mean_ms, "p99_ms": timing.p99_ms}
                for name, timing in self.timings().items()
            },
        }
