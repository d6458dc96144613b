"""T5, T6: names can be read, and nothing lies over what a player needs."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import PHONE, SMALL_PHONE
from tests.browser.table.sitting import arrive, full_table, reach
from tests.browser.visitors import invite_link, visit
from tests.servers import Person

_CUT = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"


def cut(player, selector, width, height, text=100):
    """The words at `selector` that end in an ellipsis on such a screen."""
    player.page.evaluate("size => document.documentElement.style.fontSize = size", f"{text}%")
    player.resize({"viewport": {"width": width, "height": height}})
    expect(player.stage.locator(selector).first).to_be_visible()
    return player.stage.locator(selector).evaluate_all(_CUT)


def test_t6_a_comeback_mark_takes_no_room_from_the_name(browsers, server):
    for players in (4, 6):  # a ring, and rows
        options = {"players": players, "comeback": True, "limit": 10}
        match = reach("rassi", lambda view: 0 in view.came_back, **options)
        player = arrive(browsers, Person(server, "Player").play_on(match.dumps()), language="fi")
        assert cut(player, ".own .name", 360, 640) == []
        assert cut(player, ".own .name", 360, 640, text=150) == []


@pytest.mark.extended
def test_t6_nine_plates_can_be_read_and_ones_own_row_shows_on_going_out(browsers, server):
    match = reach("rassi", _takes_the_last_trick_dearly, players=9, limit=10)
    player = arrive(browsers, Person(server).play_on(match.dumps()), language="fi")
    assert cut(player, ".who > *", 1366, 640) == []
    player.page.emulate_media(forced_colors="active")
    expect(player.seat(1).locator(".plate")).to_have_css("background-color", "rgb(255, 255, 255)")
    player.resize(SMALL_PHONE)
    player.play(player.hand[0])
    expect(player.summary.locator("li.own.out")).to_be_in_viewport(ratio=0.95)


def _takes_the_last_trick_dearly(view):
    last_to_play = len(view.hand) == 1 and len(view.trick.cards) == 8
    return last_to_play and view.hand[0][0] == "Q" and view.trick.highest[0] != "K"


@pytest.mark.extended
def test_t6_a_spectator_reads_the_teams_and_a_long_bubble_spares_the_prompt(browsers, server):
    names = ["Marja-Liisa", "Väinämöinen", "Annikki", "Kristiina"]
    people = full_table(server, names, "ristiklappi")
    guest = visit(browsers, invite_link(people[0]), PHONE)
    guest.button("chat.title").click()
    guest.field("name.label").fill("Oiva")
    guest.button("chat.join").click()
    guest.close_dialog()
    watcher = guest.player
    assert cut(watcher, ".score-note bdi", 1920, 1080) == []
    watcher.resize(SMALL_PHONE)
    for person in people:
        person.does("say", text="Sauna is hot. " * 14)
    expect(watcher.stage.locator(".bubble")).to_have_count(4)
    assert watcher.covered(".prompt", by=".bubble") == []
