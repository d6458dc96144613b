"""A duel's running totals, and the figures that come of them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from math import fsum
from typing import Final, NamedTuple, TypeAlias

from pakka.lab.arena import statistics
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.playing import Batch, PlayResult, RoundResult
from pakka.lab.arena.statistics import Timing

VERDICTS: Final = {"won": 1, "drawn": 0, "lost": -1}
# An equal bot may come out ahead on five decks of five one time in 32, which is too often.
FEWEST_DECKS: Final = 6


Trial: TypeAlias = tuple[PlayResult, ...]


class OutcomeFigures(NamedTuple):
    first: float  # the share of its rounds that ended so
    second: float
    margin: float  # the part of the first entrant's margin that these rounds of its own make


def margin_over(trials: Sequence[Trial]) -> statistics.Estimate:
    return statistics.ratio(
        [sum(result.margin for result in trial) for trial in trials],
        [sum(len(result.rounds) for result in trial) for trial in trials],
    )


class DuelResults:
    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.trials: list[Trial] = []
        self._timings: defaultdict[str, Timing] = defaultdict(Timing)

    def add(self, batch: Batch) -> None:
        for name, timing in batch.timings.items():
            self._timings[name].merge(timing)
        self.trials.extend(batch.trials)

    def margin(self) -> statistics.Estimate:
        """The mean margin a round, from the first entrant's side."""
        return margin_over(self.trials)

    def outcomes(self) -> dict[str, OutcomeFigures]:
        """The costliest for the first entrant first."""
        rounds = [each for trial in self.trials for result in trial for each in result.rounds]
        own = Counter(each.outcome for each in rounds if each.outcome)
        others = Counter(name for each in rounds for name in each.other_outcomes)
        figures = {
            name: OutcomeFigures(
                own[name] / len(rounds),
                others[name] / others.total(),
                fsum(each.margin for each in rounds if each.outcome == name) / len(rounds),
            )
            for name in own | others
        }
        return dict(sorted(figures.items(), key=lambda item: (item[1].margin, item[0])))

    def mirrored(self) -> list[Trial]:
        """The margins as the second entrant had them, in a game of two sides."""
        return [
            tuple(
                PlayResult(tuple(RoundResult(-each.margin, "", ()) for each in result.rounds), 0)
                for result in trial
            )
            for trial in self.trials
        ]

    def rates(self) -> dict[str, statistics.Proportion]:
        """The shares of its playthroughs that the first entrant won, drew and lost."""
        verdicts = [[result.verdict for result in trial] for trial in self.trials]
        if self.duel.whole_matches:
            return {
                name: statistics.exact_rate(verdicts.count([verdict]), len(verdicts))
                for name, verdict in VERDICTS.items()
            }
        return {
            name: statistics.rate([trial.count(verdict) / len(trial) for trial in verdicts])
            for name, verdict in VERDICTS.items()
        }

    def stronger(self) -> str | None:
        """The entrant that is shown to be so: in matches by its wins, on decks by the margin."""
        duel = self.duel
        if duel.whole_matches:
            won, even = self.rates()["won"], 1 / len(duel.sides)
            return duel.first if won.low > even else duel.second if won.high < even else None
        mean, ci95 = self.margin()
        if ci95 is None or abs(mean) <= ci95 or len(self.trials) < FEWEST_DECKS:
            return None
        return duel.first if mean > 0 else duel.second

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
            "outcomes": {name: each._asdict() for name, each in self.outcomes().items()},
            "time": {
                name: {"moves": timing.moves, "mean_ms": timing.mean_ms, "p99_ms": timing.p99_ms}
                for name, timing in self.timings().items()
            },
        }
