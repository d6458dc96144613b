from contextlib import aclosing

import pytest

from pakka.service import updates
from tests.service.players import two_players

pytestmark = pytest.mark.anyio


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
