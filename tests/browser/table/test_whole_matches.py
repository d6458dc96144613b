import pytest
from playwright.sync_api import expect

from tests.browser.browsers import DESKTOP, PHONE, axe_violations
from tests.browser.table.sitting import arrive, reach
from tests.marks import extended
from tests.servers import Person

SHORT = {"ristiklappi": {"target": 1}, "rassi": {"players": 2, "limit": 10}}
NAMES = {"ristiklappi": ["Aino", "Ilves", "Kettu", "Hirvi"], "rassi": ["Aino", "Ilves"]}


@pytest.mark.parametrize("screen", [PHONE, extended(DESKTOP)], ids=["phone", "desktop"])
@pytest.mark.parametrize("game", SHORT)
def test_a_whole_match_is_played_by_tapping(browsers, server, game, screen):
    person = Person(server).create(game, rules=SHORT[game]).start()
    player = arrive(browsers, person, screen)
    player.play_to_the_end()

    assert person.state()["status"] == "over"
    player.expect_result(person, NAMES[game])
    if screen is PHONE:
        verdict = player.result.inner_text()
        assert axe_violations(player.page) == []
        player.page.reload()  # T7
        expect(player.result).to_have_text(verdict, use_inner_text=True)


def test_a_ristiklappi_summary_names_the_loss_and_says_why(sit):
    def dirty_majority(view):
        ours = view.piles[0]
        return len(view.tricks) == 12 and ours.points > 60 and not ours.clean and no_king(view)

    def no_king(view):
        return sum(card[0] == "K" for trick in view.tricks for card in trick.cards) == 4

    match = reach("ristiklappi", dirty_majority)
    player = sit(match)
    expect(player.stage.locator(".pile.team-near")).to_contain_text("dirty")
    assert axe_violations(player.page) == []
    player.play_until("summary")

    expect(player.summary).to_contain_text("Nobody scores")
    ours = player.summary.locator(".outcomes .team-near")
    expect(ours).to_contain_text("piss game")
    expect(ours).to_contain_text("no king cleaned the queen")
    assert axe_violations(player.page) == []
