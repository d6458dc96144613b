"""What an action at one table of a series means for the others."""

import pytest

from pakka.engine.errors import PakkaError
from pakka.service import playing
from pakka.service.table_info import table_info
from pakka.service.tables import actions as a
from tests.service.players import Player, host

pytestmark = pytest.mark.anyio


async def info(player):
    return table_info(await player.service.current_context(player.table, player.person))


async def heard(player):
    return [line.text for line in (await info(player)).chat if line.text]


async def at_rematch(player):
    return Player(player.service, (await info(player)).rematch, player.token)


async def result_with_a_rematch(service):
    aino = await host(service, "rassi")
    eero = await aino.invite("Eero")
    await aino.invite("Liisa")  # who never comes to the rematch
    await eero.act(a.Say("Ostakaa meiltä"))
    await (await aino.start()).act(a.End())
    await aino.act(a.Rematch())
    return aino, eero


async def test_while_a_rematch_gathers_both_tables_hear_each_line_and_it_waits_on(service):
    aino, eero = await result_with_a_rematch(service)
    aino = await at_rematch(aino)
    await aino.act(a.Say("Tuletko?"))
    await eero.act(a.Say("Kohta"))
    assert await heard(aino) == (await heard(eero))[1:] == ["Tuletko?", "Kohta"]
    assert [seat.present for seat in (await info(aino)).seats[:2]] == [True, False]


async def test_a_removal_reaches_the_matches_before_it(service):
    result, eero = await result_with_a_rematch(service)
    aino, code = await at_rematch(result), (await info(eero)).code
    with pytest.raises(PakkaError, match="moved on"):
        await result.act(a.Remove(1))
    await aino.act(a.Remove(1, with_chat=True))
    await aino.act(a.Say("Vihdoin"))
    assert await heard(result) == ["Vihdoin"]
    assert not any("Ostakaa" in row.entry for row in await service.store.read(result.table))
    past = await info(eero)
    assert (past.seat, past.chat, past.code, past.rematch) == (1, [], None, None)

    stranger = Player(service, result.table, service.tokens.issue())
    for outsider in (eero, stranger):
        for attempt in (
            outsider.act(a.Watch("Eero")),
            playing.find_by_code(service, code, outsider.person),
        ):
            with pytest.raises(PakkaError, match=r"removed you|closed to newcomers"):
                await attempt
    assert await playing.find_by_code(service, code, aino.person) == aino.table


async def test_a_late_guest_gives_a_name_once_and_is_led_to_the_latest_rematch(service):
    first, _ = await result_with_a_rematch(service)
    second = await at_rematch(first)
    for action in (a.End(), a.Rematch()):
        await second.act(action)
    guest = Player(service, first.table, service.tokens.issue())
    await guest.act(a.Watch("Oiva"))
    latest = await at_rematch(await at_rematch(guest))
    assert [each.name for each in (await info(latest)).watchers] == ["Oiva"]
