"""Shared fixtures, and the marker `slow`, which keeps a test out of `make check`.

A test is slow if it is in one of `SLOW_FOLDERS`, uses one of `SLOW_FIXTURES`, has the parameter
"postgres" or is marked by hand. Any other test fails if it starts a server or uses PostgreSQL.
"""

from functools import wraps
from pathlib import Path
from unittest.mock import patch

import pytest

from pakka.engine.errors import PakkaError
from pakka.engine.words import LANGUAGES, catalogue
from tests.databases import Postgres
from tests.servers import Server

SLOW_FOLDERS = ("training", "packaging", "browser")  # those with the longest files first
SLOW_FIXTURES = {"server", "postgres"}


def folder_of(item):
    return item.path.relative_to(Path(__file__).parent).parts[0]


def pytest_itemcollected(item):
    # A worker takes a whole file, or all the tests that share the compiled kernels.
    group = "training" if folder_of(item) == "training" else item.nodeid.partition("::")[0]
    item.add_marker(pytest.mark.xdist_group(group))
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if (
        folder_of(item) in SLOW_FOLDERS
        or SLOW_FIXTURES.intersection(item.fixturenames)
        or "postgres" in map(str, parameters)
    ):
        item.add_marker("slow")


def pytest_collection_modifyitems(items):
    """Slow files go first, so that the quick ones keep every worker busy until the end."""
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(
        key=lambda item: (
            [folder_of(item) != folder for folder in SLOW_FOLDERS],
            item.path not in slow_files,
        )
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A hook, since a fixture would start too late for those that a whole module shares."""

    def refuse(_self):
        pytest.fail("A test that needs a server or PostgreSQL must have @pytest.mark.slow.")

    with pytest.MonkeyPatch.context() as guard:
        if not item.get_closest_marker("slow"):
            guard.setattr(Server, "start", refuse)
            guard.setattr(Postgres, "__enter__", refuse)
            guard.setattr(Postgres, "new_database", refuse)
        return (yield)


@pytest.fixture(autouse=True)
def errors_have_words():
    """Also those whose code is worked out, which tests/test_words_in_use.py cannot see."""
    keys, make = set(), PakkaError.__init__

    @wraps(make)
    def noting(error, code, /, **params):
        keys.add(f"error.{code}")
        make(error, code, **params)

    with patch.object(PakkaError, "__init__", noting):
        yield
    for language in LANGUAGES:
        lacking = [key for key in keys if key not in catalogue(language)]
        assert not lacking, f"The catalogue {language!r} lacks {lacking}."


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    """Makes empty databases, of each kind in turn."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path_factory.mktemp("database") / "pakka.db")


@pytest.fixture
def anyio_backend():
    """AnyIO's plugin runs the tests that are marked `anyio`."""
    return "asyncio"
