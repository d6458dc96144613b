"""Writes each game's rules into docs/, from the rule book: `python scripts/rule_pages.py`."""

import json
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from pakka.coach.rulebook import Example, Paragraph, RuleBook, rule_book
from pakka.engine.options import Option
from pakka.engine.record.notation import pretty
from pakka.engine.registry import GAMES
from pakka.engine.words import LANGUAGES, say

DOCS = Path(__file__).parent.parent / "docs"
NOTICE = "<!-- Written by scripts/rule_pages.py from the game's words/*/rulebook.json. -->"


def pages() -> dict[Path, str]:
    return {
        DOCS / file_name(name, language): "\n\n".join(blocks(name, language)) + "\n"
        for name in GAMES
        for language in LANGUAGES
    }


def file_name(game: str, language: str) -> str:
    return f"{game}.md" if language == "en" else f"{game}.{language}.md"


def blocks(game: str, language: str) -> Iterator[str]:
    book = rule_book(game, GAMES[game].rules({}), language)
    others = (other for other in LANGUAGES if other != language)
    yield NOTICE
    yield f"# {book.title}"
    yield wrapped(book.summary)
    yield " · ".join(f"[{say(to, 'book.page.language')}]({file_name(game, to)})" for to in others)
    for section in book.sections:
        yield f"## {section.title}"
        for paragraph in section.paragraphs:
            yield from paragraph_blocks(paragraph)
    yield f"## {book.house_rules_title}"
    yield from house_rule_blocks(book)
    yield f"## {say(language, 'book.page.notation')}"
    for rule in ("G1", "G5", "G6"):
        yield wrapped(f"{say(language, f'book.page.{rule}')} <sub>{rule}</sub>")
    yield "---"
    yield wrapped(book.credit)


def paragraph_blocks(paragraph: Paragraph) -> Iterator[str]:
    yield wrapped(f"{paragraph.text} <sub>{paragraph.rule}</sub>")
    if paragraph.terms:
        yield "\n".join(f"- **{term.name}** – {term.meaning}" for term in paragraph.terms)
    if paragraph.ruling:
        yield wrapped(f"*{paragraph.ruling}*")
    yield from map(example_block, paragraph.examples)


def example_block(example: Example) -> str:
    cards = (
        f"<kbd>{pretty(card)}</kbd>" + (f" ({label})" if label else "")
        for card, label in zip(example.cards, example.labels, strict=True)
    )
    return f"> {' '.join(cards)}\n>\n" + textwrap.indent(wrapped(example.caption), "> ")


def house_rule_blocks(book: RuleBook) -> Iterator[str]:
    game, language = GAMES[book.game], book.language
    yield wrapped(say(language, "book.page.standard"))
    yield table(
        say(language, "book.page.columns"),
        (
            f"`{option.name}` | {json.dumps(option.default)} | {values(option)} | {rule.meaning}"
            for option, rule in zip(game.rules_type.options(), book.house_rules, strict=True)
        ),
    )
    yield table(
        say(language, "book.page.preset_columns"),
        (
            f"`{preset}` | "
            + (", ".join(f"`{name}={json.dumps(to)}`" for name, to in changes.items()) or "–")
            for preset, changes in game.presets.items()
        ),
    )


def values(option: Option) -> str:
    return "true, false" if isinstance(option.default, bool) else f"{option.low}–{option.high}"


def table(heading: str, rows: Iterable[str]) -> str:
    rule = " | ".join("---" for _ in heading.split("|"))
    return "\n".join(f"| {row} |" for row in (heading, rule, *rows))


def wrapped(text: str) -> str:
    return textwrap.fill(text, 100, break_long_words=False, break_on_hyphens=False)


if __name__ == "__main__":
    for path, page in pages().items():
        path.write_text(page, encoding="utf-8", newline="\n")
