"""A duel's result in words."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

from pakka.engine.words import say
from pakka.lab.arena.intervals import Estimate
from pakka.lab.arena.tally import Tally


def report(tally: Tally, language: str) -> str:
    duel, words = tally.duel, partial(say, language)
    rules = " ".join(f"{name}={str(value).lower()}" for name, value in asdict(duel.rules).items())
    rows = list(_rows(tally, language))
    width = max(len(label) for label, _ in rows)
    count, sides = len(tally.trials), len(duel.sides)
    lines = [
        words("arena.title", first=duel.first, second=duel.second),
        f"{words(f'game.{duel.game_name}')}: {rules}",
        words(f"arena.played.{duel.unit}", count=count, sides=sides, seed=duel.seed),
        "",
        *(f"{label:<{width}}  {figures}" for label, figures in rows),
        "",
        _conclusion(tally, language),
    ]
    return "\n".join(lines)


def margin_text(margin: Estimate) -> str:
    return f"{margin.mean:+.3f}" + ("" if margin.ci95 is None else f" ± {margin.ci95:.3f}")


def _rows(tally: Tally, language: str) -> Iterator[tuple[str, str]]:
    duel, words = tally.duel, partial(say, language)
    yield words("arena.margin"), margin_text(tally.margin())
    rates = tally.rates()
    for name in ("won",) if duel.whole_matches else [name for name in rates if rates[name].rate]:
        rate, low, high = rates[name]
        yield words(f"arena.{name}.{duel.unit}"), f"{rate:6.1%} ({low:.1%} – {high:.1%})"
    if duel.whole_matches:
        yield words("arena.even_share"), f"{1 / len(duel.sides):6.1%}"
    for name, timing in tally.timings().items():
        times = words("arena.times", mean=f"{timing.mean_ms:.3f}", p99=f"{timing.p99_ms:.3f}")
        yield words("arena.time", name=name), times


def _conclusion(tally: Tally, language: str) -> str:
    """Matches are judged by who won them, and decks by the margin."""
    duel = tally.duel
    if duel.whole_matches:
        won, even = tally.rates()["won"], 1 / len(duel.sides)
        ahead, behind = won.low > even, won.high < even
    else:
        mean, ci95 = tally.margin()
        ahead, behind = (mean > ci95, mean < -ci95) if ci95 is not None else (False, False)
    if not (ahead or behind):
        return say(language, "arena.too_close")
    return say(language, "arena.stronger", name=duel.first if ahead else duel.second)
