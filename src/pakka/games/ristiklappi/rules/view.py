"""What one seat knows of a Ristiklappi round."""

from dataclasses import asdict, dataclass
from typing import Literal

from pakka.engine.cards import Cards
from pakka.engine.state import MatchState
from pakka.engine.view import View, plays, settings, words
from pakka.games.ristiklappi.rules.events import TurnedUp
from pakka.games.ristiklappi.rules.options import RistiklappiRules
from pakka.games.ristiklappi.rules.round import RistiklappiRound, RistiklappiSummary
from pakka.games.ristiklappi.rules.scoring import Pile
from pakka.games.ristiklappi.rules.trick import RistiklappiTrick


@dataclass(frozen=True, slots=True, repr=False)
class RistiklappiView(View):
    game: Literal["ristiklappi"]
    rules: RistiklappiRules
    previous: RistiklappiSummary | None
    tricks: tuple[RistiklappiTrick, ...]  # finished in this round
    trick: RistiklappiTrick  # the open one, which may have no cards yet
    piles: tuple[Pile, Pile]  # by team
    turned_up: tuple[TurnedUp, ...]
    received: Cards  # this seat's dealt hand, then each card that it drew or turned up

    def _rows(self) -> dict[str, str]:
        return {
            "trick": _trick_row(self.trick),
            "tricks": "\n".join(map(_trick_row, self.tricks)),
            "piles": "\n".join(
                f"team {n}: {settings(asdict(pile))}" for n, pile in enumerate(self.piles)
            ),
            "turned_up": "\n".join(
                f"{up.seat}:{up.card} in trick {up.trick + 1} ({up.reason})"
                for up in self.turned_up
            ),
            "received": words(self.received),
        }


def _trick_row(trick: RistiklappiTrick) -> str:
    cards = (
        f"{card}(stock)" if seat in trick.from_stock else card
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    )
    return words([plays(trick.seats, cards, trick.winner), "late" * trick.late]).strip()


def view(
    round: RistiklappiRound,
    number: int,
    previous: RistiklappiSummary | None,
    state: MatchState,
    seat: int | None,
) -> RistiklappiView:
    # In the order of the fields, as keywords would slow a whole simulation by a tenth.
    return RistiklappiView(
        "ristiklappi",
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
        round.piles,
        round.turned_up,
        () if seat is None else round.received[seat],
    )
