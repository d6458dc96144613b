"""Today's deals and their link, as people meet them."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from pakka.coach.daily import Deals
from tests.browser.browsers import LOST_LINK, screen_faults
from tests.browser.daily.regulars import DAY, Regular
from tests.browser.device.backups import backup_of, items_of
from tests.browser.device.hosts import StaticHost
from tests.browser.device.owners import as_file
from tests.browser.table.player import Player
from tests.coach.daily_moves import first_moves

GAMES = ("ristiklappi", "rassi")


def scores_of_first_moves(day) -> list[str]:
    teams, alone = (Deals(day, g).position(first_moves(day, g)).state.scores for g in GAMES)
    return [f"{teams[0]}–{teams[1]}", str(alone[0])]


def finish_today(me, day=DAY, games=GAMES, began=1):
    me.nearly_finish(day, *games, began=began)
    me.go_home()
    me.link("daily.title").tap()
    for game in games:
        me.finish(game)


def test_a_result_is_shared_and_a_friend_sees_it_beside_theirs_on_a_later_day(browsers, server):
    me = Regular(browsers, server.url)
    finish_today(me)
    own, hard = me.scores()
    assert own == ["You", *scores_of_first_moves(DAY)]
    expect(me.text("daily.streak", count=1)).to_be_visible()
    me.field("daily.share_name").fill("Aino")
    link = me.shared_link()
    me.button("daily.review", game="Rassi").tap()
    expect(me.page.locator(".luck")).to_contain_text(me.words("luck.outcome.unfinished", count=3))
    me.link("page.to_day").tap()
    assert me.shared_link() == link

    friend = Regular(browsers, server.url, "fi")
    friend.set_date(DAY + timedelta(3))
    friend.page.goto(f"{link}.")
    expect(friend.text("daily.friends_wait", names="Aino")).to_be_visible()
    expect(friend.text("daily.past")).to_be_visible()
    expect(friend.link("daily.to_today")).to_have_attribute("href", f"#/daily/{DAY + timedelta(3)}")
    friend.finish("rassi", "daily.play")
    assert [row[1:] for row in friend.scores()] == [[own[2]], [own[2]], [hard[2]]]
    assert friend.scores()[1][0].startswith("Aino")
    expect(friend.page.locator(".streak")).to_have_count(0)
    assert screen_faults(friend.page) == []

    for each, rows in ((link, 2), (friend.shared_link(), 3), (link, 3)):
        me.page.goto(each)
        expect(me.page.locator(".day-result tbody tr")).to_have_count(rows)
    assert me.scores()[1][1:] == ["–", own[2]]
    for damaged in (link[:-1], link.replace("Aino", "Eino"), link.replace("12-31", "12-32")):
        me.page.goto(damaged)
        expect(me.text("daily.damaged")).to_be_visible()
    me.page.goto(f"{server.url}#/daily/{DAY + timedelta(2)}")
    expect(me.page.get_by_text("has not come yet")).to_be_visible()


def test_the_first_try_counts_through_a_reload_a_second_tab_and_a_lost_move(browsers, server):
    me = Regular(browsers, f"{server.url}#/daily/{DAY}/ristiklappi")
    first = me.in_turn()
    second = Player(browsers.visit(me.page.context.new_page(), me.page.url))
    second.wait()
    expect(me.button("practice.hint").or_(me.button("practice.undo"))).to_have_count(0)
    one, *_, other = first.hand
    first.play(one)
    first.wait()
    second.play(other)
    second.wait()
    assert (second.ply, second.hand) == (first.ply, first.hand)
    (stored,) = me.stored("days")
    assert stored["tries"]["ristiklappi"]["moves"].split()[0] == one

    browsers.tolerate(LOST_LINK)
    me.page.route("**/api/ui/daily", lambda route: route.abort(), times=1)
    for _ in ("chosen", "played"):
        first.press(first.button(first.choices[0]))
    expect(me.text("table.move_lost")).to_be_visible()
    me.page.reload()
    assert (me.in_turn().hand, me.stored("days")) == (second.hand, [stored])
    me.erase()
    first.play_turn()
    before, after = (day["tries"]["ristiklappi"]["moves"] for day in (stored, *me.stored("days")))
    assert after.startswith(f"{before} ")


@pytest.mark.extended
def test_days_in_a_row_and_puzzles_go_into_the_backup(browsers, server):
    me, tomorrow = Regular(browsers, server.url), DAY + timedelta(1)
    finish_today(me, games=["rassi"])
    me.set_date(tomorrow)
    expect(me.link("daily.title")).to_contain_text(me.words("daily.streak", count=1))
    finish_today(me, tomorrow, ["rassi"])
    assert me.words("daily.streak", count=2) in me.shared_lines()
    me.go_home()
    expect(me.link("daily.title")).to_contain_text(me.words("daily.begun"))
    backup = me.export()

    other = Regular(browsers, server.url)
    other.set_date(tomorrow)
    finish_today(other, tomorrow, ["ristiklappi"], began=2)
    assert other.bring(backup)[0] == other.words("backup.new_days", count=2)
    assert other.bring(backup) == [other.words("backup.nothing_new")]
    assert {each["id"] for each in me.stored("puzzles")} < {
        each["id"] for each in other.stored("puzzles")
    }
    other.link("daily.title").tap()
    assert other.scores()[0][1:] == scores_of_first_moves(tomorrow)
    expect(other.text("daily.streak", count=2)).to_be_visible()

    broken = items_of(backup["buffer"])["day"][0] | {"tries": {"rassi": 7}}
    report = other.bring(as_file(backup_of({f"day_all_{DAY}": broken})))
    assert report == [other.words("backup.damaged", count=1), "Today’s deals · 31/12/2026"]


@pytest.mark.extended
def test_offline_a_new_user_plays_the_deals_solves_puzzles_and_challenges_a_friend(
    browsers, tmp_path
):
    with StaticHost(tmp_path / "www") as host:
        me, friend = (Regular(browsers, host.url, keeps_app=True).ready() for _ in range(2))
    browsers.tolerate(LOST_LINK)
    me.page.reload()
    me.link("daily.title").tap()
    for game in GAMES:
        me.finish(game, "daily.play")
    own, hard = me.scores()
    assert own[1:] == scores_of_first_moves(DAY)
    expect(me.text("grade.given", grade=me.words("grade.below_easy"))).to_be_visible()
    link = me.shared_link()
    count = len(me.unsolved())
    me.link("daily.puzzles", count=count).tap()
    for _ in range(count):
        me.answer_puzzle(right=True)
    expect(me.text("puzzle.solved", solved=count, count=count)).to_be_visible()

    friend.page.goto(link)
    friend.finish("rassi", "daily.play")
    assert [row[1] for row in friend.scores()] == [own[2], own[2], hard[2]]
