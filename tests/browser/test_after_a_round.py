"""What a table shows and offers once a round has been played, and not before."""

from playwright.sync_api import expect

from tests.browser.browsers import LANDSCAPE, PHONE
from tests.browser.table.sitting import arrive, reach
from tests.browser.visitors import Visitor, seated
from tests.servers import Person


def test_a_replay_is_offered_only_once_there_is_a_round_to_replay(browsers, server):
    me = seated(browsers, Person(server).create().start())
    me.button("room.menu").click()
    expect(me.button("end.title")).to_be_visible()
    expect(me.text("replay.title")).to_have_count(0)
    me.button("end.title").click()
    me.button("end.verb").click()
    expect(me.button("result.new_match")).to_be_visible()
    for key in ("replay.title", "result.download"):
        expect(me.text(key)).to_have_count(0)


def test_the_results_buttons_leave_the_outcome_in_sight_either_way_up(browsers, server):
    person = Person(server).create(rules={"target": 1}).start()
    person.play_out()
    player = arrive(browsers, person)
    expect(Visitor(player.page).text("replay.title")).to_be_visible()
    for screen in (PHONE, LANDSCAPE):
        player.resize(screen)
        expect(player.page.locator(".stamp").last).to_be_in_viewport(ratio=0.99)


def test_the_spoken_log_has_no_empty_lines(browsers, server):
    match = reach("ristiklappi", lambda view: len(view.tricks) == 1)
    player = arrive(browsers, Person(server).play_on(match.dumps()))
    player.play(match.view(0).legal_moves[0])  # and a card is drawn, which is not worth a sentence
    lines = player.page.get_by_role("log").locator("p")
    expect(lines.first).to_be_attached()
    assert all(lines.all_text_contents())
