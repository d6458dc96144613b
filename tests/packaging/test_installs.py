"""Pakka as a user gets it: installed into a new environment, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from functools import cache
from pathlib import Path

import pytest
from uv import find_uv_bin

from pakka.engine.registry import GAMES
from tests.marks import extended
from tests.servers import Person, Server

ROOT = Path(__file__).parents[2]
SHORT = {"ristiklappi": {"target": 1}, "rassi": {"players": 2, "limit": 10}}


def run(*command, cwd, path=None):
    environment = os.environ | {"PATH": path or os.environ["PATH"]}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module", autouse=True)
def away_from_the_checkout():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("PYTHONPATH", "VIRTUAL_ENV"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files as they are now, committed or not, without anything that was built."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "All", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def without_node(tmp_path_factory):
    """A PATH with git and what git needs, and nothing else."""
    folder = tmp_path_factory.mktemp("bin")
    for program in ("git", "sh", "env", "sed", "basename", "uname"):
        (folder / program).symlink_to(shutil.which(program))
    return str(folder)


@pytest.fixture(scope="module")
def built(repository, without_node, tmp_path_factory):
    """The wheel is made from the sdist, as for a release. The git install makes one directly."""
    folder = tmp_path_factory.mktemp("dist")
    options = ("--python", sys.executable, "--out-dir", folder)
    run(find_uv_bin(), "build", *options, cwd=repository, path=without_node)
    return {"wheel": next(folder.glob("*.whl")), "sdist": next(folder.glob("*.tar.gz"))}


@pytest.fixture(scope="module")
def installed(repository, built, without_node, tmp_path_factory):
    """Gives the environment that a way of installing makes."""
    sources = built | {"git": f"git+{repository.as_uri()}"}

    @cache
    def environment(way):
        folder = tmp_path_factory.mktemp(way)
        run(find_uv_bin(), "venv", "--python", sys.executable, folder, cwd=folder)
        install = ("pip", "install", "--python", folder, "-c", ROOT / "constraints.txt")
        run(find_uv_bin(), *install, sources[way], cwd=folder, path=without_node)
        return folder

    return environment


@pytest.mark.parametrize("way", ["wheel", "sdist", extended("git")])
def test_an_install_without_node_serves_the_table_and_plays_both_games(installed, way, tmp_path):
    with Server(tmp_path / "pakka.db", command=[installed(way) / "bin/pakka"]) as server:
        visitor = Person(server)
        assets = re.findall(r'"(assets/[^"]+)"', visitor.send("GET", "").text)
        assert {Path(asset).suffix for asset in assets} == {".js", ".css", ".svg", ".png"}
        for asset in (each for each in assets if not each.endswith(".png")):
            assert visitor.send("GET", asset).headers["content-encoding"] == "gzip"
        for game in GAMES:
            player = Person(server).create(game, rules=SHORT[game]).start()
            assert player.play_out()["view"]["winners"]


@pytest.mark.parametrize("way", ["wheel", extended("git")])
def test_an_install_without_node_writes_a_site_with_the_runtime(
    installed, way, without_node, tmp_path
):
    run(installed(way) / "bin/pakka", "site", "www", cwd=tmp_path, path=without_node)
    names = {path.name for path in (tmp_path / "www").rglob("*")}
    assert {"index.html", "sw.js", "pyodide.asm.wasm", "packages.bin"} <= names
    assert "Mozilla Public License" in (tmp_path / "www/licences.txt").read_text(encoding="utf-8")


def test_every_level_of_bot_plays_in_the_base_install(installed, tmp_path):
    script = """
import pakka
from pakka.bots import LEVELS
from pakka.engine.registry import GAMES
for game in GAMES:
    for level in LEVELS:
        match = pakka.new_match(game)
        match.play(pakka.bot(level).choose(match.view(match.turn)))
print(pakka.__file__)
"""
    home = run(installed("wheel") / "bin/python", "-c", script, cwd=tmp_path)
    assert Path(home.strip()).is_relative_to(installed("wheel"))


def test_the_wheel_has_every_file_of_the_package_and_nothing_else(built, repository):
    source = repository / "src"
    files = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    with zipfile.ZipFile(built["wheel"]) as wheel:
        names = {name for name in wheel.namelist() if not re.search("dist-info|/static/", name)}
    assert names == files
    assert "pakka/py.typed" in names


def test_the_sdist_carries_the_client_both_built_and_as_source(built):
    with tarfile.open(built["sdist"]) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert {"src/pakka/server/static/index.html", "client/src/main.tsx"} <= names
    assert not any("node_modules" in name for name in names)


def test_the_base_install_is_under_150_mb(installed):
    """The packages' own files. Bytecode, where an installer compiles it all, adds a third."""
    files = (path for path in (installed("wheel") / "lib").rglob("*") if path.is_file())
    assert 20e6 < sum(path.stat().st_size for path in files) < 150e6


@pytest.mark.parametrize(
    ("arguments", "package"),
    [
        ("arena rassi easy ismcts:10", "numba"),
        ("arena rassi easy easy --scheduler 127.0.0.1:1", "distributed"),
        ("serve --no-browser --port 0 --db postgresql://127.0.0.1:1/pakka", "psycopg"),
    ],
)
def test_a_missing_extra_gets_one_line_that_says_what_to_install(installed, arguments, package):
    command = [installed("wheel") / "bin/pakka", *arguments.split()]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert re.fullmatch(rf".*pip install .*{package}.*\n", done.stderr)


@pytest.mark.parametrize("name", ["constraints.txt", "client/package-lock.json"])
def test_pins_name_no_registry(name):
    pins = (ROOT / name).read_text(encoding="utf-8")
    assert not re.search(r'"resolved"|index-url|find-links|@ \w+:', pins)
