"""Puzzles from a review's mistakes."""

import pytest

import pakka
from pakka.coach.puzzles import MOST_PUZZLES
from pakka.coach.review import judge, least_mistake, review
from pakka.engine.errors import PakkaError
from pakka.engine.match import record_of
from pakka.engine.record import read
from pakka.engine.replay import positions
from pakka.service import puzzles, study
from pakka.service.live.table_service import TableService
from pakka.service.wire.games import shown
from tests.coach.matches import played
from tests.service.memory_store import MemoryStore
from tests.twins import twin

pytestmark = pytest.mark.anyio
SHORT = {"ristiklappi": {"target": 2}, "rassi": {"limit": 20}}


@pytest.fixture
def service():
    return TableService(MemoryStore())


def decision_of(puzzle):
    *_, decision, _ = positions(read(puzzle.record))
    return decision


@pytest.mark.parametrize("game", SHORT)
async def test_a_puzzle_is_a_clear_mistake_and_every_close_move_solves_it(service, game):
    match, standings = played(game, 2, ("random",), **SHORT[game]), set()
    found = (await study.review_match(service, match.dumps(), 1)).puzzles
    assert 1 < len({each.id for each in found}) == len(found) <= MOST_PUZZLES
    assert len(found) < len(review(record_of(match), 1).mistakes)
    assert found == (await study.review_match(service, match.dumps(), 1)).puzzles
    for puzzle in found:
        view = decision_of(puzzle).view(1)
        start = await puzzles.start_puzzle(service, puzzle.record)
        assert start.frames[-1].view == shown(view)
        replies = {
            move: await puzzles.try_move(service, puzzle.record, move) for move in view.legal_moves
        }
        mistake = replies[view.legal_moves[0]].played
        assert judge(view, mistake).loss > 2.5 * least_mistake(view)
        assert not replies[mistake].right
        for move, reply in replies.items():
            assert reply.right or judge(view, move).is_mistake
            assert {each.view.seat for each in reply.frames} == {1}
            assert move != "swap" or reply.frames[-1].view.hand == view.hand
            assert reply.remarks or reply.own.standing != "best"
            standings.add((reply.own.standing, reply.right))
    assert standings == {("best", True), ("close", True), ("worse", False)}


async def test_hidden_cards_change_neither_a_puzzle_nor_its_verdict(service):
    match = pakka.new_match("ristiklappi", seed=3)
    for _ in range(9):
        match = match.play(match.view(match.turn).legal_moves[0])
    mistake, other, *_ = match.view(match.turn).legal_moves
    records = [each.play(mistake).dumps() for each in (match, twin(match, match.turn))]
    assert records[0] != records[1]
    first, second = [await puzzles.start_puzzle(service, each) for each in records]
    assert first == second
    first, second = [await puzzles.try_move(service, each, other) for each in records]
    assert (first.own, first.alternatives) == (second.own, second.alternatives)


async def test_bad_input_is_refused_with_its_cause(service):
    match = pakka.new_match("rassi", seed=1)
    with pytest.raises(PakkaError) as no_move:
        await puzzles.start_puzzle(service, match.dumps())
    with pytest.raises(PakkaError) as illegal:
        await puzzles.try_move(service, match.play("keep").dumps(), "nonsense")
    assert (no_move.value.code, illegal.value.code) == ("no_such_move", "unknown_move")
