"""Where the table is shown: redrawn in place on a terminal, and as a log anywhere else."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Final, NamedTuple

from rich.console import Console, Group, RenderableType
from rich.text import Text

from pakka.cli.streams import printable

_PROMPT: Final = "> "
_NEWS: Final = 3  # lines


class Layout(NamedTuple):
    table: list[Text]
    below: list[Text]  # the hand and what to do with it, or a round's result


def new_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


class PlainScreen:
    """For pipes and dumb terminals: nothing moves, waits or is taken back."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def tell(self, news: Text) -> None:
        self.console.print(news)

    def forget(self) -> None:
        """Drop the news so far."""

    def show(self, layout: Layout, seconds: float) -> None:
        """Let the player watch a move."""

    def ask(self, layout: Layout, reply: Text | None) -> str:
        """A line from the player. `reply` answers their last one, which changed nothing."""
        shown = [Text(), *layout.table, *layout.below] if reply is None else [reply]
        self.console.print(Group(*shown))
        typed = input(_PROMPT)
        if not sys.stdin.isatty():
            self.console.print(Text(printable(typed)))
        return typed

    def wait(self, layout: Layout, invitation: Text) -> str:
        """Let the player read a result, and type a command if they like."""
        self.console.print(Group(*layout.below, Text()))
        return ""

    def page(self, blocks: Iterable[RenderableType], more: str) -> None:
        """A long text, a screenful at a time, with no block cut in two."""
        self.console.print(Group(*blocks))


class LiveScreen(PlainScreen):
    def __init__(self, console: Console, pace_factor: float) -> None:
        super().__init__(console)
        self._pace_factor = pace_factor
        self._news: list[Text] = []

    def tell(self, news: Text) -> None:
        self._news = [*self._news, *news.wrap(self.console, self.console.width)][-_NEWS:]

    def forget(self) -> None:
        self._news = []

    def show(self, layout: Layout, seconds: float) -> None:
        if self._pace_factor:
            self._draw(layout)
            time.sleep(seconds * self._pace_factor)

    def ask(self, layout: Layout, reply: Text | None) -> str:
        self._draw(layout if reply is None else layout._replace(below=[*layout.below, reply]))
        return self._input()

    def wait(self, layout: Layout, invitation: Text) -> str:
        return self.ask(layout, invitation)

    def page(self, blocks: Iterable[RenderableType], more: str) -> None:
        pages: list[list[RenderableType]] = [[]]
        for block in blocks:
            if pages[-1] and self._height(*pages[-1], block) > self.console.height - 3:
                pages.append([])
            pages[-1].append(block)
        for page in pages:
            self._replace(Group(*page, Text(), Text(more, "dim")))
            if self._input().strip():
                break

    def _height(self, *blocks: RenderableType) -> int:
        return len(self.console.render_lines(Group(*blocks)))

    def _draw(self, layout: Layout) -> None:
        """The news takes what room is left, so that the hand stays where it is."""
        room = self.console.height - self._height(*layout.table, *layout.below) - 1
        lines = [Text()] * (_NEWS + 1 - len(self._news)) + self._news
        news = lines[-room:] if room > 0 else []
        self._replace(Group(*layout.table, *news, *layout.below))

    def _replace(self, picture: RenderableType) -> None:
        with self.console:  # one write, so that nothing flickers
            self.console.clear()
            self.console.print(picture)

    def _input(self) -> str:
        self.console.show_cursor(True)
        typed = input(_PROMPT)
        self.console.show_cursor(False)
        return typed


@contextmanager
def open_screen(console: Console, pace_factor: float) -> Iterator[PlainScreen]:
    if not (console.is_interactive and sys.stdin.isatty() and sys.stdout.isatty()):
        yield PlainScreen(console)
        return
    with suppress(ImportError):
        import readline  # noqa: F401 - gives `input` its arrow keys
    with console.screen():
        yield LiveScreen(console, pace_factor)
