"""All that a device holds, as one file."""

import json

import pytest

from tests.device.phones import Refused

pytestmark = pytest.mark.anyio

ROUND = {"game": "rassi", "loser": 1, "card": "9S", "multiplier": 2}
PAD = {"game": "rassi", "rules": {}, "dealer": 0, "rounds": [ROUND], "names": ["Äiti", "=1+1"]}


async def brought(file, phone):
    return (await phone.ask("api/ui/import", file))["matches"]


async def test_everything_moves_to_another_device_and_play_goes_on(phone, other_phone):
    await phone.play(await phone.deal(players=2, limit=10))
    table = await phone.deal("ristiklappi")
    frame = await phone.play(table, 3)
    file = await phone.exported(name="Aino", lessons=["rassi.last"], pads=[PAD])

    imported = await other_phone.ask("api/ui/import", file)
    assert imported == {"matches": 2, "remembered": file["remembered"]}
    assert other_phone.progress == [0.5, 1]
    assert await other_phone.ask("api/ui/history") == await phone.ask("api/ui/history")
    assert await other_phone.in_turn(table) == frame
    assert (await other_phone.play(table, 1))["ply"] > frame["ply"]
    assert await brought(file, other_phone) == 0, "it is further on here"
    assert await brought(await other_phone.exported(), phone) == 1
    assert await phone.in_turn(table) == await other_phone.in_turn(table)


async def test_a_match_that_went_two_ways_is_kept_both_ways(phone, other_phone):
    table = await phone.deal("ristiklappi")
    await phone.in_turn(table)
    await brought(await phone.exported(), other_phone)
    ours, theirs = await phone.play(table, 1), await other_phone.play(table, 1, choice=1)
    file = await other_phone.exported()
    assert [await brought(file, phone) for _ in range(2)] == [1, 0]

    copy, original = (each["table"] for each in await phone.ask("api/ui/unfinished"))
    assert (original, await phone.in_turn(table), await phone.in_turn(copy)) == (
        table,
        ours,
        theirs,
    )


def edited(old, new):
    def edit(file):
        text = json.dumps(file)
        assert old in text
        return new.join(text.rsplit(old, 1)).encode()

    return edit


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda file: json.dumps(file).encode()[:-50], "import_unreadable"),
        (lambda _: b"[" * 100_000, "import_unreadable"),
        (lambda _: b" " * 101 * 2**20, "import_too_large"),
        (lambda _: {"format": "pakka", "version": 1}, "import_other_file"),
        (lambda file: file | {"version": 2}, "import_newer"),
        (lambda file: file | {"tables": [{"id": "x", "log": []}]}, "import_unreadable"),
        (edited('"multiplier": 2', '"multiplier": 3'), "import_unreadable"),
        (edited('"=1+1"', "5"), "import_unreadable"),
        (edited('"=1+1"', r'"\ud800"'), "import_unreadable"),
        (edited('"normal"', '"grandmaster"'), "import_bad_match"),
        (edited('"move": "', '"move": "1'), "import_bad_match"),
    ],
)
async def test_a_damaged_file_is_refused_whole(phone, other_phone, spoil, code):
    for _ in range(2):
        await phone.play(await phone.deal("ristiklappi"), 2)
    with pytest.raises(Refused) as refusal:
        await brought(spoil(await phone.exported(pads=[PAD])), other_phone)
    assert (refusal.value.code, other_phone.rows.log) == (code, [])
