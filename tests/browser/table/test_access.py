"""T5 to T7: keyboards, screen readers, large text, awkward names and reloads."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.browsers import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, axe_violations
from tests.browser.table.sitting import NINE_NAMES, arrive, full_table, play_for
from tests.positions import rassi, ristiklappi

COUNT_MOTION = """() => {
    window.motions = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) { motions++; return animate.apply(this, how) };
    for (const type of ["transitionrun", "animationstart"]) addEventListener(type, () => motions++);
}"""
RECORD_SPEECH = """log => {
    window.spoken = [];
    const hear = changes => spoken.push(...changes.flatMap(change =>
        [...change.addedNodes].map(node => node.textContent)));
    new MutationObserver(hear).observe(log, {childList: true, subtree: true});
}"""


def test_t5_a_round_is_played_by_keyboard_and_each_play_is_announced_once(sit):
    player = sit(rassi(players=4, jokers=0, moves=None), DESKTOP)
    page = player.page
    player.log.evaluate(RECORD_SPEECH)
    focused = page.locator(":focus")
    while not page.evaluate("document.activeElement.dataset.move"):
        page.keyboard.press("Tab")

    while player.wait() != "summary":
        ply = player.ply
        # Without another Tab: focus has stayed on the table through every update.
        for _ in player.hand:
            if focused.get_attribute("data-move") not in player.choices:
                page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(player.stage).not_to_have_attribute("data-ply", str(ply))

    plays = [line for line in page.evaluate("spoken") if " plays " in line]
    assert len(plays) == 24
    assert len(set(plays)) == 24
    expect(focused).to_contain_text("Next round")
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    player.wait()
    expect(focused).to_have_text("Keep")
    assert axe_violations(page) == []


def test_t5_reduced_motion_moves_nothing(sit):
    counts = {}
    for wish in ("reduce", "no-preference"):
        match = ristiklappi("7H", moves="7C 4D 5D", dealer=0)
        player = sit(match, pace="fast", reduced_motion=wish)
        player.page.evaluate(COUNT_MOTION)
        player.play("7H")
        player.wait()
        counts[wish] = player.page.evaluate("motions")
    assert counts["reduce"] == 0 < counts["no-preference"]


def test_t5_text_at_200_percent_grows_and_stays_on_the_screen(sit):
    player = sit(rassi(players=4, moves=None), language="fi")
    size = "text => parseFloat(getComputedStyle(text).fontSize)"
    normal = player.prompt.evaluate(size)
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    player.page.wait_for_function(
        f"() => ({size})(document.querySelector('.prompt p')) >= {2 * normal - 0.1}"
    )
    for screen in (DESKTOP, LANDSCAPE, PHONE):
        player.resize(screen)
        assert player.overflowing() == []
        expect(player.button("keep")).to_be_in_viewport(ratio=0.99)
        expect(player.button(player.hand[0])).to_be_in_viewport(ratio=0.99)
    player.play("keep")


def test_t6_nine_awkward_names_stay_text_stay_apart_and_fit(browsers, server):
    people = full_table(server, NINE_NAMES, rules={"players": 9})
    play_for(people, until=lambda view: len(view["tricks"]) == 2 and view["trick"]["cards"])
    player = arrive(browsers, people[0])

    names = player.stage.locator(".seat .name")
    expect(names).to_have_text([f"1. {NINE_NAMES[0]}", f"2. {NINE_NAMES[1]}", *NINE_NAMES[2:]])
    expect(names.locator("*")).to_have_count(0)
    for screen in (DESKTOP, LANDSCAPE, SMALL_PHONE, PHONE):
        player.resize(screen)
        assert player.overflowing() == []
        plates = [player.seat(seat).bounding_box() for seat in range(9)]
        assert not any(overlap(*pair) for pair in combinations(plates, 2))
        for seat in range(9):
            expect(player.seat(seat)).to_be_in_viewport(ratio=0.99)
    assert axe_violations(player.page) == []


def overlap(a, b):
    return all(
        a[edge] < b[edge] + b[size] and b[edge] < a[edge] + a[size]
        for edge, size in (("x", "width"), ("y", "height"))
    )


def test_t7_a_reload_in_any_phase_brings_back_the_same_choices(sit):
    player = sit(rassi("", "", moves=None))

    def reload():
        before = player.wait(), player.choices, player.hand, player.prompt.inner_text()
        player.page.reload()
        assert (player.wait(), player.choices, player.hand, player.prompt.inner_text()) == before

    player.play("keep")
    player.play("swap")
    reload()  # at "Redouble?"
    player.play("keep")
    player.play_turn()
    reload()  # in the second trick

    player.play_until("summary")
    summary = player.summary.locator(".sheet-body").inner_text()
    player.page.reload()
    expect(player.summary.locator(".sheet-body")).to_have_text(summary, use_inner_text=True)
    player.play_turn()
    reload()  # at the next round's first question
    assert player.offer() == "answer"
