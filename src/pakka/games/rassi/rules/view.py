"""What one seat knows of a Rassi round."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from pakka.engine.cards import KEEP, SWAP, Cards
from pakka.engine.dealing import Seats
from pakka.engine.view import View, plays, words
from pakka.games.rassi.rules.options import RassiRules
from pakka.games.rassi.rules.questions import Answered, Question
from pakka.games.rassi.rules.round import RassiRound, RassiSummary
from pakka.games.rassi.rules.scoring import RassiState
from pakka.games.rassi.rules.trick import RassiTrick


@dataclass(frozen=True, slots=True, repr=False)
class RassiView(View):
    game: Literal["rassi"]
    rules: RassiRules
    previous: RassiSummary | None
    tricks: tuple[RassiTrick, ...]  # finished in this round
    trick: RassiTrick  # the open one, which may have no cards yet
    playing: Seats  # dealt into this round; the other seats are out
    question: Question | None  # being asked of `turn`
    answers: tuple[Answered, ...]
    multipliers: tuple[int, ...]
    thrown: Cards  # the hands that this seat swapped away, one after another
    came_back: Seats  # R15: the seats that have used their comeback

    def _rows(self) -> dict[str, str]:
        return {
            "question": self.question or "",
            "trick": _trick_row(self.trick),
            "tricks": "\n".join(map(_trick_row, self.tricks)),
            "answers": "\n".join(
                f"{question}: {words(map(_answer_word, answers))}"
                for question, answers in groupby(self.answers, lambda answer: answer.question)
            ),
            "thrown": words(self.thrown),
            "playing": words(self.playing),
            "multipliers": words(self.multipliers),
            "came_back": words(self.came_back),
        }


def _trick_row(trick: RassiTrick) -> str:
    return plays(trick.seats, trick.cards, trick.winner)


def _answer_word(answer: Answered) -> str:
    return f"{answer.seat}:{SWAP if answer.swapped else KEEP}"


def view(
    round: RassiRound,
    number: int,
    previous: RassiSummary | None,
    state: RassiState,
    seat: int | None,
) -> RassiView:
    # In the order of the fields, as keywords would slow a whole simulation by a tenth.
    return RassiView(
        "rassi",
        seat,
        round.turn,
        () if seat is None else round.hands[seat],
        round.legal_moves if seat == round.turn else (),
        round.rules,
        state.scores,
        state.winners,
        previous,
        number,
        round.dealer,
        tuple(map(len, round.hands)),
        len(round.stock),
        round.tricks,
        round.trick,
        round.playing,
        round.asks[0].question if round.asks else None,
        round.answers,
        round.multipliers,
        () if seat is None else round.thrown[seat],
        state.came_back,
    )
