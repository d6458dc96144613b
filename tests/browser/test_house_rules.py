"""Kurkku and Ristikontra, from their names on the start page to the score pad."""

import pytest
from playwright.sync_api import expect

from pakka.engine.match import position_of
from pakka.engine.record import read
from tests.browser.browsers import screen_faults
from tests.browser.test_matches import download_record
from tests.browser.visitors import visit


def deal(browsers, server, game, name, **options):
    me = visit(browsers, server.url, reduced_motion="reduce")
    me.offer(game).get_by_role("radio", name=name).check()
    me.button("start.options", me.offer(game)).tap()
    expect(me.dialog.get_by_role("radio", name=name)).to_be_checked()
    expect(me.dialog.locator(".more-rules").get_by_role("checkbox")).to_have_count(0)
    me.fill_options(**options)
    me.choose("rules.pace", me.words("pace.instant"))
    assert screen_faults(me.page) == []
    me.button("start.deal").tap()
    return me


def open_pad(me, server, game, name, match, **options):
    me.page.goto(f"{server.url}#/pad/{game}")
    me.choose("rules.preset", name)
    me.fill_options(**options)
    me.dialog.locator("[name=dealer]").nth(position_of(match).record().dealer).check()
    me.button("pad.begin").tap()


def test_kurkku_with_a_comeback_scores_the_same_on_the_pad(browsers, server):
    options = {"players": 2, "limit": 10, "comeback": True}
    me = deal(browsers, server, "rassi", "Kurkku", **options)
    player, stamped, told, hands = me.player, False, False, []
    while (offer := player.wait()) != "result":
        hands.append(player.hand)
        stamped |= offer == "summary" and "comes back at" in player.summary.inner_text()
        told |= (
            offer == "summary"
            and me.words("rassi.why_back", limit=10) in player.summary.inner_text()
        )
        player.act()
    match = download_record(me)
    assert stamped
    assert told
    assert max(map(len, hands)) == 7
    marks = player.result.get_by_role("img", name=me.words("rassi.came_back"))
    expect(marks).to_have_count(len(match.view(None).came_back))
    with me.page.expect_download() as saved:
        me.button("result.download").tap()
    assert read(saved.value.path().read_bytes()).names == ("Player", "Ilves")
    me.page.goto(f"{server.url}#/history")
    expect(me.page.locator(".history h3")).to_contain_text("Kurkku")
    expect(me.page.get_by_role("columnheader", name="Kurkku")).to_be_visible()

    open_pad(me, server, "rassi", "Kurkku", match, **options)
    for result in match.results:
        me.page.locator(".pad-sides button").nth(result.loser).tap()
        expect(me.text("pad.rassi.multiplier")).to_have_count(0)
        me.button(f"card.rank.{result.card[:-1]}").tap()
        me.button("ui.save").tap()
    expect(me.page.locator(".pad-sides b")).to_have_text([str(each) for each in match.scores])
    expect(me.page.locator(".pad-rounds")).to_contain_text("comes back at")
    expect(me.page.locator("#pad-news")).to_contain_text("wins the match")


@pytest.mark.extended
def test_graded_ristikontra_says_nothing_of_dirt_and_scores_the_same_on_the_pad(browsers, server):
    options = {"graded": True, "target": 1}
    me = deal(browsers, server, "ristiklappi", "Ristikontra", **options)
    player = me.player
    player.wait()
    expect(me.text("ristiklappi.early")).to_have_count(0)
    player.play_to_the_end()
    assert "lean" not in player.result.inner_text()
    match = download_record(me)
    last = match.view(None).piles[0]

    open_pad(me, server, "ristiklappi", "Ristikontra", match, **options)
    me.page.locator(".pad-sides button").first.tap()
    expect(me.text("pad.ristiklappi.dirt")).to_have_count(0)
    swept = {0: ["No tricks"], 13: ["All tricks"]}
    for key in swept.get(last.tricks, str(last.points)):
        me.dialog.get_by_role("button", name=key, exact=True).tap()
    me.button("ui.save").tap()
    expect(me.page.locator(".pad-sides b")).to_have_text([str(each) for each in match.scores[:2]])


def test_no_impossible_mix_can_be_chosen_and_what_gives_way_comes_back(browsers, server):
    me = visit(browsers, server.url)

    def radio(option, value):
        group = me.dialog.get_by_role("radiogroup", name=me.words(f"option.{option}"))
        return group.get_by_role("radio", name=value)

    me.button("start.options", me.offer("rassi")).tap()
    me.fill_options(players=9, limit=80)
    expect(me.text("caution.no_swaps")).to_be_visible()
    me.choose("rules.preset", "Kurkku")
    expect(me.field("option.players")).to_have_value("9")
    expect(radio("cards", "6")).to_be_checked()
    expect(radio("cards", "7")).to_be_disabled()
    expect(radio("jokers", "2")).to_be_checked()
    expect(me.dialog.get_by_text("Cards in a hand: 6 instead of 7")).to_be_visible()
    me.fill_options(players=7)
    me.page.keyboard.press("Tab")
    expect(radio("cards", "7")).to_be_checked()
    expect(radio("jokers", "0")).to_be_checked()
    expect(me.field("option.limit")).to_have_value("80")

    me.button("start.deal").tap()
    expect(me.page.get_by_role("heading", level=1)).to_have_text("Kurkku")
    me.page.goto(f"{server.url}#/")
    expect(me.page.locator(".unfinished a b")).to_have_text("Kurkku")
    me.offer("rassi").get_by_role("link", name=me.words("start.learn")).tap()
    me.page.get_by_role("link", name=me.words("learn.start")).tap()
    expect(me.page.locator(".hand button")).to_have_count(7)


def test_finnish_cards_have_numbers_and_the_choice_is_remembered(browsers, server):
    me = deal(browsers, server, "ristiklappi", "Ristikontra", blind=False)
    me.player.wait()
    expect(me.player.button("stock")).to_have_count(0)
    me.button("room.menu").tap()
    me.field("settings.numbered_cards").check()
    me.page.goto(f"{server.url}#/")
    me.page.reload()
    king = me.offer("ristiklappi").locator(".card").nth(1)
    expect(king.locator(".glyphs path")).to_have_count(2)
