"""A phone is lent and handed back, and a person signs out, leaving no token behind."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import REFUSALS, screen_faults
from tests.browser.table.sitting import link
from tests.browser.test_own_seat import BLOCK_STORAGE, ask_for, expect_hand
from tests.browser.visitors import Visitor, invite_link, seated, two_at_cards, visit
from tests.servers import Person, eventually

EVERY_STORE = """async () => {
    const found = [location.href, history.state, {...localStorage}, {...sessionStorage}];
    found.push(navigation.entries().map(entry => entry.url));
    const result = request => new Promise(done => (request.onsuccess = () => done(request.result)));
    for (const {name} of await indexedDB.databases()) {
        const database = await result(indexedDB.open(name));
        for (const store of database.objectStoreNames)
            found.push(await result(database.transaction(store).objectStore(store).getAll()));
    }
    for (const name of await caches.keys())
        found.push((await (await caches.open(name)).keys()).map(request => request.url));
    return found;
}"""


def all_that_is_stored(visitor) -> str:
    context = visitor.page.context
    return json.dumps([context.cookies(), *(page.evaluate(EVERY_STORE) for page in context.pages)])


def hand_of(person):
    return person.state()["view"]["hand"]


def expect_cards_of(visitor, person):
    cards = hand_of(person)
    expect(visitor.page.locator(".hand button")).to_have_count(len(cards))
    assert sorted(visitor.player.hand) == sorted(cards)


def another_tab(visitor, url):
    tab = Visitor(visitor.page.context.new_page())
    tab.page.goto(url)
    return tab


def test_a_phone_is_lent_in_mid_match_and_its_owner_plays_on_in_their_own_seat(browsers, server):
    borrower, owner = two_at_cards(server)
    phone = seated(browsers, owner)
    own_hand, before = phone.player.hand, phone.page.evaluate("({...localStorage})")
    tabs = [another_tab(phone, link(borrower)) for _ in range(2)]
    for lent in tabs:
        lent.button("device.borrow").click()
        expect_cards_of(lent, borrower)
    lent.page.reload()
    lent.player.play("keep")
    lent.button("chat.title").click()
    lent.field("chat.message").fill("Salaisuus")
    lent.close_dialog()
    assert screen_faults(lent.page) == []
    assert phone.page.evaluate("({...localStorage})") == before
    expect_hand(phone, own_hand)

    lent.button("device.hand_back").click()
    for tab in tabs:
        expect(tab.text("start.tagline")).to_be_visible()
    stored = all_that_is_stored(phone)
    assert owner.token in stored
    assert borrower.token not in stored
    assert "Salaisuus" not in stored
    lent.page.locator(".unfinished a").click()
    expect_hand(lent, own_hand)
    lent.player.play("keep")


def test_a_phone_that_never_played_keeps_nothing_and_its_request_is_withdrawn(browsers, server):
    aino = Person(server).create("rassi", rules={"players": 2})
    eino = aino.invite("Eino")
    phone = visit(browsers, invite_link(aino.start()))
    ask_for(phone, "Eino")
    eventually(lambda: eino.info()["claims"])
    phone.page.goto(link(eino))
    phone.button("device.borrow").click()
    expect_cards_of(phone, eino)
    assert eino.info()["claims"] == []
    phone.button("device.hand_back").click()
    phone.page.evaluate("localStorage.clear()")
    phone.page.goto(invite_link(aino))
    phone.page.reload()
    expect(phone.text("notice.watching")).to_be_visible()
    assert eino.token not in all_that_is_stored(phone)


@pytest.mark.extended
def test_a_seat_that_release_1_0_lent_is_reached_and_handed_back(browsers, server):
    first, second = two_at_cards(server)
    phone = seated(browsers, first)
    lent = {"linked": {second.table: second.token}, "linked_codes": {"ABCDEFHJ": second.token}}
    for name, tokens in lent.items():
        phone.page.evaluate(
            "pair => localStorage.setItem(...pair)", [f"pakka.{name}", json.dumps(tokens)]
        )
    phone.page.goto(server.url)
    phone.button("device.open_seat").click()
    phone.button("device.borrow").click()
    expect_cards_of(phone, second)
    phone.button("device.hand_back").click()
    expect(phone.page.locator(".unfinished a")).to_have_count(1)
    assert second.token not in all_that_is_stored(phone)


@pytest.mark.extended
def test_other_devices_are_signed_out_though_the_reply_is_lost_and_then_this_one(browsers, server):
    browsers.tolerate(REFUSALS, "ERR_FAILED")
    aino, _ = two_at_cards(server)
    phone, tablet = seated(browsers, aino), seated(browsers, aino)
    hand = phone.player.hand
    phone.page.route("**/sign_out_others", lambda route: (route.fetch(), route.abort()), times=1)
    phone.from_menu("device.title")
    phone.button("device.sign_out").click()
    phone.button("device.sign_out_verb").click()
    expect(phone.text("link.unreachable")).to_be_visible()
    phone.button("device.sign_out_verb").click()
    expect(phone.text("device.signed_out")).to_be_visible()
    new_link = phone.field("device.link").input_value()
    expect_hand(phone, hand)

    expect(tablet.text("error.signed_out")).to_be_visible()
    expect_hand(tablet, [])
    eventually(lambda: aino.token not in all_that_is_stored(tablet) + all_that_is_stored(phone))
    tablet.page.goto(link(aino))
    expect(tablet.text("error.old_link")).to_be_visible()
    tablet.page.goto(new_link)
    tablet.button("device.own").click()
    expect_hand(tablet, hand)

    phone.button("device.forget").click()
    phone.button("device.forget_verb").click()
    expect(phone.text("start.tagline")).to_be_visible()
    phone.page.reload()
    expect(phone.text("start.tagline")).to_be_visible()
    assert new_link.rpartition("/")[2] not in all_that_is_stored(phone)


def test_a_page_that_missed_the_new_token_takes_it_and_does_not_erase_it(browsers, server):
    """As one that Back brings out of the browser's memory."""
    browsers.tolerate(REFUSALS)
    aino, _ = two_at_cards(server)
    phone = seated(browsers, aino)
    hand, heir = phone.player.hand, aino.onlooker()
    phone.page.evaluate("token => localStorage.setItem('pakka.token', `\"${token}\"`)", heir.token)
    with phone.page.expect_request("**/token/keep"):
        aino.call("sign_out_others", successor=heir.token)
    assert phone.person(server).token == heir.token
    phone.player.play("keep")
    expect_hand(phone, hand)

    phone.page.evaluate("""localStorage.setItem("pakka.token", "null");
        dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}))""")
    expect_hand(phone, [])


@pytest.mark.extended
def test_where_storage_is_blocked_a_reload_does_not_show_the_lenders_hand(browsers, server):
    borrower, owner = two_at_cards(server)
    phone = Visitor(browsers.blank())
    phone.page.add_init_script(BLOCK_STORAGE)
    browsers.visit(phone.page, link(owner))
    with phone.page.expect_response("**/token/keep"):
        phone.button("device.own").click()
    phone.page.goto(link(borrower))
    phone.button("device.borrow").click()
    expect_cards_of(phone, borrower)
    phone.page.reload()
    expect(phone.page.locator(".unfinished a")).to_have_count(1)
