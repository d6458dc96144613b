"""The score pad: rounds played with real cards, scored by the games' own code."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from pakka.engine.dealing import Seats, checked_seat, left_of
from pakka.engine.errors import PakkaError
from pakka.engine.game import AnyGame, Result
from pakka.engine.options import Rules, RulesT
from pakka.engine.registry import Part
from pakka.engine.state import MatchState

NoteT = TypeVar("NoteT")


@dataclass(frozen=True, slots=True)
class Scorer(Generic[RulesT, NoteT]):
    """A game's `pad` part."""

    note_type: type[NoteT]  # what people note down of a round
    # Called with the rules, the seats still in and a note. It refuses what no round could come to.
    result: Callable[[RulesT, Seats, NoteT], Result]
    form_type: type  # the choices that the browser's form offers for a note
    form: Callable[[RulesT], object]
    # The match without a seat that has gone home, for a game that can go on without them.
    without: Callable[[MatchState, int], MatchState] | None = None


PAD_PART: Part[Scorer[Rules, object]] = Part("pad")


class ScoredRound(NamedTuple):
    dealer: int
    result: Result
    state: MatchState  # after the round
    went_out: Seats


class ScoreSheet(NamedTuple):
    rounds: list[ScoredRound]
    state: MatchState
    dealer: int  # of the next round, which after a win is the next match's first
    fault: PakkaError | None  # why the round after the last of `rounds` cannot have been played


def score_sheet(
    game: AnyGame,
    rules: Rules,
    dealer: int,
    notes: Sequence[object],
    left: Mapping[int, int] | None = None,
) -> ScoreSheet:
    """The rounds in order, as far as they are possible. `dealer` deals the first.

    `left` has the seats that went home, each with the number of rounds played by then.
    """
    scorer, state = PAD_PART.of(game), game.first_state(rules)
    dealer = checked_seat(dealer, game.seats(rules))
    rounds: list[ScoredRound] = []
    left = left or {}
    while True:
        for seat, played in left.items():
            goes_now = played == len(rounds) and seat in state.still_in and not state.winners
            if goes_now and scorer.without:
                state = scorer.without(state, seat)
                dealer = state.dealer_after(dealer) if seat == dealer else dealer
        if len(rounds) == len(notes):
            if rounds and state.winners:  # those who are out will play again, so they deal too
                staying = tuple(seat for seat in range(len(state.scores)) if seat not in left)
                dealer = left_of(staying or state.winners, rounds[-1].dealer)
            return ScoreSheet(rounds, state, dealer, None)
        try:
            result = _result(scorer, rules, state, notes[len(rounds)])
        except PakkaError as fault:
            return ScoreSheet(rounds, state, dealer, fault)
        were_out, state = len(state.out), game.settle(rules, state, result)
        rounds.append(ScoredRound(dealer, result, state, state.out[were_out:]))
        dealer = state.dealer_after(dealer)


def _result(scorer: Scorer[Rules, object], rules: Rules, state: MatchState, note: object) -> Result:
    if not isinstance(note, scorer.note_type):
        raise PakkaError("pad_other_game")
    if state.winners:
        raise PakkaError("pad_match_over")
    return scorer.result(rules, state.still_in, note)
