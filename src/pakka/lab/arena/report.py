"""A duel's result in words."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

from pakka.engine.words import say
from pakka.lab.arena.results import DuelResults
from pakka.lab.arena.statistics import Estimate


def report(results: DuelResults, language: str) -> str:
    duel, words = results.duel, partial(say, language)
    rules = " ".join(f"{name}={str(value).lower()}" for name, value in asdict(duel.rules).items())
    rows = list(_rows(results, language))
    width = max(len(label) for label, _ in rows)
    count, sides = len(results.trials), len(duel.sides)
    lines = [
        words("arena.title", first=duel.first, second=duel.second),
        f"{words(f'game.{duel.game_name}')}: {rules}",
        words(f"arena.played.{duel.unit}", count=count, sides=sides, seed=duel.seed),
        "",
        *(f"{label:<{width}}  {figures}" for label, figures in rows),
        "",
        _conclusion(results, language),
    ]
    return "\n".join(lines)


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
    """Matches are judged by who won them, and decks by the margin."""
    duel = results.duel
    if duel.whole_matches:
        won, even = results.rates()["won"], 1 / len(duel.sides)
        ahead, behind = won.low > even, won.high < even
    else:
        mean, ci95 = results.margin()
        ahead, behind = (mean > ci95, mean < -ci95) if ci95 is not None else (False, False)
    if not (ahead or behind):
        return say(language, "arena.too_close")
    return say(language, "arena.stronger", name=duel.first if ahead else duel.second)
