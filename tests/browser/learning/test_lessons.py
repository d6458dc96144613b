"""Every lesson, finished in a real browser by someone who first gets each task wrong."""

from functools import partial

import pytest
from playwright.sync_api import expect

from pakka.engine.words import LANGUAGES, say
from tests.browser.browsers import DESKTOP
from tests.browser.table.player import Player
from tests.browser.visitors import Visitor
from tests.learning.courses import COURSES, PAST_THE_RULES
from tests.marks import extended
from tests.servers import eventually

# A lesson plays every scene as usual, but its pauses are cut short. A live table's are not, as
# they also space out its requests.
HURRY = """{
    const wait = setTimeout;
    const cut = (ms) => ms < 2500 && location.hash.startsWith("#/learn");
    window.setTimeout = (then, ms = 0, ...rest) => wait(then, cut(ms) ? 0 : ms, ...rest);
}"""
ONWARD = '.onward:not([aria-disabled="true"], [inert] *)'
_READ = """([sign, place]) => {
    const table = document.querySelector('.scroller');
    return document.querySelector(sign) && {
        text: document.querySelector(place).textContent,
        fits: table.scrollHeight <= table.clientHeight + 1,
    };
}"""


def read(page, place, once):
    """The text at `place` once `once` is there, and whether the table then needs no scrolling."""
    return page.wait_for_function(_READ, arg=[once, place], polling=10).json_value()


def wrong_answers(task, language):
    """The languages share them out, so that each is tried once, and each task in both."""
    wrong = [answer for answer in task.answers if not answer.right]
    return wrong[LANGUAGES.index(language) :: len(LANGUAGES)] or wrong


@pytest.mark.parametrize(
    ("game", "language", "past_the_rules"),
    [
        ("ristiklappi", "fi", False),
        ("rassi", "en", False),
        *(extended(game, language, True) for game in COURSES for language in LANGUAGES),
    ],
)
def test_every_lesson_is_finished_and_the_last_leads_to_a_match(
    browsers, server, game, language, past_the_rules
):
    further = PAST_THE_RULES[game]
    course = [lesson for lesson in COURSES[game] if past_the_rules or lesson not in further]
    words = partial(say, language)
    page = browsers.blank(language=language, reduced_motion="reduce")
    page.add_init_script(HURRY)
    browsers.visit(page, server.url)
    offer = page.get_by_role("region", name=words(f"game.{game}"))
    offer.get_by_role("link", name=words("start.learn")).tap()
    page.get_by_role("link", name=words("learn.start")).tap()
    player = Player(page)

    for lesson in course:
        # A match is offered before the lesson of other rules, and before those past the rules.
        if lesson.preset != "standard" or lesson is further[0]:
            expect(page.get_by_role("dialog", name=words("learn.ready"))).to_be_visible()
            page.goto(f"{server.url}#/learn/{game}/{lesson.name}")
        idea = page.get_by_role("dialog", name=words(f"lesson.{lesson.name}.title"))
        player.press(idea.get_by_role("button", name=words("learn.try")))
        for task in lesson.tasks:
            key = f"lesson.{lesson.name}.{task.name}"
            right = next(answer for answer in task.answers if answer.right)
            for answer in (*wrong_answers(task, language), right):
                assert read(page, ".advice", ".prompt.ready") == {"text": words(key), "fits": True}
                move = answer.moves.split()[0]
                # Enter plays at once. How a finger plays a card is the table's own matter.
                player.button(move).press("Enter")
                verdict = words("learn.right" if answer.right else "learn.wrong")
                reply = f"{verdict} {words(f'{key}.{answer.name}')}"
                assert read(page, ".verdict", ONWARD) == {"text": reply, "fits": True}
                player.press(page.locator(ONWARD))

    page.get_by_role("button", name=words("learn.play")).tap()
    page.wait_for_url("**/#/t/*")
    # The learner gets a turn. In Kurkku, a whole round may be forced cards that play themselves.
    eventually(lambda: player.offer() or browsers.moves)
    page.goto(f"{server.url}#/learn/{game}")
    expect(page.locator(".lesson-passed")).to_have_count(len(course))


def test_a_lesson_by_keyboard_with_help_when_stuck_and_progress_kept(browsers, server):
    page = browsers.blank(DESKTOP, reduced_motion="reduce")
    page.add_init_script(HURRY)
    browsers.visit(page, f"{server.url}#/learn/ristiklappi/lead_limit")
    expect(page.get_by_role("button", name="Try it")).to_be_focused()
    page.keyboard.press("Enter")
    player = Player(page)
    player.wait()
    player.button("6S").press("Enter")
    expect(player.prompt).to_have_text(say("en", "error.lead_limit"))

    for move in ("JH", "AS"):
        expect(player.stage.locator(".advised")).to_have_count(0)
        player.play(move)
        expect(page.get_by_role("button", name="Try again", disabled=False)).to_be_focused()
        page.keyboard.press("Enter")
    expect(player.stage.locator(".sprite.advised")).to_have_attribute("data-card", "9D")
    player.play("9D")
    expect(page.locator(".verdict-right")).to_be_visible()
    assert {"9D", "2C", "3D", "5S"} <= set(player.faces), "the trick stays to be looked at"

    page.get_by_role("button", name="All lessons").click()
    page.reload()
    expect(page.locator(".lesson-passed")).to_contain_text("The lead limit")


def test_a_pile_that_a_lesson_cleans_is_no_longer_stamped_dirty(browsers, server):
    page = browsers.blank(reduced_motion="reduce")
    page.add_init_script(HURRY)
    me = Visitor(browsers.visit(page, f"{server.url}#/learn/ristiklappi/king"))
    me.button("learn.try").click()
    me.player.play("10S")
    page.locator(ONWARD).click()
    me.player.wait()
    pile = page.locator(".pile.team-near")
    expect(pile).to_contain_text("dirty")
    me.player.play("KH")
    expect(page.locator(".verdict-right")).to_be_visible()
    expect(pile).not_to_contain_text("dirty")
