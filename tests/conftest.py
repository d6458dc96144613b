import pytest


@pytest.fixture(scope="session")
def postgres():
    from tests.databases import Postgres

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
