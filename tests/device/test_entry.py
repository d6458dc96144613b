"""The device answers as a server does."""

import json
from pathlib import Path

import pytest

import pakka
from pakka.bots import LEVELS
from tests.device.phones import Refused
from tests.variants import every_variant

pytestmark = pytest.mark.anyio

ROOT = Path(__file__).parents[2]


def test_the_device_gets_the_msgspec_that_the_tests_run():
    pin = (ROOT / "client/scripts/requirements.txt").read_text("utf-8").splitlines()[1].split()[0]
    assert pin in (ROOT / "constraints.txt").read_text("utf-8").split()


@every_variant
async def test_every_house_rule_is_dealt_and_recorded(phone, game, options):
    rules = json.loads(pakka.new_match(game, **options).dumps())["rules"]
    table = await phone.deal(game, **rules)
    assert (await phone.play(table, 2))["ply"] >= 2
    await phone.ask("act", table_id=table, action={"type": "end"})
    record = json.loads(await phone.ask("record", table_id=table))
    assert record["rules"] == rules


@pytest.mark.parametrize("level", LEVELS)
async def test_a_match_at_each_level_is_hinted_undone_finished_listed_and_reviewed(phone, level):
    table = await phone.deal("ristiklappi", level, target=1)
    first = (await phone.in_turn(table))["view"]
    assert (await phone.ask("hint", table_id=table))["move"] in first["legal_moves"]
    await phone.play(table, 1)
    await phone.ask("act", table_id=table, action={"type": "undo"})
    assert (await phone.in_turn(table))["view"] == first
    assert [each["table"] for each in await phone.ask("unfinished")] == [table]

    last = (await phone.play(table))["view"]
    (past,) = (await phone.ask("history"))["matches"]
    study = await phone.ask("share", share=past["share"])
    assert list(pakka.load(study["record"]).scores) == last["scores"] == past["scores"]
    review = await phone.ask("review", record=study["record"], seat=0)
    assert review["decisions"]
    assert phone.progress == [done / study["rounds"] for done in range(study["rounds"])]


@pytest.mark.parametrize("failure", ["storage_full", "storage_blocked"])
async def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_later(phone, failure):
    table = await phone.deal()
    before = await phone.in_turn(table)
    phone.rows.failure = failure
    with pytest.raises(Refused) as refusal:
        await phone.play(table, 1)
    assert (refusal.value.code, await phone.in_turn(table)) == (failure, before)
    phone.rows.failure = None
    assert (await phone.play(table, 1))["ply"] > before["ply"]


@pytest.mark.parametrize(
    ("name", "body", "code"),
    [
        ("qr", {}, "no_route"),
        ("updates", {"table_id": "0" * 32}, "no_table"),
        ("plan", {"game": 5}, "bad_request"),
        ("act", {"table_id": "0" * 32, "action": {"type": "sulk"}}, "bad_request"),
        ("unfinished", {"person": "someone else"}, "bad_request"),
        ("open_record", {"content": "W10=", "language": "fi"}, "file_refused"),
    ],
)
async def test_a_bad_request_is_refused_by_name(phone, name, body, code):
    with pytest.raises(Refused) as refusal:
        await phone.ask(name, **body)
    assert refusal.value.code == code
