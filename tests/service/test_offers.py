"""Several browsers follow a running service, and do what it offers them, in a seeded order.

The clock stands still until the test turns it, so minutes of sleep take no time.
"""

import asyncio
from collections import Counter
from functools import partial
from random import Random

import pytest

from pakka.engine.errors import PakkaError
from pakka.service import acting, linking, playing, updates
from pakka.service.limits import GONE_AFTER
from pakka.service.live.table_service import TableService
from pakka.service.tables import actions as a
from pakka.service.tables import controls, removal
from pakka.service.tables.changes import carry_out
from tests.service.clocks import StoppedClock
from tests.service.memory_store import MemoryStore
from tests.service.players import host

NAMES = ("Aino", "Eero", "Liisa", "Väinö", "Helmi")
GAMES = {"ristiklappi": {"target": 1}, "rassi": {"players": 3, "limit": 10}}
STEPS = 300
# How often an action is taken, against 1 for the rest. Tables should last long enough to matter.
WEIGHTS = {
    "end": 0.5,
    "leave": 0.3,
    "remove": 0.15,
    "say": 3,
    "undo": 3,
    "agree_to_undo": 20,
    "deal_again": 0.1,
    "decide": 4,
    "take_back": 3,
}
WAYS = ("borrow", "borrow", "join", "sign out", "forget")


def kind_of(action):
    return action.__struct_config__.tag


def offered_actions(update, info):
    offers, asked = info.offers, info.undo_request
    gone = {each.member for each in info.left} | {
        s.member for s in info.seats if info.status == "over"
    }
    single = {
        "watch": a.Watch("Joku"),
        "say": a.Say("Hei"),
        "set_timing": a.SetTiming("normal", None if info.clock else 30),
        "pause": a.Pause(paused=True),
        "resume": a.Pause(paused=False),
        "take_back": a.TakeBack(),
        "leave": a.Leave(),
        "close": a.Close(not info.closed),
        "end": a.End(),
        "finish": a.Finish(),
        "rematch": a.Rematch(),
        "deal_again": a.DealAgain(),
    }
    return [
        *(action for name, action in single.items() if getattr(offers, name)),
        *([a.Undo()] if update.undoable and not info.paused else []),
        *([a.AgreeToUndo(asked.member)] if asked and info.member in asked.awaited else []),
        *(a.Claim(seat, "Joku") for seat in offers.claim),
        *(a.StandIn(seat) for seat in offers.stand_in),
        *(a.Decide(member, approve=True) for member in offers.approve),
        *(a.Decide(member, approve=False) for member in offers.refuse),
        *(a.Remove(member, with_chat=member % 3 > 0 or member in gone) for member in offers.remove),
    ]


class Browser:
    """It knows only what its updates have told it."""

    def __init__(self, service, name, token):
        self.service, self.name = service, name
        self.own_token, self.borrowed_token = token, None
        self.task = None

    @property
    def token(self):
        return self.borrowed_token or self.own_token

    @property
    def person(self):
        return self.service.tokens.person(self.token)

    def open(self, table):
        if self.task:
            self.sleep()
        self.table, self.update, self.info, self.frame = table, None, None, None
        self.wake()

    def wake(self):
        self.task = asyncio.create_task(self._follow())

    def sleep(self):
        self.task.cancel()
        self.task = None

    async def _follow(self):
        cursor = (self.update.ply, self.update.stamp) if self.update else (None, "")
        person = self.person
        identities = await self.service.identities(person)  # a stream hears of no later joining
        async for update in updates.stream(self.service, self.table, person, *cursor):
            assert person not in self.service.tokens.signed_out
            self.update, self.info = update, update.table or self.info
            table = self.service.cache.peek(self.table).table
            for self.frame in update.frames:
                view = self.frame.view
                assert view.seat == table.roster.seat_of(table.roster.known_as(identities))
                assert view.seat is not None or view.hand == ()
            assert (
                self.frame is None or self.frame.view.hand == table.play.view(self.info.seat).hand
            )


class Evening:
    def __init__(self, service, browsers, random):
        self.service, self.browsers, self.random = service, browsers, random
        self.done, self.erased = Counter(), set()
        self.spoken = {}  # by line, the person who said it

    async def wait(self, seconds):
        for _ in range(seconds):
            self.service.clock.now += 1
            for _ in range(10):
                await asyncio.sleep(0)

    async def step(self):
        browser, luck = self.random.choice(self.browsers), self.random.random()
        if not browser.task:
            return browser.wake() if luck < 0.2 else None
        if luck < 0.08:
            return browser.sleep()
        if luck < 0.12:
            return await self.wait(self.random.randint(60, 180))
        if luck < 0.16:
            return await self.change_hands(browser)
        return await self.tap(browser, luck)

    async def change_hands(self, browser):
        """The browser opens someone's personal link, is handed back, or signs the others out."""
        service, link = self.service, self.random.choice(self.browsers).own_token
        way = "hand back" if browser.borrowed_token else self.random.choice(WAYS)
        if way == "hand back":
            browser.borrowed_token = None
        elif way == "borrow":
            await linking.withdraw_claims(service, browser.person, link)
            browser.borrowed_token = link
        elif way == "forget":
            browser.own_token = service.tokens.issue()
        elif way == "sign out":
            await linking.sign_out_others(service, browser.person, heir := service.tokens.issue())
            browser.own_token = heir
        elif (await linking.check_link(service, browser.person, link)).relation != "rivals":
            await linking.join_identities(service, browser.person, link)
        self.done[way] += 1
        await self.wait(5)  # by when the streams of those who were signed out have ended
        for each in self.browsers:
            for token in ("borrowed_token", "own_token"):
                try:
                    service.tokens.person(getattr(each, token) or browser.own_token)
                except PakkaError:
                    assert token == "own_token" or not each.task or each.task.exception()
                    setattr(each, token, service.tokens.issue() if token == "own_token" else None)
            if each.task:
                assert not each.task.done() or each.task.exception().code == "signed_out"
                each.open(each.table)
            else:
                each.update = each.frame = None

    async def tap(self, browser, luck):
        info, asking = browser.info, (self.service, browser.table, browser.person)
        if info.rematch and luck < 0.7:
            return browser.open(info.rematch)
        if info.offers.join:
            return await playing.join(self.service, browser.table, browser.token, browser.name)
        if info.offers.start and luck < 0.5:
            return await playing.start(*asking)
        moves = browser.frame.view.legal_moves if browser.frame else ()
        if moves and info.status == "playing" and not info.paused and luck < 0.8:
            return await playing.move(*asking, browser.frame.ply, self.random.choice(moves))
        if actions := offered_actions(browser.update, info):
            weights = [WEIGHTS.get(kind_of(action), 1) for action in actions]
            return await self.act(browser, *self.random.choices(actions, weights))
        return None

    async def act(self, browser, action):
        service = self.service
        before = await service.current_context(browser.table, browser.person)
        if isinstance(action, a.Say):
            action = a.Say(f"line {len(self.spoken)}.")
            self.spoken[action.text] = before.person
        if isinstance(action, a.Remove) and action.with_chat:
            guest = removal.guest_of(before, action).person
            self.erased |= {line for line, person in self.spoken.items() if person == guest}
        try:
            await acting.act(service, browser.table, browser.person, action)
        except PakkaError as refusal:  # an earlier table cannot know whom the latest lets in
            if before.table.rematch and refusal.code in ("no_newcomers", "removed"):
                return
            raise
        self.done[kind_of(action)] += 1
        if isinstance(action, a.Say):
            await self.check_delivery(action.text, before)
        await self.check_take_back(action, before)
        if isinstance(action, a.Decide):
            await self.check_handover(before)

    async def check_take_back(self, action, before):
        """Moves go back only by the last agreement, and a request that crosses one is refused."""
        table, asked = (
            await self.service.current_table(before.table.id),
            before.table.play.undo_request,
        )
        if asked and isinstance(action, a.Pause):
            self.done["take-back refused"] += 1
        if table.is_playing and table.play.was_undone and table.play.ply > before.table.play.ply:
            self.done["taken back"] += bool(asked)
            people = {table.roster.seats[seat].member for seat in table.play.state.still_in}
            agreed = {*asked.agreed, asked.member} if asked else set()
            assert people - {None, before.member.id} <= agreed
        if not (asked := table.play.undo_request) or self.random.random() < 0.6:
            return
        for other in table.roster.players():
            if other.id != asked.member:
                context = await self.service.current_context(table.id, None)
                with pytest.raises(PakkaError, match="paused"):
                    controls.decide(context._replace(person=other.person), a.Undo())
                self.done["take-back crossed"] += 1
        await self.wait(61)
        assert (await self.service.current_table(table.id)).play.undo_request is None
        self.done["take-back unanswered"] += 1

    async def check_handover(self, before):
        after = await self.service.current_table(before.table.id)
        for holder in before.roster.players():
            if after.roster.seat_of(holder.person) is None:
                self.done["seat given"] += 1
                away = before.now - before.last_seen(holder.person)
                assert holder.person == before.person or (
                    holder.person not in before.present and away >= GONE_AFTER
                )

    async def check_delivery(self, line, said_in):
        """Members hear it at its table and at the latest, and at the result while that gathers."""
        *earlier, latest = await self.service.store.series_of(said_in.table.id)
        there = await self.service.current_context(latest, said_in.person)
        tables = {said_in.table.id, latest, *(earlier[-1:] if there.table.is_gathering else [])}
        await self.wait(5)
        for each in (browser for browser in self.browsers if browser.task):
            reader = await self.service.current_context(each.table, each.person)
            member = reader.roster.member(reader.person)
            should = each.table in tables and bool(member and member.name)
            has = line in [heard.text for heard in each.info.chat]
            assert has == (should and reader.person not in there.roster.removed)
            self.done["heard at another table"] += has and each.table != said_in.table.id

    async def check(self):
        standings = {}
        for browser in (each for each in self.browsers if each.task):
            if browser.task.done():
                browser.task.result()
            info, state = browser.info, browser.frame and browser.frame.state
            shown = (info.status, info.seats, state)
            assert standings.setdefault(browser.table, shown) == shown
            context = await self.service.current_context(browser.table, browser.person)
            identities = await self.service.identities(browser.person)
            assert sum(context.roster.seat_of(each) is not None for each in identities) <= 1
            if info.removed or info.member is None:
                assert (info.chat, info.code, info.rematch) == ([], None, None)
            for action in offered_actions(browser.update, info):
                log, _ = carry_out(context, partial(controls.decide, action=action), lambda: False)
                assert log


async def spend_an_evening(game, random, clock):
    service = TableService(MemoryStore(), clock=clock, random=Random(random.random()))
    async with service.running():
        aino = await host(service, game, **GAMES[game])
        await aino.act(a.SetTiming("normal", None))
        await aino.act(a.AllowHelp(allowed=True))
        tokens = [aino.token, *(service.tokens.issue() for _ in NAMES[1:])]
        browsers = [Browser(service, *each) for each in zip(NAMES, tokens, strict=True)]
        for browser in browsers:
            browser.open(aino.table)
        evening = Evening(service, browsers, random)
        for _ in range(STEPS):
            await evening.wait(5)  # by when every stream has had its heartbeat
            for _ in range(20):
                await asyncio.sleep(0)
            await evening.check()
            await evening.step()
        series = await service.store.series_of(aino.table)
        stored = str([await service.store.read(table) for table in series])
        assert [line for line in evening.spoken if line in stored and line in evening.erased] == []
        return evening.done + Counter(erased=len(evening.erased))


def test_offers_work_standings_agree_and_hands_stay_their_own():
    done = Counter()
    for seed, game in enumerate([*GAMES, *GAMES]):
        clock = StoppedClock()
        done += clock.run(spend_an_evening(game, Random(seed), clock))
    kinds = {"leave", "claim", "decide", "seat given", "take_back", "stand_in", "end", "rematch"}
    kinds |= {"taken back", *(f"take-back {end}" for end in ("refused", "crossed", "unanswered"))}
    assert kinds | {
        *WAYS,
        "hand back",
        "remove",
        "close",
        "erased",
        "heard at another table",
    } <= set(done)
