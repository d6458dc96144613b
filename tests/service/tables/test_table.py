"""People do anything in any order: a table gives a refusal or goes on, and is never left stuck."""

from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from pakka.engine.errors import PakkaError
from pakka.service.tables import due_times, lobby
from pakka.service.tables.actions import Action, End, Leave
from pakka.service.tables.summary import decode_summary, encode_summary
from tests.service.scenes import Scene

PEOPLE = ("Aino", "Eero", "Liisa", "Väinö")
KINDS = get_args(Action)


def any_action(random):
    kind, number = random.choice(KINDS), lambda: random.randint(-1, 4)
    values = {
        "rules": {"players": random.randint(2, 5), "limit": 10},
        "pace": "fast",
        "clock": random.choice((None, 5)),
        "seats": (number(), number()),
        "seat": number(),
        "member": number(),
        "round": number(),
        "level": random.choice((None, "random")),
        "name": "Joku",
        "text": "hei",
        "reaction": "sauna",
        "approve": random.random() < 0.8,
        "with_chat": random.random() < 0.5,
        "allowed": random.random() < 0.8,
        "closed": random.random() < 0.1,
        "paused": random.random() < 0.3,
    }
    return kind(**{name: values[name] for name in kind.__struct_fields__})


def any_step(scene, random):
    person, luck = random.choice(PEOPLE), random.random()
    if luck < 0.02:
        scene.log(lobby.start(scene.context(person)))
    elif luck < 0.05:
        scene.join(person)
    elif luck < 0.1 and person in scene.present:
        scene.away(person)
    elif luck < 0.1:
        scene.present.add(person)
    elif luck < 0.3:
        scene.wait(30)
    elif not isinstance(action := any_action(random), End | Leave) or luck > 0.9:
        scene.does(person, action)
    if scene.table.rematch:
        scene.rematch()


def check(scene):
    table = scene.table
    players = [player.id for player in table.roster.players()]
    assert sorted(players) == sorted(s.member for s in table.roster.seats if s.member is not None)
    assert table.roster.host in players or (table.play.status, table.roster.host, players) == (
        "lobby",
        None,
        [],
    )
    assert len({member.person for member in table.roster.members.values()}) == len(
        table.roster.members
    )
    assert table.play.status == "over" or not any(map(table.roster.member, table.roster.removed))
    assert not table.assisted or table.settings.allows_help or len(table.roster.ever_seated) == 1
    scores = decode_summary(encode_summary(table)).scores
    assert len(table.roster.seats) == len(scores) == table.settings.game.seats(table.settings.rules)
    assert scene.info("Aino").acting_host in (*players, None)
    if table.play.status == "playing" and not table.play.pause:
        assert table.roster.holder(table.play.turn) or due_times.due(table) is not None


@pytest.mark.parametrize("seed", range(20))
def test_no_order_of_requests_breaks_a_table(seed):
    random, scene = Random(seed), Scene("Aino", game="rassi", limit=10, seed=seed)
    for _ in range(400):
        with suppress(PakkaError):
            any_step(scene, random)
        check(scene)
    assert len(scene.appends) > 10
