import pytest

from tests.browser.browsers import PHONE
from tests.browser.table.sitting import arrive
from tests.servers import Person


@pytest.fixture
def sit(browsers, server):
    """Seat 0 of a match as it stands, with bots in the other seats."""

    def sit(match, screen=PHONE, pace="instant", **options):
        person = Person(server).play_on(match.dumps(), pace=pace)
        return arrive(browsers, person, screen, **options)

    return sit
