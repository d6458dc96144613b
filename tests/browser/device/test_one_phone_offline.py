"""Whole matches on one phone in flight mode."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import LOST_LINK
from tests.browser.device.owners import Owner
from tests.browser.study.test_studying import follow
from tests.browser.test_one_phone import deal, play_a_turn

KURKKU = {"players": 3, "cards": 7, "jokers": 0, "swaps": False, "low_ace": False, "limit": 10}
TABLES = {
    "ristiklappi": ({"target": 1}, ["Aino", "Eero", "", ""]),
    "rassi": (KURKKU, ["Aino", "Eero", "Liisa"]),
}


@pytest.mark.extended
@pytest.mark.parametrize("game", TABLES)
def test_a_match_is_played_to_its_end_and_each_player_has_a_review(browsers, host, game):
    browsers.tolerate(LOST_LINK)
    (rules, names), me = TABLES[game], Owner(browsers, host.url).ready()
    choices = json.dumps({game: {"pace": "instant", "rules": rules}})
    me.page.evaluate("choices => localStorage.setItem('pakka.choices', choices)", choices)
    host.stop()
    me.page.reload()
    deal(me, me.offer(game), names)
    for _ in range(6):
        play_a_turn(me.page)
    me.page.reload()
    while play_a_turn(me.page) != "result":
        pass
    expect(me.player.result.get_by_role("heading", level=2)).not_to_contain_text("You")

    me.go_home()
    follow(me, "history.title")
    reviews = me.page.get_by_role("link", name=me.words("review.title"))
    expect(reviews).to_have_text([f"Review: {name}" for name in names if name])
    reviews.last.tap()
    expect(me.page.locator(".review-totals")).to_be_visible()
