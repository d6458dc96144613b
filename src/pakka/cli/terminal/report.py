"""A review as lines of text."""

from collections.abc import Iterator
from typing import Final

from rich.text import Text

from pakka.cli.terminal import frames
from pakka.cli.terminal.advice import about_move, sentence
from pakka.cli.terminal.cast import Cast, cast_of
from pakka.cli.terminal.drawing import drawing_of
from pakka.cli.terminal.faces import line
from pakka.coach.review import COSTLIEST, Mistake, Review, least_mistake
from pakka.engine.record import Record
from pakka.engine.registry import find_game
from pakka.engine.words import say

BAR: Final = 24  # columns for the costliest round


def report(record: Record, review: Review, language: str) -> Iterator[Text]:
    cast, mistakes = cast_of(record, language, review.seat), review.mistakes
    name = cast_of(record, language, None).names[review.seat]
    yield line(f"{say(language, f'game.{record.game}')} · {_say(cast, 'of', name=name)}", "bold")
    counts = (
        _say(cast, "decisions", count=review.decisions),
        _say(cast, "mistakes", count=len(mistakes)),
    )
    yield line(" · ".join(counts))
    if review.rounds:
        yield Text()
        yield from _chart(record, review, cast)
    for place, mistake in enumerate(mistakes[:COSTLIEST], 1):
        yield Text()
        yield from _decision(place, mistake, cast, "better")
    if review.close_calls:
        yield Text()
        yield line(f"{_say(cast, 'close_calls')}. {_say(cast, 'close_calls_help')}", "bold")
    for place, call in enumerate(review.close_calls, len(mistakes) + 1):
        yield Text()
        yield from _decision(place, call, cast, "maybe")
    yield Text()
    least = _amount(record.game, least_mistake(record.game), cast)
    yield line(_say(cast, "method", amount=least), "dim")


def _chart(record: Record, review: Review, cast: Cast) -> Iterator[Text]:
    """A row for each round: the scores after it, the seat's own first, and its mistakes' cost."""
    sides = find_game(record.game).sides(record.rules)
    seats = [side[0] for side in sorted(sides, key=lambda side: review.seat not in side)]
    most = max(round.cost for round in review.rounds)
    heads = [_say(cast, key) for key in ("round", "score", "cost")]
    first, second = len(heads[0]), max(len(heads[1]), 4 * len(seats) - 1)
    yield line(f"{heads[0]}  {heads[1]:<{second}}  {heads[2]}", "dim")
    for number, round in enumerate(review.rounds, 1):
        scores = " ".join(f"{round.scores[seat]:>3}" for seat in seats)
        row = Text(f"{number:>{first}}  {scores:<{second}}  ")
        if round.mistakes:
            row.append("█" * max(1, int(BAR * round.cost / most)), "red")
            row.append(f" {_number(round.cost, cast)}")
        row.rstrip()
        yield row


def _decision(place: int, mistake: Mistake, cast: Cast, verdict: str) -> Iterator[Text]:
    view = mistake.view
    where = _say(cast, "place", round=view.round, move=mistake.moves_before + 1)
    gain = _say(cast, "gain", amount=_amount(view.game, mistake.gain, cast))
    yield line(f"── {place}. {where} ".ljust(79, "─"), "bold")
    yield from drawing_of(view).table(view, mistake.state, cast, False)
    yield from frames.hand(view, cast)
    played = about_move("review.played", mistake.played, cast)
    yield line(f"{played} {sentence(mistake.fault, cast)}" if mistake.fault else played, "yellow")
    better = about_move(f"review.{verdict}", mistake.better, cast)
    yield line(f"{better} {sentence(mistake.reason, cast)} {gain}", "green")


def _say(cast: Cast, key: str, **params: object) -> str:
    return say(cast.language, f"review.{key}", **params)


def _amount(game: str, points: float, cast: Cast) -> str:
    return _say(cast, f"unit.{game}", amount=_number(points, cast))


def _number(points: float, cast: Cast) -> str:
    decimals = 2 if points < 1 else 1 if points < 10 else 0
    return f"{points:.{decimals}f}".replace(".", _say(cast, "decimal_mark"))
