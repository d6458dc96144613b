"""Several browsers follow a running service, and do what it offers them, in a seeded order.

The clock stands still until the test turns it, so minutes of sleep take no time.
"""

import asyncio
from collections import Counter
from functools import partial
from random import Random

from pakka.service import playing, updates
from pakka.service.limits import GONE_AFTER
from pakka.service.live.table_service import TableService
from pakka.service.tables import actions as a
from pakka.service.tables import controls
from pakka.service.tables.changes import carry_out
from tests.service.clocks import StoppedClock
from tests.service.memory_store import MemoryStore
from tests.service.players import host

NAMES = ("Aino", "Eero", "Liisa", "Väinö", "Helmi")
GAMES = {"ristiklappi": {"target": 1}, "rassi": {"players": 3, "limit": 10}}
STEPS = 250
# How often an action is taken, against 1 for the rest. Tables should last long enough to matter.
WEIGHTS = {"end": 0.5, "leave": 0.3, "remove": 0.1, "deal_again": 0.1, "decide": 4, "take_back": 3}


def kind_of(action):
    return action.__struct_config__.tag


def offered_actions(update, info):
    offers = info.offers
    single = {
        "watch": a.Watch("Joku"),
        "say": a.Say("Hei"),
        "set_timing": a.SetTiming("normal", None if info.clock else 30),
        "pause": a.Pause(paused=True),
        "resume": a.Pause(paused=False),
        "take_back": a.TakeBack(),
        "leave": a.Leave(),
        "end": a.End(),
        "finish": a.Finish(),
        "rematch": a.Rematch(),
        "deal_again": a.DealAgain(),
    }
    return [
        *(action for name, action in single.items() if getattr(offers, name)),
        *([a.Undo()] if update.may_undo else []),
        *(a.Claim(seat, "Joku") for seat in offers.claim),
        *(a.StandIn(seat) for seat in offers.stand_in),
        *(a.Decide(member, approve=True) for member in offers.approve),
        *(a.Decide(member, approve=False) for member in offers.refuse),
        *(a.Remove(member) for member in offers.remove),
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
        self.task, self.left[self.table] = None, self.service.clock.now

    async def _follow(self):
        cursor = (self.update.ply, self.update.stamp) if self.update else (None, "")
        async for update in updates.stream(self.service, self.table, self.person, *cursor):
            self.update, self.info = update, update.table or self.info
            table = self.service.cache.peek(self.table).table
            for self.frame in update.frames:
                view = self.frame.view
                assert view.seat == table.roster.seat_of(self.person)
                assert view.seat is not None or view.hand == ()
            assert (
                self.frame is None or self.frame.view.hand == table.play.view(self.info.seat).hand
            )


class Evening:
    def __init__(self, service, browsers, random):
        self.service, self.browsers, self.random = service, browsers, random
        self.done = Counter()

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
            weights = [WEIGHTS.get(kind_of(action), 1) for action in actions]
            return await self.act(browser, *self.random.choices(actions, weights))
        return None

    async def act(self, browser, action):
        before = await self.service.current_table(browser.table)
        await playing.act(self.service, browser.table, browser.person, action)
        after = await self.service.current_table(browser.table)
        self.done[kind_of(action)] += 1
        for owner in self.browsers:
            seat = before.roster.seat_of(owner.person)
            if (
                seat is None
                or not isinstance(action, a.Decide)
                or after.roster.seat_of(owner.person) == seat
            ):
                continue
            self.done["seat given"] += 1
            gone_since = owner.left.get(browser.table, before.opened)
            assert owner is browser or self.service.clock.now - gone_since >= GONE_AFTER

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
                log, _ = carry_out(context, partial(controls.decide, action=action), lambda: False)
                assert log


async def spend_an_evening(game, random, clock):
    service = TableService(MemoryStore(), clock=clock, random=Random(random.random()))
    async with service.running():
        aino = await host(service, game, **GAMES[game])
        await aino.act(a.SetTiming("normal", None))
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
        return evening.done


def test_offers_work_standings_agree_and_hands_stay_their_own():
    done = Counter()
    for seed, game in enumerate([*GAMES, *GAMES]):
        clock = StoppedClock()
        done += clock.run(spend_an_evening(game, Random(seed), clock))
    kinds = {"leave", "claim", "decide", "seat given", "take_back", "stand_in", "end", "rematch"}
    assert kinds <= set(done)
