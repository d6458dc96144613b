"""The arena's results in words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import partial

from pakka.engine.words import say
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.results import DuelResults
from pakka.lab.arena.round_robin import RoundRobin
from pakka.lab.arena.statistics import Estimate


def report(results: DuelResults, language: str) -> str:
    duel = results.duel
    lines = [
        say(language, "arena.title", first=duel.first, second=duel.second),
        *_setting(duel, len(results.trials), language),
        *_columns(list(_rows(results, language)), str.ljust),
        *_outcomes(results, language),
        "",
        _conclusion(results, language),
    ]
    return "\n".join(lines)


def cross_table(robin: RoundRobin, language: str) -> str:
    ranking = robin.ranking()
    places = [f"{place}." for place in range(1, len(ranking) + 1)]
    rows = [["", say(language, "arena.against_all"), *places]]
    for place, (name, overall) in zip(places, ranking.items(), strict=True):
        margins = (robin.margin(name, opponent) for opponent in ranking)
        cells = [margin_text(margin) if margin else "" for margin in margins]
        rows.append([f"{place} {name}", margin_text(overall), *cells])
    lines = [
        say(language, "arena.round_robin"),
        *_setting(robin.duel, robin.duel.trials, language),
        *_columns(rows, str.rjust),
    ]
    return "\n".join(lines)


def warnings(played: Iterable[DuelResults], language: str) -> list[str]:
    return [
        say(language, "arena.no_spread", first=results.duel.first, second=results.duel.second)
        for results in played
        if len(results.trials) > 1 and results.margin().ci95 is None
    ]


def _setting(duel: Duel, count: int, language: str) -> list[str]:
    rules = " ".join(f"{name}={str(value).lower()}" for name, value in asdict(duel.rules).items())
    sides = len(duel.sides)
    return [
        f"{say(language, f'game.{duel.game_name}')}: {rules}",
        say(language, f"arena.played.{duel.unit}", count=count, sides=sides, seed=duel.seed),
        "",
    ]


def _columns(rows: Sequence[Sequence[str]], align: Callable[[str, int], str]) -> Iterator[str]:
    """The first column is always to the left."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        yield "  ".join([label.ljust(first), *map(align, cells, widths)]).rstrip()


def _outcomes(results: DuelResults, language: str) -> Iterator[str]:
    duel, words = results.duel, partial(say, language)
    rows = [
        [words(f"outcome.{name}"), f"{first:.1%}", f"{second:.1%}", f"{margin:+.3f}"]
        for name, (first, second, margin) in results.outcomes().items()
    ]
    if rows:
        yield ""
        heads = [words("arena.outcome"), duel.first, duel.second, words("arena.margin_part")]
        yield from _columns([heads, *rows], str.rjust)


def margin_text(margin: Estimate) -> str:
    return f"{margin.mean:+.3f}" + ("" if margin.ci95 is None else f" ± {margin.ci95:.3f}")


def _rows(results: DuelResults, language: str) -> Iterator[tuple[str, str]]:
    duel, words = results.duel, partial(say, language)
    yield words("arena.margin"), margin_text(results.margin())
    rates = results.rates()
    for name in ("won",) if duel.whole_matches else [name for name in rates if rates[name].rate]:
        rate, low, high = rates[name]
        yield words(f"arena.{name}.{duel.unit}"), f"{rate:6.1%} ({low:.1%} – {high:.1%})"
    if duel.whole_matches:
        yield words("arena.even_share"), f"{1 / len(duel.sides):6.1%}"
    for name, timing in results.timings().items():
        times = words("arena.times", mean=f"{timing.mean_ms:.3f}", p99=f"{timing.p99_ms:.3f}")
        yield words("arena.time", name=name), times


def _conclusion(results: DuelResults, language: str) -> str:
    if (name := results.stronger()) is None:
        return say(language, "arena.too_close")
    return say(language, "arena.stronger", name=name)
