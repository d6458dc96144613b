"""What an action at one table of a series means for the others."""

import pytest

from pakka.engine.errors import PakkaError
from pakka.service import history, linking, playing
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


async def test_a_removal_finds_the_guests_earlier_browsers_and_joined_devices(service):
    first, eero = await result_with_a_rematch(service)
    second = await at_rematch(first)
    phone, tablet = (Player(service, second.table, service.tokens.issue()) for _ in range(2))
    await phone.act(a.Claim(1))
    await (await at_rematch(eero)).act(a.Decide((await info(phone)).member, approve=True))
    for action in (a.Watch("Eero"), a.Say("Ostakaa lisää")):
        await tablet.act(action)
    await linking.join_identities(service, tablet.person, phone.token)
    for action in (a.End(), a.Rematch()):
        await second.act(action)
    third = await at_rematch(second)
    await third.act(a.Remove((await info(third)).seats[1].member, with_chat=True))
    for aino in (first, second, third):
        assert (await heard(aino), (await info(aino)).watchers) == ([], [])
    assert (await info(eero)).removed


async def test_newcomers_and_former_players_are_heard_at_both_tables(service):
    result, eero = await result_with_a_rematch(service)
    aino = await at_rematch(result)
    await (await at_rematch(eero)).act(a.Leave())
    oiva = Player(service, aino.table, service.tokens.issue())
    for action in (a.Watch("Oiva"), a.Say("Hei")):
        await oiva.act(action)
    await aino.act(a.Close(closed=True))
    with pytest.raises(PakkaError, match="closed to newcomers"):
        await eero.act(a.Say("Kuuleeko kukaan?"))
    await aino.act(a.Close(closed=False))
    await eero.act(a.Say("Katson vain"))
    assert await heard(aino) == (await heard(result))[1:] == ["Hei", "Katson vain"]


async def test_a_deleted_rematch_is_dealt_anew_and_does_not_cut_the_series(service):
    first = await (await host(service, "rassi")).start()
    series = [first]
    for _ in range(2):
        for action in (a.End(), a.Rematch()):
            await series[-1].act(action)
        series.append(await at_rematch(series[-1]))
    await history.delete_match(service, series[1].table, first.person)
    assert await service.store.series_of(first.table) == [first.table, series[2].table]
    for _ in range(2):
        await first.act(a.Rematch())
    assert (await info(await at_rematch(first))).status == "playing"
    assert len(await service.store.series_of(first.table)) == 3
