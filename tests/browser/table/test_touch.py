"""T1 to T4: what fingers and a mouse do."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE
from tests.browser.table.sitting import arrive, full_table, stop_the_clock
from tests.positions import rassi, ristiklappi

BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


def boxes(player, selector):
    return player.stage.locator(selector).evaluate_all(BOXES)


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_t1_a_card_and_the_stock_are_selected_then_confirmed(sit):
    player = sit(ristiklappi("7H AS", top="9D"))
    places = boxes(player, ".hand button")
    for move in ("7H", "AS", "stock"):
        player.press(player.button(move))
        expect(player.stage.locator('[aria-pressed="true"]')).to_have_attribute("data-move", move)
        assert (player.ply, boxes(player, ".hand button")) == (0, places)
    expect(player.card("9D")).to_have_count(0)

    player.press(player.page.get_by_role("button", name="Turn it up"))
    expect(player.log).to_contain_text("Aino plays the nine of diamonds from the stock.")


def test_t1_the_table_waits_while_a_finger_is_on_the_hand(browsers, server):
    people = full_table(server, ["Aino", "Eino"], rules={"players": 2})
    mover = people[people[0].state()["view"]["turn"]]
    player = arrive(browsers, mover)
    hand = player.hand
    x, y = centre(player.button(hand[0]))
    touch = player.page.context.new_cdp_session(player.page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )

    other = people[1 - people.index(mover)]
    for ply, (person, move) in enumerate([(mover, "keep"), (other, "keep"), (mover, "swap")]):
        assert person.move(ply, move).is_success
    other.does("say", text="Your hand is new")  # reaches the page after those moves
    expect(player.stage.get_by_text("Your hand is new")).to_be_visible()
    assert player.hand == hand

    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    expect(player.stage).to_have_attribute("data-ply", "3")
    assert player.hand == mover.state()["view"]["hand"] != hand


def test_t1_targets_are_44_px_even_with_seven_cards(sit):
    player = sit(ristiklappi(moves="KC KD KH stock:KS", dealer=0), SMALL_PHONE)
    assert len(player.hand) == 7
    for screen in (SMALL_PHONE, LANDSCAPE):
        player.resize(screen)
        for box in boxes(player, "button"):
            assert min(box["width"], box["height"]) >= 44
        assert player.overflowing() == []


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["touch", "mouse"])
def test_t2_a_double_tap_plays_one_card_for_a_player_who_leads_next(sit, screen):
    player = sit(ristiklappi("2H 3H 7H 9S 10S AS", moves="7C 4D 5D", dealer=0), screen)
    place, page = centre(player.button("7H")), player.page
    if player.touch:
        page.touchscreen.tap(*place)
        page.touchscreen.tap(*place)
    else:
        page.mouse.click(*place)
    expect(player.log).to_contain_text("You take the trick.")
    assert player.wait() == "card"
    ply = player.ply

    if player.touch:
        page.touchscreen.tap(*place)
    else:
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
    player.play("2H")
    expect(player.log.get_by_text("Aino plays")).to_have_text(
        ["Aino plays the seven of hearts.", "Aino plays the two of hearts."]
    )
    assert player.ply > ply


def test_t2_a_double_tap_on_doubles_does_not_answer_redouble(sit):
    player = sit(rassi("", "", moves="keep keep keep", dealer=0))
    stop_the_clock(player.page)
    place = centre(player.button("swap"))
    player.page.touchscreen.tap(*place)
    expect(player.prompt).to_contain_text("Redouble?")
    player.page.clock.run_for(300)
    player.page.touchscreen.tap(*place)

    player.page.clock.resume()
    player.play("keep")
    expect(player.log).to_contain_text("Redouble? Aino keeps.")
    expect(player.seat(0)).to_contain_text("×2")


def test_t3_a_full_trick_stays_with_its_winner_marked_and_is_one_tap_away(sit):
    player = sit(ristiklappi("7H", moves="7C 4D 5D", dealer=0), pace="normal")
    stop_the_clock(player.page)
    player.press(player.button("7H"))
    player.press(player.button("7H"))
    player.page.clock.run_for(100)  # the finger lifts
    expect(player.stage).to_have_attribute("data-phase", "held")

    player.page.clock.run_for(1450)
    expect(player.stage.locator(".sprite.winning")).to_have_attribute("data-card", "7H")
    expect(player.prompt).to_have_text("You take the trick.")
    expect(player.card("7C")).to_be_visible()
    player.page.clock.run_for(500)
    expect(player.stage).to_have_attribute("data-phase", "open")
    player.page.clock.resume()
    expect(player.card("7C")).to_have_count(0)

    player.press(player.page.get_by_role("button", name="Last trick"))
    sheet = player.page.get_by_role("dialog", name="Last trick")
    names = sheet.get_by_role("img").evaluate_all("all => all.map(card => card.ariaLabel)")
    assert names == ["seven of clubs", "four of diamonds", "five of diamonds", "seven of hearts"]
    expect(sheet).to_contain_text("Aino took the trick.")


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "A hand that can equal or beat the ten of hearts must do so."),
        ("fi", "Pöydässä on herttakymppi"),
    ],
)
def test_t4_a_barred_card_says_why(sit, language, sentence):
    player = sit(rassi("3C KS", "", moves="10H", dealer=0), language=language)
    ply = player.ply
    player.press(player.button("3C"))
    expect(player.prompt).to_contain_text(sentence)
    assert player.ply == ply
    assert "3C" in player.hand
