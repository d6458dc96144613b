"""Take-backs, and what keeps a table of people from waiting for one of them."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import screen_faults
from tests.browser.visitors import invite_link, seated, visit
from tests.servers import Person, Server, eventually, patched

COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes"


def two_in_a_lobby(server):
    aino = Person(server).create("rassi", rules={"players": 2, "swaps": False})
    return aino, aino.invite("Eino")


def make_a_move(people):
    """Gives the state after it."""
    mover = people[people[0].state()["view"]["turn"]]
    state = mover.state()
    assert mover.move(state["ply"], state["view"]["legal_moves"][0]).is_success
    return mover.state()


def test_the_host_allows_help_and_a_move_goes_back_once_the_other_agrees(browsers, server):
    people = two_in_a_lobby(server)
    pages = [seated(browsers, person, reduced_motion="reduce") for person in people]
    pages[0].field("assist.allow").click()
    expect(pages[1].text("assist.allowed")).to_be_visible()
    turn = people[0].start().state()["view"]["turn"]
    asker, other = pages[turn], pages[1 - turn]
    asker.player.wait()
    hand = asker.player.hand
    asker.player.play_turn()
    for answer, cards in (("assist.refuse", len(hand) - 1), ("assist.agree", len(hand))):
        asker.button("practice.undo").click()
        expect(other.text("assist.asks", name=people[turn].name)).to_be_visible()
        assert answer == "assist.agree" or screen_faults(other.page) == []
        other.button(answer).click()
        expect(asker.page.locator(".paused")).to_be_hidden()
        expect(asker.page.locator(".hand button")).to_have_count(cards)
    asker.button("practice.hint").click()
    expect(asker.page.locator(".advice .paper")).to_be_visible()


@pytest.mark.extended
def test_nobody_is_left_waiting_under_a_summary(browsers, tmp_path):
    impatient = patched({"service.tables.context.STALLED_AFTER": 5})
    with Server(tmp_path / "pakka.db", command=impatient) as server:
        people = two_in_a_lobby(server)
        pages = [seated(browsers, person) for person in people]
        wall = visit(browsers, invite_link(people[0].start()))
        for each in (*pages, wall):
            each.page.evaluate("localStorage.setItem('pakka.autoplay', 'false')")
            each.page.reload()
            each.player.press(each.page.locator(".bar h1"))
        while (state := make_a_move(people))["view"]["round"] == 1:
            for each in pages:
                each.page.evaluate(COUNT_BUZZES)
        idler, other = pages[state["view"]["turn"]], pages[1 - state["view"]["turn"]]
        expect(idler.player.summary).to_be_visible()
        eventually(lambda: idler.page.evaluate("buzzes"))
        expect(wall.player.summary).to_be_visible()
        expect(wall.player.summary).to_be_hidden(timeout=15_000)
        other.button("people.stand_in").click()
        eventually(lambda: people[0].state()["ply"] > state["ply"])
