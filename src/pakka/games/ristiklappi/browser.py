"""What the rules make of a Ristiklappi view, so that the browser need not work it out."""

from dataclasses import dataclass
from typing import Final, Literal, Self

from pakka.engine.cards import KING, QUEEN, RANK, Card, Cards
from pakka.engine.dealing import Seats
from pakka.engine.view import field_values
from pakka.games.ristiklappi.rules.options import TEAMS, TRICKS, RistiklappiRules
from pakka.games.ristiklappi.rules.round import RistiklappiSummary
from pakka.games.ristiklappi.rules.scoring import GRADES, HALF, Outcome, RistiklappiResult
from pakka.games.ristiklappi.rules.trick import POINTS, RistiklappiTrick, cleans, dirties
from pakka.games.ristiklappi.rules.view import RistiklappiView

Explanation = Outcome | Literal["majority", "minority", "forfeit", "wasted"]
_BADGES: Final = {card: points for card, points in POINTS.items() if points}


@dataclass(frozen=True, slots=True, repr=False)
class ShownRistiklappiView(RistiklappiView):
    badges: dict[Card, int]  # the number for a card's corner
    badges_from: int  # the index of the first trick in which they are shown
    trick_count: int  # in a round
    face_up: tuple[Cards, Cards]  # by team: the queen that dirtied it, and the king that cleaned it
    explanations: tuple[Explanation, Explanation] | None  # by team, of its outcome in `previous`

    @classmethod
    def of(cls, view: RistiklappiView) -> Self:
        values, previous = field_values(view), view.previous
        if previous:  # the table shows only its last trick, and the others would be half of a frame
            values["previous"] = RistiklappiSummary(previous.tricks[-1:], previous.result)
        return cls(
            **values,
            badges=_BADGES,
            badges_from=0,
            trick_count=TRICKS,
            face_up=(_face_up(view, 0), _face_up(view, 1)),
            explanations=(_explanation(view, 0), _explanation(view, 1)) if view.previous else None,
        )


def moments(_rules: RistiklappiRules, result: RistiklappiResult) -> list[tuple[str, Seats]]:
    """K13: the losses whose names carry shame."""
    by_team = zip(result.outcomes, TEAMS, strict=True)
    return [(outcome, team) for outcome, team in by_team if outcome in GRADES]


def _face_up(view: RistiklappiView, team: int) -> Cards:
    dirt = view.piles[team].dirt
    if dirt == "clean":
        return ()
    taken = [trick for trick in view.tricks if trick.winner in TEAMS[team]]
    queen = _first(QUEEN, next(trick for trick in taken if dirties(view.rules, trick)))
    return (queen,) if dirt == "dirty" else (queen, _first(KING, next(filter(cleans, taken))))


def _first(rank: int, trick: RistiklappiTrick) -> Card:
    return next(card for card in trick.cards if RANK[card] == rank)


def _explanation(view: RistiklappiView, team: int) -> Explanation:
    assert view.previous is not None
    result = view.previous.result
    outcome, ahead = result.outcomes[team], result.points[team] > HALF
    if not view.rules.queens and outcome in ("win", "respectable_loss"):
        return "majority" if ahead else "minority"
    if outcome == "win" and not ahead:
        return "forfeit"
    return "wasted" if outcome == "piss_game" and ahead else outcome
