"""Hints, undo, replays and reviews, as a player meets them."""

import pytest
from playwright.sync_api import expect

from pakka.coach.hints import hint
from pakka.coach.review import review
from pakka.engine.match import record_of
from tests.browser.browsers import DESKTOP, LANDSCAPE, PHONE, REFUSALS, SMALL_PHONE, screen_faults
from tests.browser.table.player import Player
from tests.browser.table.sitting import arrive, link, reach
from tests.browser.visitors import Visitor, seated, two_at_cards, visit
from tests.coach.matches import played, turns
from tests.marks import extended
from tests.servers import Person


def before_last_choice():
    return reach("ristiklappi", lambda view: len(view.tricks) == 11, seed=1, target=21)


def sign(card):
    suits = dict(zip("CDHS", "♣♦♥♠", strict=True))
    return f"{card[:-1]}{suits[card[-1]]}\N{VARIATION SELECTOR-15}"


def open_file(visitor, content):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.button("replay.open_file").click()
    chooser.value.set_files({"name": "match.json", "mimeType": "text/plain", "buffer": content})


def open_record_at(visitor, record, route):
    open_file(visitor, record.encode())
    visitor.page.wait_for_selector(".replay")
    visitor.page.evaluate("route => location.hash = route", route)


def follow(visitor, key):
    visitor.page.get_by_role("link", name=visitor.words(key), exact=True).first.click()


def expect_at(page, ply, phase="open"):
    expect(page.locator(f'.replay .stage[data-ply="{ply}"][data-phase="{phase}"]')).to_be_visible()


def expect_hand(player, cards):
    buttons = player.page.locator('.hand button:not([data-move="stock"])')
    expect(buttons).to_have_count(len(cards))
    assert player.hand == list(cards)


def test_a_hint_an_undo_and_the_same_deal_again(browsers, server):
    match = before_last_choice()
    view = match.view(0)
    player = arrive(browsers, Person(server).play_on(match.dumps()))
    me, advice = Visitor(player.page), hint(view)
    note = player.page.locator(".advice")

    me.button("practice.hint").tap()
    expect(note.locator("b")).to_have_text(f"Play {sign(advice.move)}.")
    expect(player.page.locator(".sprite.advised")).to_have_attribute("data-card", advice.move)
    player.play(advice.move)
    expect(note).to_be_empty()
    me.button("practice.undo").tap()
    expect_hand(player, view.hand)

    player.play_until("summary")
    me.button("practice.again_short").tap()
    me.button("practice.again_verb").tap()
    expect_hand(player, view.received[:6])


@pytest.mark.parametrize("game", ["ristiklappi", "rassi"])
def test_undo_waits_for_the_players_first_move(browsers, server, game):
    def after_others(view):
        moves = view.answers if game == "rassi" else view.trick.cards
        return view.round == 1 and not view.tricks and len(moves) == 1 < len(view.legal_moves)

    player = arrive(browsers, Person(server).play_on(reach(game, after_others).dumps()))
    undo = Visitor(player.page).button("practice.undo")
    expect(undo).to_be_disabled()
    player.play_turn()
    undo.tap()
    expect(undo).to_be_disabled()


def test_among_people_there_is_no_help_and_a_link_shows_a_move_to_anyone(browsers, server):
    people = two_at_cards(server)
    while (view := people[0].state()["view"])["round"] == 1:
        mover = next(each for each in people if each.state()["seat"] == view["turn"])
        state = mover.state()
        mover.move(state["ply"], state["view"]["legal_moves"][0])
    me = seated(browsers, people[0], screen=DESKTOP)
    me.button("room.menu").click()
    for key in (
        "practice.hint",
        "practice.undo",
        "practice.again",
        "practice.peek",
        "unseen.title",
    ):
        expect(me.button(key)).to_have_count(0)
    with me.page.context.expect_page() as tab:
        follow(me, "replay.title")
    replay = Visitor(tab.value)
    expect_at(replay.page, 0)
    replay.page.get_by_role("slider").fill("5")
    replay.button("replay.open_hands").click()
    replay.button("replay.seat_and_link").click()
    address = replay.field("replay.link").input_value()
    assert people[0].table not in address

    friend = visit(browsers, address)
    expect_at(friend.page, 5)
    expect(friend.page.locator(".sprite[data-card]")).to_have_count(12)
    expect(friend.page.get_by_role("option")).to_have_count(1)
    expect(friend.page.get_by_label(friend.words("page.to_table"))).to_have_count(0)


def test_a_file_is_stepped_through_and_played_on(browsers, server):
    states = list(turns("ristiklappi", 1, ("normal",), target=2))
    browsers.tolerate(REFUSALS)
    me = visit(browsers, server.url, DESKTOP)
    page = me.page
    open_file(me, states[0].dumps().replace('"moves": ""', '"moves": "swap"').encode())
    expect(page.get_by_role("alert")).to_contain_text("Round 1, move 1")
    open_file(me, states[-1].dumps().encode("utf-16"))
    expect_at(page, 0)

    for _ in range(4):
        me.button("replay.forward").click()
    expect_at(page, 4, "held")
    page.keyboard.press("End")
    expect(page.locator(".table-sheet.summary")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect_at(page, 0)
    expect(me.field("review.round")).to_have_value("2")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".table-sheet.summary")).to_be_visible()
    page.keyboard.press("Home")
    me.button("replay.play").click()
    page.wait_for_function("() => document.querySelector('.stage').dataset.ply >= 2")
    me.button("replay.pause").click()

    seat = states[9].turn
    # A step whose address is still to be written must not overwrite a newer address.
    page.evaluate(
        """async route => {
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Home"}));
            history.pushState(null, "", route);
            await new Promise(resolve => setTimeout(resolve, 300));
        }""",
        f"#/replay/opened/1/9/{seat}",
    )
    page.reload()
    expect_at(page, 9)
    me.button("replay.play_on").click()
    expect(me.button("practice.hint")).to_be_visible()
    assert Player(page).wait() == "card"
    assert Player(page).choices == list(states[9].view(seat).legal_moves)


def test_open_hands_stay_clear_of_the_other_players_plates(browsers, server):
    match = reach("rassi", lambda view: view.question, players=4)
    me = seated(browsers, Person(server).play_on(match.dumps()), reduced_motion="reduce")
    me.from_menu("practice.peek")
    me.button("practice.peek_verb").click()
    expect(me.page.locator(".replay .sprite[data-card]")).to_have_count(24)
    player = me.player
    for screen in (SMALL_PHONE, PHONE, LANDSCAPE, DESKTOP):
        player.resize(screen)
        for seat in (1, 2, 3):
            cards = ", ".join(f'.sprite[data-card="{card}"]' for card in match.view(seat).hand)
            plates = f'.seat:not([data-seat="{seat}"]) .plate'
            assert player.covered(cards, by=plates) == [], screen


def test_a_review_leads_to_the_position_of_its_costliest_mistake(browsers, server):
    match = played("ristiklappi", 1, ("random",), target=4)
    mistakes = review(record_of(match), 2).mistakes
    me = visit(browsers, server.url)
    open_file(me, match.dumps().encode())
    me.button("replay.seat_and_link").click()
    follow(me, "review.title")
    me.page.get_by_role("combobox", name=me.words("study.seat")).select_option("2")
    expect(me.text("review.mistakes", count=len(mistakes))).to_be_visible()
    expect(me.page.locator(".review")).to_have_attribute("aria-busy", "false")
    expect(me.page.locator(".mistake.better")).to_have_count(min(5, len(mistakes)))

    follow(me, "review.see")
    expect_at(me.page, mistakes[0].moves_before)
    assert Player(me.page).hand == list(mistakes[0].view.hand)
    expect(me.page.locator(".advice b")).to_have_text(f"Better: {sign(mistakes[0].better)}.")
    me.page.go_back()
    expect(me.page.get_by_role("combobox")).to_have_value("2")


def screens(me, server, game):
    """Goes from screen to screen, and yields the name of each."""
    page, rules = me.page, {"ristiklappi": {"target": 21}, "rassi": {"limit": 200}}[game]
    match = next(
        match
        for match in turns(game, 1, ("random",), **rules)
        if match.turn == 0 and match.view(0).round > 4 and len(match.view(0).hand) == 2
    )
    page.goto(link(Person(server).play_on(match.dumps())))
    me.button("device.own").click()
    me.player.wait()
    me.button("practice.hint").click()
    expect(page.locator(".advice .paper")).to_be_visible()
    yield "hint"
    me.player.play_until("summary")
    yield "summary"
    follow(me, "review.title")
    page.get_by_text(me.words("review.figures")).click()
    yield "review"
    follow(me, "review.see")
    me.button("replay.open_hands").click()
    yield "replay"
    me.button("replay.seat_and_link").click()
    yield "seat and link"
    me.close_dialog()
    follow(me, "page.to_table")
    me.from_menu("practice.peek")
    me.button("practice.peek_verb").click()
    expect(me.button("replay.open_hands")).to_have_attribute("aria-pressed", "true")
    page.goto(f"{server.url}#/review/{'0' * 32}/0")
    expect(me.text("error.no_share")).to_be_visible()
    yield "a dead link"


@pytest.mark.parametrize(
    ("game", "language", "screen"),
    [extended("ristiklappi", "en", PHONE), ("rassi", "fi", SMALL_PHONE)],
)
def test_t1_t5_every_screen_passes_axe_and_fits_a_phone(browsers, server, game, language, screen):
    browsers.tolerate(REFUSALS)
    page = browsers.blank(screen, language, reduced_motion="reduce")
    page.add_init_script("localStorage.setItem('pakka.autoplay', 'false')")
    me = Visitor(browsers.visit(page, server.url), language)
    faults = [f"{name}: {f}" for name in screens(me, server, game) for f in screen_faults(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.extended
def test_back_returns_to_the_same_place_in_a_review(browsers, server):
    me = visit(browsers, server.url)
    open_file(me, played("ristiklappi", 1, ("random",), target=4).dumps().encode())
    me.button("replay.seat_and_link").click()
    follow(me, "review.title")
    me.text("review.figures").click()
    see = me.page.get_by_role("link", name=me.words("review.see")).last
    see.scroll_into_view_if_needed()
    me.page.wait_for_timeout(100)
    place = see.bounding_box()
    see.click()
    expect(me.page.locator(".replay .stage")).to_be_visible()
    me.page.go_back()
    expect(see).to_be_in_viewport()
    assert see.bounding_box() == place
