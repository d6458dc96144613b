"""A match from a backup is merged with those that the device has."""

import json

import pytest

from tests.device.phones import Refused

pytestmark = pytest.mark.anyio


async def copied(source, target):
    """What becomes of each of one phone's matches on the other."""
    return [(await target.ask("import", match=match)) for match in source.matches()]


async def shared_match(phone, other_phone):
    table = await phone.deal("ristiklappi")
    await phone.play(table, 1)
    assert await copied(phone, other_phone) == ["new"]
    return table


async def test_matches_move_to_another_device_and_the_one_that_goes_further_wins(
    phone, other_phone
):
    await phone.play(await phone.deal(players=2, limit=10))
    table = await phone.deal("ristiklappi")
    frame = await phone.play(table, 3)
    assert await copied(phone, other_phone) == ["new", "new"]
    assert await other_phone.ask("history") == await phone.ask("history")
    assert await other_phone.in_turn(table) == frame

    assert (await other_phone.play(table, 1))["ply"] > frame["ply"]
    assert await copied(phone, other_phone) == ["known", "known"]
    assert await copied(other_phone, phone) == ["known", "further"]
    assert await phone.in_turn(table) == await other_phone.in_turn(table)


async def test_a_match_that_went_two_ways_is_kept_both_ways_once_on_each_device(phone, other_phone):
    table = await shared_match(phone, other_phone)
    ours, theirs = await phone.play(table, 1), await other_phone.play(table, 1, choice=1)
    assert await copied(other_phone, phone) == ["two_ways"]
    original, copy = (match["id"] for match in phone.matches())
    assert [await phone.in_turn(each) for each in (original, copy)] == [ours, theirs]

    further = await phone.play(copy, 1)
    assert await copied(phone, other_phone) == ["two_ways", "further"]
    assert await other_phone.in_turn(table) == further
    assert await copied(other_phone, phone) == await copied(phone, other_phone) == ["known"] * 2


async def test_a_copy_is_known_whatever_its_id_and_a_rematch_is_not_taken_for_one(
    phone, other_phone
):
    """Release 1.0 gave the second way of a match an id that has nothing of the first's."""
    table = await shared_match(phone, other_phone)
    frame = await phone.play(table, 1)
    (match,) = phone.matches()
    match["log"][0][1]["share"] = match["id"] = "f" * 32
    assert await other_phone.ask("import", match=match) == "further"
    assert (other_phone.rows.ids(), await other_phone.in_turn(table)) == ([table], frame)

    for action in ("end", "rematch"):
        await phone.ask("act", table_id=table, action={"type": action})
    assert await copied(phone, other_phone) == ["further", "new"]


async def test_a_new_match_on_both_devices_does_not_double_the_finished_one(phone, other_phone):
    table = await phone.deal(players=2, limit=10)
    await phone.play(table)
    await copied(phone, other_phone)
    for each in (phone, other_phone):
        await each.ask("act", table_id=table, action={"type": "rematch"})
    assert await copied(other_phone, phone) == ["known", "new"]
    assert len((await phone.ask("history"))["matches"]) == 1


async def test_a_match_that_was_only_ended_here_gives_way_to_one_that_went_on(phone, other_phone):
    table = await shared_match(phone, other_phone)
    await phone.ask("act", table_id=table, action={"type": "end"})
    frame = await other_phone.play(table, 1)
    assert await copied(phone, other_phone) == ["known"]
    assert await copied(other_phone, phone) == ["further"]
    (match,) = phone.matches()
    assert await phone.in_turn(match["id"]) == frame


@pytest.mark.parametrize("how", ["deleted", "erased"])
async def test_a_match_that_is_gone_takes_no_move_and_comes_back_from_a_backup(
    phone, other_phone, how
):
    table = await shared_match(phone, other_phone)
    backed_up, frame = await phone.in_turn(table), await phone.play(table, 1)
    if how == "deleted":
        await phone.ask("delete", table_id=table)
    else:
        phone.rows.erase()
    move = {"ply": frame["ply"], "move": frame["view"]["legal_moves"][0]}
    with pytest.raises(Refused) as refusal:
        await phone.ask("move", table_id=table, **move)
    assert (refusal.value.code, phone.rows.log) == ("no_table", [])
    assert await copied(other_phone, phone) == ["new"]
    assert await phone.in_turn(table) == backed_up


async def test_a_match_with_no_beginning_does_not_keep_out_the_whole_one(phone, other_phone):
    await shared_match(phone, other_phone)
    del other_phone.rows.log[:-1]
    assert await copied(phone, other_phone) == ["new"]


def edited(old, new):
    def edit(match):
        text = json.dumps(match)
        assert old in text
        return json.loads(new.join(text.rsplit(old, 1)))

    return edit


@pytest.mark.parametrize(
    "spoil",
    [
        lambda match: match | {"id": "x"},
        lambda match: match | {"log": []},
        lambda match: match | {"log": match["log"][-2:]},
        edited('"Aino"', "5"),
        edited('"normal"', '"grandmaster"'),
        edited('"move": "', '"move": "1'),
    ],
)
async def test_a_damaged_match_is_refused_and_leaves_nothing(phone, other_phone, spoil):
    await phone.play(await phone.deal("ristiklappi"), 2)
    with pytest.raises(Refused) as refusal:
        await other_phone.ask("import", match=spoil(*phone.matches()))
    assert (refusal.value.code, other_phone.rows.log) == ("import_bad_match", [])
