"""The app from a static host, and then with no network at all."""

import json

import psutil
import pytest
from playwright.sync_api import expect

from pakka.engine.words import say
from tests.browser.browsers import LOST_LINK, REFUSALS, screen_faults
from tests.browser.device.owners import Owner
from tests.browser.drivers import firefox, webkit
from tests.browser.learning.test_lessons import HURRY, ONWARD
from tests.browser.study.test_studying import expect_at, follow, open_file
from tests.browser.table.player import Player
from tests.browser.table.test_whole_matches import SHORT
from tests.browser.test_matches import download_record
from tests.browser.test_other_engines import ONLY_ON_LINUX, play_until
from tests.coach.matches import played
from tests.learning.courses import COURSES
from tests.marks import extended
from tests.servers import eventually

MAIN_SCRIPT = "document.querySelector('script[type=module]').src"


def kill_browser(profile):
    """The one that this test started with that profile, and all of its processes."""
    ours = psutil.Process().children(recursive=True)
    browser = next(each for each in ours if f"--user-data-dir={profile}" in each.cmdline())
    processes = [browser, *browser.children(recursive=True)]
    for process in processes:
        process.kill()
    psutil.wait_procs(processes[:1], timeout=10)


def finish_a_lesson(me, game):
    me.page.goto(f"{me.home}#/learn/{game}")
    follow(me, "learn.start")
    me.button("learn.try").tap()
    for task in COURSES[game][0].tasks:
        right = next(answer for answer in task.answers if answer.right)
        me.in_turn().play(right.moves.split()[0])
        me.page.locator(ONWARD).tap()
    me.page.goto(f"{me.home}#/learn/{game}")
    expect(me.page.locator(".lesson-passed")).to_have_count(1)


def test_loaded_once_all_of_it_works_after_a_restart_in_flight_mode(browsers, host, tmp_path):
    browsers.tolerate(LOST_LINK)
    profile = tmp_path / "profile"
    Owner(browsers, host.url, browsers.with_profile(profile)).ready().page.context.close()
    host.stop()
    page = browsers.with_profile(profile, "fi", offline=True, reduced_motion="reduce")
    page.add_init_script(HURRY)
    me = Owner(browsers, host.url, page, "fi").ready()
    expect(me.text("offline.friends")).to_be_visible()
    expect(me.button("start.friends")).to_have_count(0)

    for game, rules in SHORT.items():
        player = me.deal(game, "hard", **rules)
        me.button("practice.hint").tap()
        expect(page.locator(".advice .paper")).to_be_visible()
        player.play_to_the_end()
        follow(me, "review.title")
        expect(page.locator(".review-totals")).to_be_visible()
        me.go_home()
    follow(me, "history.title")
    expect(page.get_by_role("link", name=me.words("review.title"))).to_have_count(2)

    finish_a_lesson(me, "rassi")
    page.goto(f"{host.url}#/rules/ristiklappi")
    expect(page.locator(".book h2").first).to_be_visible()
    page.goto(f"{host.url}#/pad/rassi")
    me.button("pad.begin").tap()
    page.locator(".pad-sides button").first.tap()
    me.button("card.rank.5").tap()
    me.button("ui.save").tap()
    expect(page.locator(".pad-sides b")).to_have_text(["5", "0", "0", "0"])


@pytest.mark.extended
def test_a_browser_killed_in_mid_trick_loses_no_shown_move(browsers, host, tmp_path):
    profile, shown = tmp_path / "profile", None
    for _ in range(2):
        me = Owner(browsers, host.url, browsers.with_profile(profile, reduced_motion="reduce"))
        if shown is None:
            player = me.ready().deal("ristiklappi")
        else:
            me.unfinished.tap()
            player = me.in_turn()
            assert player.ply >= shown["ply"]
            assert shown["card"] not in player.hand
            assert shown["kept"] <= set(player.hand)
        card = next(move for move in player.choices if move != "stock")
        kept = set(player.hand) - {card}
        me.page.evaluate("localStorage.setItem('pakka.autoplay', 'false')")
        player.play(card)
        shown = {"ply": player.ply, "card": card, "kept": kept}
        browsers.contexts.remove(me.page.context)  # there will be nothing left to close
        kill_browser(profile)


def test_two_tabs_share_a_match_and_only_one_of_two_moves_at_once_counts(browsers, host):
    first = Owner(browsers, host.url).ready()
    first.deal("ristiklappi")
    second = Owner(browsers, first.page.url, first.page.context.new_page())
    players = [first.in_turn(), second.in_turn()]
    hand, cards = players[0].hand, [move for move in players[0].choices if move != "stock"]
    while len(cards) < 2:
        players[0].play_turn()
        players[0].wait()
        hand, cards = players[0].hand, [move for move in players[0].choices if move != "stock"]
    ply = players[0].ply
    expect(players[1].button(cards[1])).to_have_attribute("aria-disabled", "false")

    moment = first.page.evaluate("Date.now() + 1000")
    for player, card in zip(players, cards, strict=False):
        click_then = "(card, moment) => void setTimeout(() => card.click(), moment - Date.now())"
        player.button(card).evaluate(click_then, moment)
    for player in players:
        expect(player.stage).not_to_have_attribute("data-ply", str(ply))
        player.wait()
    assert players[0].ply == players[1].ply
    assert players[0].hand == players[1].hand
    assert len(set(hand) - set(players[0].hand)) == 1


@pytest.mark.extended
def test_records_go_from_the_device_to_the_library_and_back(browsers, host):
    me = Owner(browsers, host.url).ready()
    player = me.deal("rassi", **SHORT["rassi"])
    player.play_to_the_end()
    match = download_record(me)
    shown = player.result.locator(".penalty-standings b").all_inner_texts()
    assert sorted(map(int, shown)) == sorted(match.scores)

    me.go_home()
    match = played("ristiklappi", 1, ("normal",), target=2)
    open_file(me, match.dumps().encode("utf-16"))
    expect_at(me.page, 0)
    assert set(Player(me.page).hand) <= set(json.loads(match.dumps())["rounds"][0]["deck"].split())
    expect(me.field("review.round").get_by_role("option")).to_have_count(len(match.results))


@pytest.mark.extended
def test_an_update_waits_for_the_match_and_half_of_one_changes_nothing(browsers, host):
    browsers.tolerate(REFUSALS, LOST_LINK)
    me = Owner(browsers, host.url).ready()
    me.deal("rassi")
    later = host.publish_update()
    look_for_update = """async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        const {installing} = await registration.update();
        await new Promise(resolve => installing.onstatechange = resolve);
        return installing.state;
    }"""

    host.lacks = lambda path: path.endswith(later)
    assert me.page.evaluate(look_for_update) == "redundant"
    me.page.reload()
    me.in_turn().play_turn()

    host.lacks = lambda path: False
    host.asked.clear()
    assert me.page.evaluate(look_for_update) == "installed"
    assert not any(path.endswith(".wasm") for path in host.asked), "it is the same as before"
    host.stop()
    me.player.play_turn()
    assert not me.page.evaluate(MAIN_SCRIPT).endswith(later)

    with me.page.expect_event("load"):
        me.go_home()
    assert me.page.evaluate(MAIN_SCRIPT).endswith(later)
    me.ready().unfinished.tap()
    me.in_turn().play_turn()


@pytest.mark.extended
def test_it_can_be_installed_and_its_screens_fit_a_phone(browsers, host, tmp_path):
    me = Owner(browsers, host.url, browsers.with_profile(tmp_path / "profile")).ready()
    manifest = me.page.context.new_cdp_session(me.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
    assert json.loads(manifest["data"])["display"] == "standalone"
    assert all((host.site / icon["src"]).exists() for icon in json.loads(manifest["data"])["icons"])
    assert screen_faults(me.page) == []
    me.button("offline.ready").tap()
    expect(me.text("offline.on_iphone")).to_be_visible()
    assert screen_faults(me.page) == []


@pytest.mark.parametrize("engine", [extended(firefox), pytest.param(webkit, marks=ONLY_ON_LINUX)])
def test_a_round_in_other_engines_after_the_host_has_gone(host, tmp_path, engine):
    choices = {"rassi": {"level": "hard", "pace": "instant", "rules": {"players": 2}}}
    with engine(tmp_path) as browser:
        browser.open(host.url)
        browser.evaluate(f"localStorage.setItem('pakka.choices', '{json.dumps(choices)}')")
        ready = "document.querySelector('.offline-status')?.textContent"
        eventually(lambda: browser.evaluate(ready) == say("en", "offline.ready"), 60)
        host.stop()
        browser.open(f"{host.url}index.html")
        browser.click(".offer:last-child .primary")
        play_until(browser, "summary", "result")
        assert browser.evaluate("errors") == []
