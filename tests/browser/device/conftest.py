import pytest

from tests.browser.device.hosts import StaticHost


@pytest.fixture
def host(tmp_path):
    with StaticHost(tmp_path / "www") as running:
        yield running
