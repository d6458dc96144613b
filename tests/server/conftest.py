import pytest

from tests.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "pakka.db") as running:
        yield running
