"""Who goes first when work queues. benchmarks/crowding.py measures what that does for a move."""

import asyncio
from unittest.mock import AsyncMock, Mock

import pytest

from pakka.server.budget import LARGE_AT_ONCE, SharedBudget

pytestmark = pytest.mark.anyio


async def order_of(budget, addresses, take):
    done = []

    async def ask(address):
        with budget.serving(address):
            await take()
            done.append(address)

    await asyncio.gather(*map(ask, addresses))
    return done


async def test_an_address_has_one_place_in_the_queue_however_much_it_asks_for():
    budget = SharedBudget(per_second=1)
    done = await order_of(budget, ["greedy"] * 50 + ["modest"], budget.wait_for_slice)
    assert done.index("modest") == 1


async def test_ordinary_play_queues_only_past_its_allowance():
    budget = SharedBudget(per_second=3)
    done = await order_of(budget, ["greedy"] * 20 + ["modest"] * 3, budget.throttle)
    assert done[:6] == ["greedy"] * 3 + ["modest"] * 3


async def test_an_address_holds_only_a_few_large_requests_at_once():
    budget, running, counts = SharedBudget(per_second=1), [], []

    async def large():
        await budget.admit()
        await budget.admit()
        running.append(None)
        await budget.wait_for_slice()
        counts.append(len(running))
        running.pop()

    await order_of(budget, ["greedy"] * 10, large)
    assert max(counts) == LARGE_AT_ONCE


@pytest.mark.parametrize(("worked", "rest"), [(0.002, 0.002), (0.025, 0.065), (1.0, 0.1)])
async def test_the_rest_after_a_long_turn_is_longer_than_the_turn(monkeypatch, worked, rest):
    clock, sleep = Mock(return_value=0.0), AsyncMock()
    monkeypatch.setattr("pakka.server.budget.time", Mock(process_time=clock, monotonic=clock))
    monkeypatch.setattr("asyncio.sleep", sleep)
    budget = SharedBudget(per_second=1)
    clock.return_value = worked
    await budget.wait_for_slice()
    sleep.assert_awaited_once_with(pytest.approx(rest))
