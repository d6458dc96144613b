"""A loss to remember gets its banner, its mark and its line in the recap."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import axe_violations
from tests.positions import rassi

ANIMATED = "sheet => sheet.getAnimations({subtree: true}).length"


def before_a_redoubled_king(**options):
    """Seat 0 has redoubled, and has only a king left for the last trick."""
    tricks = "AC 2C  AD 2D  AH 2H  AS 2S  KD 3C"
    answers = "keep keep  swap keep  swap"
    return rassi("KS", "3D", moves=f"{answers} {tricks}", **options)


def test_a_redoubled_last_trick_has_a_banner_and_leaves_a_mark(sit):
    player = sit(before_a_redoubled_king(limit=100), reduced_motion="reduce", pace="fast")
    player.play("KS")
    expect(player.summary).to_have_accessible_description(
        "Fourfold steam! Aino redoubled, and took the last trick."
    )
    expect(player.summary.locator(".tease")).to_have_text("Ilves: “Hot enough for you?”")
    assert player.summary.evaluate(ANIMATED) == 0
    assert axe_violations(player.page) == []
    player.play_turn()
    player.page.reload()
    expect(player.stage.get_by_role("img", name="Fourfold steam: Aino")).to_be_visible()


@pytest.mark.extended
def test_a_won_match_moves_and_its_recap_is_copied(sit):
    clipboard = ["clipboard-read", "clipboard-write"]
    player = sit(before_a_redoubled_king(), pace="fast", permissions=clipboard)
    player.page.evaluate("delete Navigator.prototype.share")
    player.page.evaluate("addEventListener('animationstart', e => window[e.animationName] = true)")
    player.play("KS")
    player.page.wait_for_function("() => window.moment === true")
    expect(player.result.get_by_text("Fourfold steam!")).to_be_in_viewport()
    player.result.get_by_role("button", name="Copy").tap()
    expect(player.result.get_by_role("button", name="Copied")).to_be_visible()
    assert player.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Rassi, 1 round",
        "Ilves wins the match",
        "Ilves 0 · Aino 52",
        "Fourfold steam: Aino",
    ]
