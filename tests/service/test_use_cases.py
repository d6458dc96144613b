"""The service, called directly."""

import asyncio
import time
from contextlib import aclosing, nullcontext
from dataclasses import replace
from itertools import product

import pytest

import pakka
from pakka.engine.errors import PakkaError
from pakka.engine.registry import GAMES
from pakka.service import history, playing, setup, study, updates
from pakka.service.errors import Conflict, NotFound
from pakka.service.limits import LOBBY_LIFE
from pakka.service.live import cache, scheduler
from pakka.service.live.table_service import TableService
from pakka.service.tables import actions as a
from pakka.service.wire.setup import AloneRequest
from pakka.service.wire.study import PracticeRequest, ReviewRequest, RoundRequest
from tests.positions import scoreless_record
from tests.service.players import Player, host
from tests.service.scenes import Scene

pytestmark = pytest.mark.anyio

SHORT = {"ristiklappi": {"target": 1}, "rassi": {"players": 3, "limit": 10}}


async def two_players(service):
    """The one in turn, and the other."""
    aino = await host(service, "rassi", players=2)
    both = [aino, await aino.invite("Eero")]
    await aino.start()
    return both if (await aino.state()).view.turn == 0 else both[::-1]


@pytest.mark.parametrize("game", SHORT)
async def test_a_match_is_played_listed_replayed_and_reviewed(service, game):
    aino = await (await host(service, game, **SHORT[game])).start()
    final = (await aino.play_out()).view

    match = pakka.load(await playing.record(service, aino.table))
    assert match.view(0) == final
    (listed,) = await history.own_tables(service, aino.person)
    assert (listed.status, listed.scores) == ("over", final.scores)
    (past,) = (await history.past_matches(service, aino.person)).matches
    assert past.career.verdict == ("won" if 0 in final.winners else "lost")

    opened = await study.open_share(service, past.share, aino.person)
    replay = await study.replay_round(service, RoundRequest(opened.record, 0, opened.rounds))
    assert (replay.frames[-1].view, replay.frames[-1].state.winners) == (final, final.winners)
    review = await study.review_match(service, ReviewRequest(opened.record, 0))
    assert review.decisions > 0
    assert review.rounds[-1].scores == final.scores


async def test_a_move_sent_again_is_no_error_and_another_in_its_place_is(service):
    mover, other = await two_players(service)
    assert await mover.move(0, "keep") == await mover.move(0, "keep")
    for player, move in ((mover, "swap"), (other, "keep")):
        with pytest.raises(Conflict):
            await player.move(0, move)
    assert (await other.state()).ply == 1


async def test_a_second_service_on_the_same_store_catches_up_before_it_refuses(service, store):
    mover, other = await two_players(service)
    elsewhere = Player(TableService(store), other.table, other.token)
    assert (await elsewhere.state()).ply == 0
    await mover.move(0, "keep")
    await elsewhere.move(1, "keep")
    assert await other.state() == await elsewhere.state()


async def test_a_stream_has_each_move_once_and_the_readers_own_hand_alone(service):
    mover, other = await two_players(service)
    hand = (await other.state()).view.hand
    async with aclosing(updates.stream(service, other.table, other.person, None, "")) as stream:
        first = await anext(stream)
        await mover.move(0, "keep")
        await other.move(1, "keep")
        later = await anext(stream)
    assert (first.jump, later.jump, later.table) == (True, False, None)
    assert [(frame.ply, frame.view.hand) for frame in later.frames] == [(1, hand), (2, hand)]
    assert await updates.poll(service, other.table, other.person, first.ply, first.stamp) == later


async def test_a_hint_and_an_undo_mark_a_table_from_which_one_can_play_on(service):
    aino = await (await host(service, "ristiklappi")).start()
    before = await aino.in_turn()
    await aino.move(before.ply, (await study.hint(service, aino.table, aino.person)).move)
    await aino.in_turn()
    await aino.act(a.Undo(type="undo"))
    assert (await aino.state()).view == before.view

    record = (await study.open_own_table(service, aino.table, aino.person)).record
    created = await study.play_on(service, aino.token, PracticeRequest(record, 0, "Aino"))
    assert (await Player(service, created.table, aino.token).state()).view == before.view
    assert [each.assisted for each in await history.own_tables(service, aino.person)] == [True] * 2


async def test_a_code_leads_to_the_rematch(service):
    aino = await (await host(service, "rassi")).start()
    await aino.act(a.End(type="end"))
    await aino.act(a.Rematch(type="rematch"))
    table = await service.current_table(aino.table)
    assert (await playing.find_by_code(service, table.code.lower())).table == table.rematch


@pytest.mark.parametrize(
    ("action", "field"),
    [
        (a.Say(type="say", text="x" * 201), "text"),
        (a.Say(type="say", text=" "), "text"),
        (a.SetTiming(type="set_timing", pace="fast", clock=4), "clock"),
        (a.SetTiming(type="set_timing", pace="fast", clock=601), "clock"),
    ],
)
async def test_the_service_holds_its_own_limits(service, action, field):
    aino = await host(service, "rassi")
    with pytest.raises(PakkaError) as refusal:
        await aino.act(action)
    assert (refusal.value.code, refusal.value.params["field"]) == ("bad_request", field)
    with pytest.raises(PakkaError, match="longer than 24"):
        await aino.invite("x" * 25)


async def test_old_lobbies_expire_and_played_matches_stay(store, monkeypatch):
    monkeypatch.setattr(scheduler, "RECONNECTING", 0)
    old, recent, match = Scene("Aino"), Scene("Aino"), Scene("A", "B", "C", "D").start()
    recent.now = time.time() - LOBBY_LIFE + 600
    recent.join("Eero")
    assert await store.append([scene.whole() for scene in (old, recent, match)])
    service = TableService(store)
    async with service.running(), asyncio.timeout(20):
        while await store.read(old.id):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert (await service.current_table(recent.id)).status == "lobby"
        assert (await service.current_table(match.id)).status == "playing"


async def test_memory_is_a_bounded_cache(store, monkeypatch):
    monkeypatch.setattr(cache, "SIZE", 2 * cache.TABLE_SIZE)
    scenes = [Scene("Aino") for _ in range(6)]
    assert await store.append([scene.whole() for scene in scenes])
    tables = TableService(store).cache
    in_use = await tables.get(scenes[0].id)
    for scene in scenes[1:]:
        await tables.get(scene.id)
    assert [n for n, scene in enumerate(scenes) if tables.peek(scene.id)] == [0, 4, 5]
    assert await tables.get(scenes[0].id) is in_use
    with pytest.raises(NotFound):
        await tables.get("0" * 32)


async def test_a_long_match_takes_the_room_of_many_short_ones(store, monkeypatch):
    monkeypatch.setattr(cache, "SIZE", 4 * cache.TABLE_SIZE)
    service = TableService(store)
    lobbies = [(await host(service, "rassi")).table for _ in range(3)]
    body = PracticeRequest(scoreless_record(100), 0, "Aino")
    await study.play_on(service, None, body)
    assert [bool(service.cache.peek(table)) for table in lobbies] == [False, False, True]


async def test_the_history_comes_in_pages_and_the_public_list_whole(service, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    token, body = service.tokens.issue(), PracticeRequest(scoreless_record(1), 0, "Aino")
    tables = [(await study.play_on(service, token, body)).table for _ in range(4)]
    person = service.tokens.person(token)
    for table in tables:
        await playing.act(service, table, person, a.End("end"))
    pages = [await history.past_matches(service, person, page) for page in range(2)]
    assert [page.more for page in pages] == [True, False]
    assert [match.table for page in pages for match in page.matches] == tables[::-1]
    assert len(await history.own_tables(service, person)) == 4


async def test_play_now_deals_at_once_or_leaves_no_table_behind(service):
    body = AloneRequest("ristiklappi", "Aino", {}, "slow", level="easy", partner="random")
    created = await playing.play_alone(service, None, body)
    aino = Player(service, created.table, created.token)
    state = await aino.state()
    assert [seat.bot for seat in state.seats] == [None, "easy", "random", "easy"]
    with pytest.raises(PakkaError):
        await playing.play_alone(service, aino.token, replace(body, level="unknown"))
    assert [each.status for each in await history.own_tables(service, aino.person)] == ["playing"]


async def test_someone_who_gave_up_their_seat_keeps_a_trace_of_the_match(service):
    leaver, other = await two_players(service)
    await leaver.act(a.Leave("leave"))
    (past,) = (await history.past_matches(service, leaver.person)).matches
    assert (past.career.verdict, past.running) == ("left", True)
    assert await history.unfinished(service, leaver.person) == []
    assert [each.table for each in await history.unfinished(service, other.person)] == [past.table]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
async def test_the_clashes_that_forms_are_told_of_cover_every_mix_that_is_refused(game):
    options = [each for each in game.rules_type.options() if len(each.values()) <= setup.FEW_VALUES]
    clashes = setup.clashes(game)
    assert clashes
    for values in product(*(each.values() for each in options)):
        rules = {option.name: value for option, value in zip(options, values, strict=True)}
        known = any(clash.items() <= rules.items() for clash in clashes)
        with pytest.raises(PakkaError) if known else nullcontext():
            game.rules(rules)
