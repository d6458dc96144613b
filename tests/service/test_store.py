"""What every `Store` must do."""

import pytest

from pakka.service.live.commit import replay_rows
from pakka.service.tables import actions as a
from pakka.service.tables.entries import decode
from pakka.service.tables.summary import decode_summary, encode_summary
from tests.service.scenes import Scene

pytestmark = pytest.mark.anyio


async def save(store, scene):
    while scene.appends:
        assert await store.append([scene.appends.pop(0)])
    return scene


async def stored(store, table_id):
    *_, table = replay_rows(table_id, None, await store.read(table_id))
    return table


async def test_a_log_replays_to_the_same_table(store):
    scene = Scene("Aino", "Väinö 🃏", game="rassi", limit=10).start()
    scene.play_until(lambda table: table.play.winners)
    await save(store, scene)
    assert await stored(store, scene.id) == scene.table
    (row,) = await store.tables_of("Väinö 🃏")
    summary = decode_summary(row.summary)
    assert (row.ply, summary.winners) == (scene.table.play.ply, scene.table.play.winners)
    assert len(summary.results) == summary.round


async def test_of_two_entries_with_one_number_only_the_first_is_kept_and_its_commit_fails_whole(
    store,
):
    scene, other = [await save(store, Scene("Aino")) for _ in range(2)]
    before, first = scene.table, scene.say("first")
    scene.table = before
    assert await store.append([first])
    assert not await store.append([other.say("lost"), scene.say("second")])
    assert [line.text for line in (await stored(store, scene.id)).chat.lines] == ["first"]
    assert (await stored(store, other.id)).chat.lines == ()


async def test_a_commit_for_several_tables_keeps_each_ones_own_rows(store):
    scenes = [await save(store, Scene(f"Host {n}", "A", "B", "C").start()) for n in range(5)]
    for number, scene in enumerate(scenes):
        scene.now += number
        if number % 2:
            scene.move()
        else:
            scene.does(scene.host, a.End())
    assert await store.append([scene.appends.pop() for scene in scenes])
    for scene in scenes:
        table, row = scene.table, await store.row(scene.id)
        assert await stored(store, scene.id) == table
        assert (row.ply, row.turn, row.updated) == (table.play.ply, table.play.turn, table.updated)
        assert row.summary == encode_summary(table)
    assert [row.id for row in await store.tables_of("A")] == [each.id for each in scenes[::-1]]


async def test_a_table_is_found_by_its_share_and_its_due_time(store):
    scene = Scene("Aino").start()
    scene.move()
    scene.play_until(lambda table: table.roster.holder(table.play.turn) is None)
    table = (await save(store, scene)).table
    assert (await store.find_share(table.share), await store.find_share(table.id)) == (
        table.id,
        None,
    )
    assert await store.overdue(scene.now, 10) == []
    assert await store.overdue(scene.now + 60, 10) == [table.id]
    assert (
        decode(await store.entry_at(table.id, table.play.ply)).move == table.play.position.moves[-1]
    )
    assert await store.entry_at(table.id, table.play.ply + 1) is None


async def test_a_deleted_table_is_gone_and_takes_no_entry(store):
    scene = await save(store, Scene("Aino", "Eero").start())
    assert not await store.delete(scene.id, unchanged_since=scene.now - 1)
    assert await store.delete(scene.id, unchanged_since=scene.now)
    assert not await store.append([scene.say("hei")])
    assert (await store.read(scene.id), await store.tables_of("Eero")) == ([], [])


# tests/browser/device/test_store.py runs those above on a device's store too. A device has one
# person and no invitations, so the rest are for a server's.
FOR_ANY_STORE = [value for name, value in globals().items() if name.startswith("test_")]


async def test_a_table_is_found_by_its_code_and_by_those_who_have_sat_there(store):
    scene, _ = [await save(store, Scene(name)) for name in ("Aino", "Eino")]
    assert await store.find_code(scene.table.code, since=scene.now) == scene.id
    assert await store.find_code(scene.table.code, since=scene.now + 1) is None
    assert [row.id for row in await store.tables_of("Aino")] == [scene.id]
    assert await store.tables_of("Eero") == []


async def test_joined_identities_are_one_group_whichever_two_of_them_were_joined(store):
    for first, second in ("ab", "cd", "ef", "bc", "ad"):
        await store.join(first, second)
    groups = ["".join(sorted(await store.joined_with(person))) for person in "adeg"]
    assert groups == ["bcd", "abc", "f", ""]
    scene = await save(store, Scene("a", "b"))
    assert [row.id for row in await store.tables_of("a", "b", "g")] == [scene.id]


async def test_strangers_who_get_a_tables_code_by_chance_are_not_in_its_series(store):
    ours, theirs = Scene("Aino"), Scene("Eino")
    same_code = theirs.whole()._replace(table=theirs.whole().table._replace(code=ours.table.code))
    assert await store.append([ours.whole(), same_code])
    assert await store.series_of(ours.id) == [ours.id]
