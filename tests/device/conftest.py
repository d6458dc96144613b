import pytest

from tests.device.phones import switched_on


@pytest.fixture
async def phone():
    async with switched_on() as running:
        yield running


@pytest.fixture
async def other_phone():
    async with switched_on() as running:
        yield running
