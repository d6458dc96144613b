"""Hints, replays, reviews and playing on."""

import pytest

import pakka
from pakka.service import history, playing, study
from pakka.service.tables import actions as a
from pakka.service.wire.games import shown
from tests.service.players import Player, host

pytestmark = pytest.mark.anyio
SHORT = {"ristiklappi": {"target": 1}, "rassi": {"players": 3, "limit": 10}}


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
    replay = await study.replay_round(service, opened.record, 0, opened.rounds)
    last = replay.frames[-1]
    assert (last.view, last.state.winners) == (shown(final), final.winners)
    review = await study.review_match(service, opened.record, 0)
    assert review.decisions > 0
    assert review.rounds[-1].scores == final.scores
    graded = await study.grade_match(service, past.share, 0)
    assert (graded.grade, graded.decisions) == (review.grade, review.decisions)
    assert sum(graded.mistakes.values()) == sum(round.mistakes for round in review.rounds)


async def test_a_hint_and_an_undo_mark_a_table_from_which_one_can_play_on(service):
    aino = await (await host(service, "ristiklappi")).start()
    before = await aino.in_turn()
    await aino.move(before.ply, (await study.hint(service, aino.table, aino.person)).move)
    await aino.in_turn()
    await aino.act(a.Undo())
    assert (await aino.state()).view == before.view

    record = (await study.open_own_table(service, aino.table, aino.person)).record
    created = await study.play_on(service, aino.token, record, 0, "Aino")
    assert (await Player(service, created.table, aino.token).state()).view == before.view
    assert [each.assisted for each in await history.own_tables(service, aino.person)] == [True] * 2
