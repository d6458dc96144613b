"""Names, chat lines and the turn clock's range."""

import pytest

from pakka.engine.errors import PakkaError
from pakka.service.limits import one_line, visible_form
from pakka.service.tables import actions as a
from tests.service.players import host

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Väinö\n Ä ", "Väinö Ä"),
        ("a\u0308\x00\x1b", "ä"),
        ("<b>👨‍👩‍👧</b>", "<b>👨‍👩‍👧</b>"),
        ("\u202eoniA", "oniA"),
    ],
)
def test_a_name_is_kept_as_one_line_of_text(typed, kept):
    assert one_line(typed) == kept


@pytest.mark.parametrize("typed", ["", " \t", "\u200b", "\x00", "\u3164", "\u2800\u00ad", "\ufe0f"])
def test_a_name_that_shows_nothing_is_refused(typed):
    with pytest.raises(ValueError, match="blank"):
        one_line(typed)


@pytest.mark.parametrize("twin", ["Ai\u200bno", "Ai\u00adno", "AINO\u3164", "\uff21ino"])
def test_names_that_read_the_same_count_as_the_same(twin):
    assert visible_form(twin) == visible_form("Aino") != visible_form("Äino")


@pytest.mark.parametrize(
    ("action", "field"),
    [
        (a.Say(text="x" * 201), "text"),
        (a.Say(text=" "), "text"),
        (a.SetTiming(pace="fast", clock=4), "clock"),
        (a.SetTiming(pace="fast", clock=601), "clock"),
    ],
)
async def test_the_service_holds_its_own_limits(service, action, field):
    aino = await host(service, "rassi")
    with pytest.raises(PakkaError) as refusal:
        await aino.act(action)
    assert (refusal.value.code, refusal.value.params["field"]) == ("bad_request", field)
    with pytest.raises(PakkaError, match="longer than 24"):
        await aino.invite("x" * 25)
