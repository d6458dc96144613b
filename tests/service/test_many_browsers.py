"""Several browsers follow a running service, and do what it offers them, in a seeded order.

The clock stands still until the test turns it, so minutes of sleep take no time.
"""

import asyncio
import time
from collections import Counter
from random import Random

import pakka
from pakka.service import playing, updates
from pakka.service.limits import GONE_AFTER
from pakka.service.live.commit import prepare
from pakka.service.live.table_service import TableService
from pakka.service.tables import actions as a
from pakka.service.tables import controls, lobby, turns
from tests.service.memory_store import MemoryStore
from tests.service.players import host

NAMES = ("Aino", "Eero", "Liisa", "Väinö", "Helmi")
GAMES = {"ristiklappi": {"target": 1}, "rassi": {"players": 3, "limit": 10}}
STEPS = 250
# How often an action is taken, against 1 for the rest. Tables should last long enough to matter.
WEIGHTS = {"end": 0.5, "leave": 0.3, "remove": 0.1, "deal_again": 0.1, "decide": 4, "take_back": 3}


def offered_actions(update, info):
    offers = info.offers
    single = {
        "watch": a.Watch("watch", "Joku"),
        "say": a.Say("say", "Hei"),
        "set_timing": a.SetTiming("set_timing", "normal", None if info.clock else 30),
        "pause": a.Pause("pause", paused=True),
        "resume": a.Pause("pause", paused=False),
        "take_back": a.TakeBack("take_back"),
        "leave": a.Leave("leave"),
        "end": a.End("end"),
        "finish": a.Finish("finish"),
        "rematch": a.Rematch("rematch"),
        "deal_again": a.DealAgain("deal_again"),
    }
    return [
        *(action for name, action in single.items() if getattr(offers, name)),
        *([a.Undo("undo")] if update.may_undo else []),
        *(a.Claim("claim", seat, "Joku") for seat in offers.claim),
        *(a.StandIn("stand_in", seat) for seat in offers.stand_in),
        *(a.Decide("decide", member, approve=True) for member in offers.approve),
        *(a.Decide("decide", member, approve=False) for member in offers.refuse),
        *(a.Remove("remove", member) for member in offers.remove),
    ]


class Browser:
    """It knows only what its updates have told it."""

    def __init__(self, service, name, token):
        self.service, self.name, self.token = service, name, token
        self.person = service.tokens.person(token)
        self.task, self.left = None, {}

    def open(self, table):
        if self.task:
            self.sleep()
        self.table, self.update, self.info, self.frame = table, None, None, None
        self.wake()

    def wake(self):
        self.left.pop(self.table, None)
        self.task = asyncio.create_task(self._follow())

    def sleep(self):
        self.task.cancel()
        self.task, self.left[self.table] = None, time.time()

    async def _follow(self):
        cursor = (self.update.ply, self.update.stamp) if self.update else (None, "")
        async for update in updates.stream(self.service, self.table, self.person, *cursor):
            self.update, self.info = update, update.table or self.info
            table = self.service.cache.peek(self.table).table
            for self.frame in update.frames:
                view = self.frame.view
                assert view.seat == table.seat_of(self.person)
                assert view.seat is not None or view.hand == ()
            assert self.frame is None or self.frame.view.hand == table.view(self.info.seat).hand


class Evening:
    def __init__(self, service, browsers, random, clock):
        self.service, self.browsers, self.random, self.clock = service, browsers, random, clock
        self.done = Counter()

    async def wait(self, seconds):
        for _ in range(seconds):
            self.clock[0] += 1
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
        return await self.tap(browser, luck)

    async def tap(self, browser, luck):
        info, asking = browser.info, (self.service, browser.table, browser.person)
        if info.rematch:
            return browser.open(info.rematch)
        if info.offers.join:
            return await playing.join(self.service, browser.table, browser.token, browser.name)
        if info.offers.start and luck < 0.5:
            return await playing.start(*asking)
        moves = browser.frame.view.legal_moves if browser.frame else ()
        if moves and info.status == "playing" and not info.paused and luck < 0.8:
            return await playing.move(*asking, browser.frame.ply, self.random.choice(moves))
        if actions := offered_actions(browser.update, info):
            weights = [WEIGHTS.get(action.type, 1) for action in actions]
            return await self.act(browser, *self.random.choices(actions, weights))
        return None

    async def act(self, browser, action):
        before = await self.service.current_table(browser.table)
        await playing.act(self.service, browser.table, browser.person, action)
        after = await self.service.current_table(browser.table)
        self.done[action.type] += 1
        for owner in self.browsers:
            seat = before.seat_of(owner.person)
            if seat is None or action.type != "decide" or after.seat_of(owner.person) == seat:
                continue
            self.done["seat given"] += 1
            gone_since = owner.left.get(browser.table, before.opened)
            assert owner is browser or time.time() - gone_since >= GONE_AFTER

    async def check(self):
        standings = {}
        for browser in (each for each in self.browsers if each.task):
            if browser.task.done():
                browser.task.result()
            info, state = browser.info, browser.frame and browser.frame.state
            shown = (info.status, info.seats, state)
            assert standings.setdefault(browser.table, shown) == shown
            context = await self.service.current_context(browser.table, browser.person)
            for action in offered_actions(browser.update, info):
                assert prepare(browser.table, context.table, controls.decide(context, action))


async def spend_an_evening(game, random, clock):
    service = TableService(MemoryStore())
    async with service.running():
        aino = await host(service, game, **GAMES[game])
        await aino.act(a.SetTiming("set_timing", "normal", None))
        tokens = [aino.token, *(service.tokens.issue() for _ in NAMES[1:])]
        browsers = [Browser(service, *each) for each in zip(NAMES, tokens, strict=True)]
        for browser in browsers:
            browser.open(aino.table)
        evening = Evening(service, browsers, random, clock)
        for _ in range(STEPS):
            await evening.wait(5)  # by when every stream has had its heartbeat
            for _ in range(20):
                await asyncio.sleep(0)
            await evening.check()
            await evening.step()
        return evening.done


def test_offers_work_standings_agree_and_hands_stay_their_own(monkeypatch):
    clock, done = [1e6], Counter()
    for seed, game in enumerate([*GAMES, *GAMES]):
        random = Random(seed)
        with monkeypatch.context() as patch:
            for name in ("time", "monotonic", "perf_counter"):
                patch.setattr(time, name, lambda: clock[0])
            for module in (lobby, turns):
                patch.setattr(module, "seed_or_secret", lambda _, r=random: r.getrandbits(64))
            patch.setattr(turns, "bot", lambda level, seed=seed: pakka.bot(level, seed=seed))
            done += asyncio.run(spend_an_evening(game, random, clock))
    kinds = {"leave", "claim", "decide", "seat given", "take_back", "stand_in", "end", "rematch"}
    assert kinds <= set(done)
