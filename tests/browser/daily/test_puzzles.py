"""Puzzles from a review, and how the missed ones come back."""

from dataclasses import replace
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from pakka.coach.review import review
from pakka.engine.match import record_of
from pakka.engine.record import read, write
from pakka.engine.replay import positions
from pakka.service.study import puzzles_of
from tests.browser.browsers import REFUSALS, screen_faults
from tests.browser.daily.regulars import DAY, Regular
from tests.browser.study.test_studying import open_record_at
from tests.coach.matches import played, turns


def test_a_missed_puzzle_comes_back_on_a_later_day_and_leaves_no_match(browsers, server):
    me = Regular(browsers, server.url)
    open_record_at(me, played("ristiklappi", 1, ("easy",), target=2).dumps(), "#/review/opened/0")
    for rights in ((False, True), (True, True)):  # the second time, the answer is still in mind
        me.button("review.try_again", count=2).tap()
        for right in rights:
            me.answer_puzzle(right)
        expect(me.text("puzzle.solved", solved=sum(rights), count=2)).to_be_visible()
        me.button("puzzle.done").tap()
    assert [each["due"] for each in me.unsolved()] == [str(DAY + timedelta(1))]
    assert [url for url in browsers.requests if url.endswith("/practice")] == []

    backup = me.export()
    me.set_date(DAY + timedelta(4))
    me.link("puzzle.waiting", count=1).tap()
    me.answer_puzzle(right=True)
    expect(me.text("puzzle.solved", solved=1, count=1)).to_be_visible()
    assert me.unsolved() == []
    assert me.bring(backup) == [me.words("backup.nothing_new")]
    assert me.unsolved() == []


def test_the_earlier_tricks_are_in_view_and_a_damaged_puzzle_can_be_removed(browsers, server):
    me = Regular(browsers, server.url, "fi")
    record = list(turns("ristiklappi", 1, ("normal",)))[46].dumps()
    for days_ago, text in enumerate(("{}", record)):
        due = str(DAY - timedelta(days_ago))
        me.put(
            "puzzles",
            {"id": due, "game": "ristiklappi", "record": text, "due": due, "solved": False},
        )
    browsers.tolerate(REFUSALS)
    me.page.goto(f"{server.url}#/puzzles")
    me.button("puzzle.remove").tap()
    me.in_turn()
    *_, decision, _ = positions(read(record))
    tricks = decision.view(decision.turn).tricks
    expect(me.page.locator(".earlier-tricks td")).to_have_text(
        [trick.cards[(seat - trick.leader) % 4][:-1] for seat in range(4) for trick in tricks]
    )
    assert (len(tricks), len(me.unsolved())) == (11, 1)
    assert screen_faults(me.page) == []
    expect(me.page.get_by_text(me.words("puzzle.task"))).to_be_in_viewport(ratio=1)


@pytest.mark.extended
def test_a_bots_mistakes_can_be_tried_but_do_not_wait_on_the_start_page(browsers, server):
    me = Regular(browsers, server.url)
    match = record_of(played("ristiklappi", 1, ("easy",), target=2))
    open_record_at(me, write(replace(match, meta={"bots": {"0": "easy"}})), "#/review/opened/0")
    me.button("review.try_again", count=2).tap()
    me.records = {each.record for each in puzzles_of(match, review(match, 0))}
    me.answer_puzzle(right=False)
    expect(me.text("puzzle.task")).to_be_visible()
    assert me.stored("puzzles") == []
