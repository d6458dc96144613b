"""The score pad: rounds played with real cards, scored by the games' own code."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from pakka.errors import PakkaError
from pakka.games import Game
from pakka.games.dealing import checked_seat, left_of
from pakka.games.game import Scores, Seats
from pakka.games.options import Rules
from pakka.pad import rassi, ristiklappi
from pakka.pad.scorer import Scorer

SCORERS: Final[dict[str, Scorer]] = {"ristiklappi": ristiklappi.SCORER, "rassi": rassi.SCORER}


class Line(NamedTuple):
    dealer: int
    result: Any
    scores: Scores  # after the round
    went_out: Seats


class Tally(NamedTuple):
    lines: list[Line]
    scores: Scores
    dealer: int  # of the next round
    fault: PakkaError | None  # why the round after the last line cannot have been played


def tally(game: Game[Any, Any], rules: Rules, dealer: int, entries: Sequence[object]) -> Tally:
    """The rounds in order, as far as they are possible. `dealer` deals the first."""
    scores = (0,) * game.seats(rules)
    dealer = checked_seat(dealer, len(scores))
    lines: list[Line] = []
    for entry in entries:
        try:
            lines.append(_line(game, rules, scores, dealer, entry))
        except PakkaError as fault:
            return Tally(lines, scores, dealer, fault)
        scores = lines[-1].scores
        dealer = left_of(game.still_in(rules, scores), dealer)  # G2
    return Tally(lines, scores, dealer, None)


def _line(game: Game[Any, Any], rules: Rules, scores: Scores, dealer: int, entry: object) -> Line:
    scorer = SCORERS[game.name]
    if not isinstance(entry, scorer.entry_type):
        raise PakkaError("pad_other_game")
    if game.winners(rules, scores):
        raise PakkaError("pad_match_over")
    playing = game.still_in(rules, scores)
    result = scorer.result(rules, playing, entry)
    after = scorer.scored(scores, result)
    staying = game.still_in(rules, after)
    return Line(dealer, result, after, tuple(seat for seat in playing if seat not in staying))
