"""Why not another move, the unseen cards, and what to work on."""

import json

import pytest
from playwright.sync_api import expect

import pakka
from pakka.coach.comparing import alternatives
from pakka.coach.review import review, weaknesses
from pakka.engine.match import record_of
from tests.browser.browsers import SMALL_PHONE, screen_faults
from tests.browser.study.test_studying import follow, open_record_at
from tests.browser.table.player import Player
from tests.browser.table.sitting import arrive
from tests.browser.visitors import Visitor, visit
from tests.coach.matches import played
from tests.coach.test_hints import stored
from tests.positions import ristiklappi
from tests.servers import Person


def sitting_at(browsers, server, match, language="en"):
    person = Person(server).play_on(match.dumps(), seat=match.turn)
    return Visitor(arrive(browsers, person, SMALL_PHONE, language).page, language)


@pytest.mark.parametrize("language", ["en", "fi"])
def test_a_hint_warns_of_dirt_and_compares_every_move(browsers, server, language):
    match = ristiklappi("", "", "2C 3D 7H 10S KD AH", "", moves="QC 8D")
    view = match.view(match.turn)
    me = sitting_at(browsers, server, match, language)
    expect(me.page.locator(".prompt p")).to_contain_text(me.words("situation.queen_dares"))
    me.button("practice.hint").tap()
    expect(me.page.locator(".advice")).to_contain_text(me.words("remark.dirt_ahead"))
    me.button("compare.title").tap()
    values = me.page.locator(".alternatives data")
    expect(values).to_have_count(len(view.legal_moves))
    shown = [float(each.get_attribute("value")) for each in values.all()]
    assert shown == pytest.approx(
        [pakka.move_values(view)[each.move] for each in alternatives(view)]
    )
    assert screen_faults(me.page) == []
    me.close_dialog()
    assert Player(me.page).wait() == "card"


def test_k7_the_table_does_not_offer_a_match_that_cannot_be(browsers, server):
    me = sitting_at(browsers, server, stored("stock-cannot-match"))
    expect(me.page.locator(".prompt p")).to_contain_text(me.words("situation.theirs_for_good"))


def test_the_unseen_cards_are_counted_once_the_player_agrees(browsers, server):
    person = Person(server).create().start()
    view = person.in_turn()["view"]
    me = Visitor(arrive(browsers, person, SMALL_PHONE).page)
    me.from_menu("unseen.title")
    assert not person.info()["assisted"]
    me.button("unseen.verb").tap()
    counts = me.page.locator(".unseen-ranks dd")
    expect(counts).to_have_count(13)
    hidden = view["stock"] + sum(view["hand_sizes"]) - len(view["hand"])
    assert sum(int(text[1:]) for text in counts.all_inner_texts()) == hidden
    assert person.info()["assisted"]


def test_a_review_leads_to_the_lesson(browsers, server):
    match = played("rassi", 1, ("random",), limit=20)
    worst, *_ = weaknesses(review(record_of(match), 0).mistakes)
    me = visit(browsers, server.url, SMALL_PHONE)
    open_record_at(me, match.dumps(), "#/review/opened/0")
    first = me.page.locator(".work-on li").first
    expect(first.get_by_role("heading")).to_have_text(me.words(f"theme.{worst.theme.name}"))
    assert screen_faults(me.page) == []
    follow(me, "review.lesson")
    expect(
        me.page.get_by_text(me.words(f"lesson.{worst.theme.lesson}.title")).first
    ).to_be_visible()


def test_a_replay_tells_why_another_seat_made_its_move(browsers, server):
    match = ristiklappi("", "", "2C 3D 7H 10S KD AH", "", moves="QC 8D")
    me = visit(browsers, server.url, SMALL_PHONE)
    open_record_at(me, match.play("2C").dumps(), "#/replay/opened/1/3/0")
    me.button("replay.why_title").tap()
    expect(me.page.get_by_role("dialog")).to_contain_text(me.words("remark.dirt_ahead"))
    assert screen_faults(me.page) == []


def test_a_mistake_in_a_replay_leads_to_the_other_moves(browsers, server):
    match = ristiklappi("", "", "", "AH 10H 2C 3D 4H 5S", moves="AC 10D AD")
    me = visit(browsers, server.url, SMALL_PHONE)
    open_record_at(me, match.play("10H").dumps(), "#/review/opened/3")
    follow(me, "review.see")
    me.button("compare.title").tap()
    expect(me.page.locator(".alternatives .worse").first).to_be_visible()
    assert screen_faults(me.page) == []


def test_a_tab_keeps_its_own_opened_match_and_a_borrower_sees_none(browsers, server):
    me = visit(browsers, server.url, SMALL_PHONE)
    open_record_at(me, played("rassi", 1, limit=10).dumps(), "#/review/opened/0")
    expect(me.page.locator(".review-totals")).to_be_visible()
    other = Visitor(browsers.visit(me.page.context.new_page(), me.page.url))
    expect(other.page.get_by_role("heading", level=1)).to_contain_text("Rassi")
    other.page.goto(f"{server.url}#/")
    open_record_at(other, played("ristiklappi", 1, target=1).dumps(), "#/review/opened/0")
    expect(other.page.get_by_role("heading", level=1)).to_contain_text("Ristiklappi")
    me.page.reload()
    expect(me.page.get_by_role("heading", level=1)).to_contain_text("Rassi")

    borrower = json.dumps({"token": Person(server).create().token, "name": "Eino"})
    me.page.evaluate("text => sessionStorage['pakka.borrower'] = text", borrower)
    me.page.reload()
    expect(me.text("study.no_file")).to_be_visible()
