"""A summary that is left open while the match goes on leads back to the present."""

from playwright.sync_api import expect

from tests.browser.table.sitting import arrive, full_table, play_for
from tests.browser.visitors import Visitor


def left_on_a_summary(browsers, server):
    """Aino's phone shows round 1's summary, and the table is in round 4."""
    people = full_table(server, ["Aino", "Eino"], rules={"players": 2, "limit": 200})
    play_for(people, until=lambda view: len(view["tricks"]) == 5)
    me = Visitor(arrive(browsers, people[0]).page)
    play_for(people, until=lambda view: view["round"] == 2)
    expect(me.player.summary).to_contain_text("Round 1")
    return me, people, play_for(people, until=lambda view: view["round"] == 4)


def test_an_old_summary_says_so_and_leads_to_the_present_in_one_tap(browsers, server):
    me, people, _ = left_on_a_summary(browsers, server)
    expect(me.text("table.since_round", round=4)).to_be_visible()
    me.button("table.to_round", round=4).click()
    expect(me.player.stage).to_have_attribute("data-ply", str(people[0].state()["ply"]))
    expect(me.player.summary).to_have_count(0)


def test_a_match_ended_behind_an_old_summary_shows_the_real_standings(browsers, server):
    me, people, view = left_on_a_summary(browsers, server)
    people[0].does("end")
    scores = me.player.result.locator(".penalty-standings b")
    expect(scores).to_have_text([str(score) for score in sorted(view["scores"])])


def test_coming_back_skips_the_summaries_that_were_missed(browsers, server):
    me, people, _ = left_on_a_summary(browsers, server)
    people[0].does("pause", paused=True)
    people[0].does("stand_in", seat=0)
    me.button("notice.take_back").click()
    expect(me.player.stage).to_have_attribute("data-ply", str(people[0].state()["ply"]))
    expect(me.player.summary).to_have_count(0)
