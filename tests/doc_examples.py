"""Running a page's examples as a reader would: in order, in one folder.

- A `python` block is run and a `pycon` block is doctested, all in one namespace a page.
- A `python` block whose first line is `# name.py` is a file to save. So is any block that comes
  straight after the comment `<!-- name.json -->`.
- In an `sh` block, the lines that call `pakka` or `python name.py` are run, with no input to read.
- `pakka` and `pakka serve` go on serving until the next such line or the page's end, on a free
  port of the loopback address. In later examples that port replaces 7255.
- A line that ends in a comment like `# takes 5 minutes` is cut down to two decks or matches. If it
  has neither flag, it is only checked against the command's real flags, as is a line that needs
  a database server or a scheduler.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import typer
from markdown_it import MarkdownIt

from pakka.cli import app
from pakka.cli.serve import PORT
from tests.servers import Server

ADDRESS = re.compile(rf"(127\.0\.0\.1|localhost):{PORT}")
OURS = re.compile(r"(^(\w+=\S*\s+)*|[|;&]\s*)(pakka|python3? \w+\.py)(\s|$)")
PYTHON = shlex.quote(sys.executable)
PRELUDE = f"""set -e -o pipefail
pakka() {{ {PYTHON} -m pakka "$@"; }}
python() {{ {PYTHON} "$@"; }}
python3() {{ {PYTHON} "$@"; }}
"""


def parsed(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


class Reader(ExitStack):
    """Follows one page in the current folder."""

    def __init__(self):
        super().__init__()
        self.namespace = {"__name__": "__main__"}
        self.server, self.serving = None, self.enter_context(ExitStack())

    def follow(self, page):
        before = ""
        for token in parsed(page):
            if token.type == "fence":
                self.block(token.info.strip(), token.content, before, f"{page.name}:{token.map[0]}")
            before = token.content if token.type == "html_block" else ""

    def block(self, language, text, before, place):
        named = re.fullmatch(r"<!-- (\w[\w-]*\.\w+) -->\s*", before)
        if named := named or (language == "python" and re.match(r"# (\w+\.py)\n", text)):
            Path(named[1]).write_text(self.addressed(text), "utf-8")
        elif language == "python":
            exec(compile(self.addressed(text), place, "exec"), self.namespace)
        elif language == "pycon":
            self.session(self.addressed(text), place)
        elif language == "sh":
            for line in text.replace("\\\n", " ").splitlines():
                if OURS.search(line.partition("#")[0].strip()):
                    self.command(line.strip())

    def addressed(self, text):
        """With our own server's address, so that no example reaches one that happens to run."""
        assert self.server or not ADDRESS.search(text), "no `pakka serve` comes before this"
        return ADDRESS.sub(lambda _: f"127.0.0.1:{self.server.port}", text)

    def session(self, text, place):
        test = doctest.DocTestParser().get_doctest(text, self.namespace, place, place, 0)
        report, runner = [], doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
        failed, tried = runner.run(test, out=report.append, clear_globs=False)
        assert tried, f"{place} has no >>> line"
        assert not failed, "".join(report)
        self.namespace = test.globs

    def command(self, line):
        words = shlex.split(line, comments=True)
        words = words[words.index("pakka") + 1 :] if "pakka" in words else None
        shortened = re.sub(r"(--decks|--matches)[ =]\d+", r"\1 2", line)
        too_long = re.search(r"#\s*takes\b", line)
        if re.search(r"postgresql://|--scheduler", line) or (too_long and shortened == line):
            if words:
                check_flags(words)
        elif words is not None and words[:1] in ([], ["serve"]):
            self.serve(words[1:])
        else:
            run(self.addressed(shortened if too_long else line))

    def serve(self, flags):
        self.serving.close()
        loopback = ("--host", "127.0.0.1", "--port", "0")
        self.server = self.serving.enter_context(Server(os.environ["PAKKA_DB"], *flags, *loopback))


def run(line):
    done = subprocess.run(
        ["bash", "-c", PRELUDE + line], input="", capture_output=True, text=True, timeout=200
    )
    assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"


def check_flags(words):
    """Parse a command as `pakka` would, without running it."""
    name, *flags = words
    typer.main.get_command(app).commands[name].make_context(name, flags)
