"""A review as lines of text."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from rich.text import Text

from pakka.bots.recorded import bot_levels, first_person
from pakka.cli.terminal import panels
from pakka.cli.terminal.cells import line
from pakka.cli.terminal.drawing import drawing_of
from pakka.cli.terminal.luck_report import grade_text, luck_lines
from pakka.cli.terminal.texts import Texts, texts_for
from pakka.coach.luck import ledger
from pakka.coach.review import COSTLIEST, Mistake, Review, weaknesses
from pakka.engine.record import Record
from pakka.engine.registry import find_game
from pakka.engine.words import say

BAR: Final = 24  # columns for the costliest round
EXAMPLES: Final = 3  # positions that are named for each kind of mistake


def report(record: Record, review: Review, language: str) -> Iterator[Text]:
    # The seats keep the names that they had at the table, whoever is reviewed.
    sat_alone = not record.names and bot_levels(record)
    texts = texts_for(record, language, first_person(record) if sat_alone else None)
    texts, mistakes = replace(texts, me=review.seat), review.mistakes
    name = texts.names[review.seat]
    yield line(f"{say(language, f'game.{record.game}')} · {_say(texts, 'of', name=name)}", "bold")
    yield from luck_lines(record.game, ledger(record, review.seat).breakdown(review.seat), language)
    yield line(grade_text(review.grade, language), "bold")
    yield Text()
    yield line(totals(review, texts))
    yield from weakness_lines(mistakes, texts, partial(place_of, texts))
    if review.rounds:
        yield Text()
        yield from _chart(record, review, texts)
    for place, mistake in enumerate(mistakes[:COSTLIEST], 1):
        yield Text()
        yield from _decision(place, mistake, texts, "better")
    if review.close_calls:
        yield Text()
        yield line(f"{_say(texts, 'close_calls')}. {_say(texts, 'close_calls_help')}", "bold")
    for place, call in enumerate(review.close_calls, len(mistakes) + 1):
        yield Text()
        yield from _decision(place, call, texts, "maybe")
    yield Text()
    yield line(_say(texts, "method"), "dim")


def totals(review: Review, texts: Texts) -> str:
    decisions = _say(texts, "decisions", count=review.decisions)
    return f"{decisions} · {_say(texts, 'mistakes', count=len(review.mistakes))}"


def weakness_lines(
    mistakes: list[Mistake], texts: Texts, place: Callable[[Mistake], str]
) -> Iterator[Text]:
    if mistakes:
        title = say(texts.language, f"game.{mistakes[0].view.game}")
        yield Text()
        yield line(f"{_say(texts, 'work_on')}: {title}", "bold")
    for number, weakness in enumerate(weaknesses(mistakes), 1):
        theme, found = weakness
        amount = _amount(found[0].view.game, weakness.cost, texts)
        cost = _say(texts, "theme_cost", count=len(found), amount=amount)
        yield line(f"{number}. {say(texts.language, f'theme.{theme.name}')}: {cost}")
        title = say(texts.language, f"lesson.{theme.lesson}.title")
        yield line(f"   {texts.say('lesson', title=title)}", "dim")
        places = "; ".join(map(place, found[:EXAMPLES]))
        yield line(f"   {texts.say('positions', places=places)}", "dim")


def place_of(texts: Texts, mistake: Mistake) -> str:
    return _say(texts, "place", round=mistake.view.round, move=mistake.moves_before + 1)


def _chart(record: Record, review: Review, texts: Texts) -> Iterator[Text]:
    """A row for each round: the scores after it, the seat's own first, and its mistakes' cost."""
    sides = find_game(record.game).sides(record.rules)
    seats = [side[0] for side in sorted(sides, key=lambda side: review.seat not in side)]
    most = max(round.cost for round in review.rounds)
    heads = [_say(texts, key) for key in ("round", "score", "cost")]
    first, second = len(heads[0]), max(len(heads[1]), 4 * len(seats) - 1)
    yield line(f"{heads[0]}  {heads[1]:<{second}}  {heads[2]}", "dim")
    for number, round in enumerate(review.rounds, 1):
        scores = " ".join(f"{round.scores[seat]:>3}" for seat in seats)
        row = Text(f"{number:>{first}}  {scores:<{second}}  ")
        if round.mistakes:
            row.append("█" * max(1, int(BAR * round.cost / most)), "red")
            row.append(f" {_number(round.cost, texts)}")
        row.rstrip()
        yield row


def _decision(place: int, mistake: Mistake, texts: Texts, verdict: str) -> Iterator[Text]:
    view = mistake.view
    where = place_of(texts, mistake)
    gain = _say(texts, "gain", amount=_amount(view.game, mistake.gain, texts))
    yield line(f"── {place}. {where} ".ljust(79, "─"), "bold")
    yield from drawing_of(view).table(view, mistake.state, texts, False)
    yield from panels.hand(view, texts)
    played = texts.move("review.played", mistake.played)
    yield line(f"{played} {texts.remark(mistake.fault)}" if mistake.fault else played, "yellow")
    better = texts.move(f"review.{verdict}", mistake.better)
    remarks = (texts.remark(each) for each in (mistake.reason, mistake.caution) if each)
    yield line(" ".join([better, *remarks, gain]), "green")


def _say(texts: Texts, key: str, **params: object) -> str:
    return say(texts.language, f"review.{key}", **params)


def _amount(game: str, points: float, texts: Texts) -> str:
    return _say(texts, f"unit.{game}", amount=_number(points, texts))


def _number(points: float, texts: Texts) -> str:
    decimals = 2 if points < 1 else 1 if points < 10 else 0
    return f"{points:.{decimals}f}".replace(".", _say(texts, "decimal_mark"))
