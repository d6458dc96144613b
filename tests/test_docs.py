"""B4: every example in the README and the docs runs. tests/doc_examples.py says how."""

import re
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

import pakka
from pakka.engine.registry import GAMES
from pakka.envs.batch.observation import OBSERVATION_PART
from pakka.envs.encoding import ENCODING_PART
from tests.doc_examples import Reader, parsed
from tests.positions import random_play, ristiklappi

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture
def reader(tmp_path, monkeypatch):
    """A reader in an empty folder, with a home of their own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PAKKA_DB", str(tmp_path / "default.db"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path))  # the data folder is under it on macOS
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Reader() as reader:
        yield reader
    for saved in tmp_path.glob("*.py"):
        sys.modules.pop(saved.stem, None)


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    tokens = parsed(page)
    titles = [
        tokens[n + 1].content for n, token in enumerate(tokens) if token.type == "heading_open"
    ]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    parts = [part for token in parsed(page) for part in (token, *(token.children or ()))]
    links = [part.attrGet("href") or part.attrGet("src") for part in parts]
    html = "".join(part.content for part in parts if part.type.startswith("html"))
    for link in filter(None, links + re.findall(r'(?:href|src)="([^"]+)"', html)):
        scheme, _, path, _, anchor = urlsplit(unquote(link))
        target = page.parent / path if path else page
        if not scheme and not (target.exists() and (not anchor or anchor in anchors(target))):
            yield link


def in_code_on(name):
    """The words that a page sets as code."""
    text = re.sub(r"```.*?```", "", (ROOT / "docs" / name).read_text("utf-8"), flags=re.DOTALL)
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", text))))


def field_names(value):
    if is_dataclass(value):
        for field in fields(value):
            yield field.name
            if field.name != "rules":  # the options are on each game's own page
                yield from field_names(getattr(value, field.name))
    elif isinstance(value, tuple):
        for part in value:
            yield from field_names(part)


@pytest.mark.slow
@every_page
def test_b4_every_example_runs(page, reader):
    reader.follow(page)


@every_page
def test_every_link_between_pages_leads_somewhere(page):
    broken = list(broken_links(page))
    assert broken == []


@pytest.mark.parametrize(
    "example",
    [
        "python\nimport pakka; pakka.new_game()",
        "pycon\n>>> 1 + 1\n3",
        "sh\necho | pakka replay missing.json",
        "sh\npakka rules rassi --colour  # takes an hour",
        "python\nprint('http://127.0.0.1:7255/')",
    ],
)
def test_b4_a_wrong_example_is_noticed(example, reader, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"```{example}\n```\n")
    with pytest.raises(Exception, match=r"new_game|Expected|missing.json|--colour|pakka serve"):
        reader.follow(page)


def test_a_wrong_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `b`\n[1](#a-b) [2](#c) [3](other.md) ![4](gone.png) [5](page.md#a-b)")
    assert list(broken_links(page)) == ["#c", "other.md", "gone.png"]


def test_the_library_page_has_every_public_name_field_and_reason_code():
    matches = [list(random_play(game, 1, rounds=1))[-1] for game in GAMES]
    matches += [list(random_play("rassi", 1, rounds=1))[9], ristiklappi(moves="KC KD KH stock:KS")]
    names = {name for match in matches for name in field_names(match.view(0))}
    names |= {name for name in dir(pakka.Match) if not name.startswith("_")}
    for file in (*ROOT.glob("src/pakka/games/*/rules/*.py"), ROOT / "src/pakka/engine/position.py"):
        for line in re.findall(r"IllegalMove\(.*|^Bar: .*", file.read_text("utf-8"), re.MULTILINE):
            names.update(re.findall(r'"(\w+)"', line))
    assert (names | set(pakka.__all__)) - in_code_on("library.md") == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_environments_page_lists_the_parts_of_an_observation_in_order(game):
    text = (ROOT / "docs/environments.md").read_text("utf-8")
    section = text.partition(f"### {game.title()}\n")[2].partition("\n#")[0]
    cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    assert re.findall(r"`(\w+)`", cells) == list(
        ENCODING_PART.of(GAMES[game]).parts(
            GAMES[game].rules({"comeback": True} if game == "rassi" else {})
        )
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_batch_page_lists_the_parts_of_an_observation_with_their_shapes(game):
    text = (ROOT / "docs/batch.md").read_text("utf-8")
    section = text.partition(f"### {game.title()}\n")[2].partition("\n#")[0]
    observation = OBSERVATION_PART.of(GAMES[game])
    assert f"{observation.size} numbers" in section
    assert re.findall(r"^\| `(\w+)` \| (.*?) \|", section, re.MULTILINE) == [
        (name, " × ".join(map(str, shape))) for name, shape in observation.shapes.items()
    ]
