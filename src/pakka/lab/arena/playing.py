"""Playing a duel's trials. This is the part that runs on the workers."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from time import perf_counter, perf_counter_ns
from traceback import format_exception
from typing import NamedTuple

from pakka.bots import Bot
from pakka.engine.errors import IllegalMove, PakkaError, quoted
from pakka.engine.game import RoundSummary
from pakka.engine.match import seeded_deal, seeded_opening
from pakka.engine.record import write
from pakka.engine.registry import Part
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.statistics import Timing
from pakka.lab.entrants import located, maker

# Names how a round ended for a seat. The catalogues have `outcome.NAME`.
OUTCOMES_PART: Part[Callable[[RoundSummary | None, int], str]] = Part("outcomes")


class RoundResult(NamedTuple):
    """A round that the first entrant was dealt into, from its side."""

    margin: float
    outcome: str  # empty in a game that names none
    other_outcomes: tuple[str, ...]  # of each other side that played


class PlayResult(NamedTuple):
    """How one playthrough ended, from the first entrant's side."""

    rounds: tuple[RoundResult, ...]
    verdict: int  # 1 won, 0 drawn, -1 lost

    @property
    def margin(self) -> float:
        return sum(each.margin for each in self.rounds)


class NamedRecord(NamedTuple):
    name: str  # such as "deck-00012-side-1"
    text: str


class BotFault(PakkaError):
    """A bot raised or played illegally. `record` stops at the position where it did."""

    record: NamedRecord
    refusal: IllegalMove | None = None

    def saved_as(self, file: Path, language: str) -> PakkaError:
        """The error for the user, once the record is on disk."""
        reason = {"cause": self.refusal.message(language)} if self.refusal else {}
        return PakkaError(self.code, **(self.params | reason), file=str(file))


@dataclass(slots=True)
class Batch:
    """Consecutive trials. A fault ends the batch."""

    trials: list[tuple[PlayResult, ...]] = field(default_factory=list)
    timings: defaultdict[str, Timing] = field(default_factory=lambda: defaultdict(Timing))
    records: list[NamedRecord] = field(default_factory=list)
    seconds: float = 0.0
    fault: BotFault | None = None


def play_batch(duel: Duel, trials: range) -> Batch:
    batch = Batch()
    for name in duel.bot_names():
        maker(name, duel.game_name)  # so that a failed import is not blamed on its play
    started = perf_counter()
    try:
        for trial in trials:
            plays = [Playthrough(duel, trial, side) for side in duel.sides_taken(trial)]
            batch.trials.append(tuple(each.play(batch.timings) for each in plays))
            if duel.keep_records:
                batch.records.extend(each.record() for each in plays)
    except BotFault as fault:
        batch.fault = fault
    batch.seconds = perf_counter() - started
    return batch


class Playthrough:
    """One round or match. Each seat has a fresh bot, so none knows a deck or its partner's hand."""

    def __init__(self, duel: Duel, trial: int, side: int) -> None:
        self.duel, self.trial, self.side = duel, trial, side
        self.names, self.seeds = duel.seating(side), duel.bot_seeds(trial, side)
        self.position = seeded_opening(duel.game, duel.rules, duel.deck_seed(trial))

    def play(self, timings: defaultdict[str, Timing]) -> PlayResult:
        duel, rounds = self.duel, []
        bots = [self._make(seat) for seat in range(len(self.names))]
        while True:
            while (seat := self.position.turn) is not None:
                self._move(seat, bots[seat], timings[self.names[seat]])
            state, own = self.position.state, duel.sides[self.side]
            if own[0] in self.position.playing:
                rounds.append(self._round_result(own[0]))
            if not duel.whole_matches:
                return PlayResult((*rounds,), (rounds[0].margin > 0) - (rounds[0].margin < 0))
            if state.winners:
                return PlayResult((*rounds,), 1 if state.winners == own else -1)
            self.position = seeded_deal(self.position, duel.deck_seed(self.trial))

    def _round_result(self, seat: int) -> RoundResult:
        game, position = self.duel.game, self.position
        margin = game.margins(position.rules, position.playing, position.state)[seat]
        if not OUTCOMES_PART.exists(game):
            return RoundResult(margin, "", ())
        outcome_of = partial(OUTCOMES_PART.of(game), position.previous)
        others = {side[0] for side in self.duel.sides}.intersection(position.playing) - {seat}
        return RoundResult(margin, outcome_of(seat), tuple(map(outcome_of, others)))

    def record(self, **more: object) -> NamedRecord:
        duel = self.duel
        meta = {"seed": duel.seed, duel.unit: self.trial, "bot_seeds": self.seeds, **more}
        record = replace(self.position.record(), names=self.names, meta={"arena": meta})
        return NamedRecord(f"{duel.unit}-{self.trial:05}-side-{self.side}", write(record))

    def _make(self, seat: int) -> Bot:
        try:
            return maker(self.names[seat], self.duel.game_name)(seed=self.seeds[seat])
        except (Exception, SystemExit) as error:
            raise self._raised(seat, error) from None

    def _move(self, seat: int, bot: Bot, timing: Timing) -> None:
        view = self.position.view(seat)
        started = perf_counter_ns()
        try:
            move: object = bot.choose(view)
        except (Exception, SystemExit) as error:
            raise self._raised(seat, error) from None
        timing.add(perf_counter_ns() - started)
        if not isinstance(move, str) or move not in view.legal_moves:
            refusal = self.position.refusal(move)
            fault = self._fault("bot_played_illegally", seat, str(refusal), move=quoted(move))
            fault.refusal = refusal
            raise fault
        self.position = self.position.play(move)

    def _raised(self, seat: int, error: BaseException) -> BotFault:
        traceback = "".join(format_exception(error))
        return self._fault("bot_raised", seat, located(error), traceback=traceback)

    def _fault(self, code: str, seat: int, cause: str, **details: str) -> BotFault:
        fault = BotFault(code, name=self.names[seat], seat=seat, cause=cause, **details)
        fault.record = self.record(fault={"seat": seat, "cause": cause, **details})
        return fault
