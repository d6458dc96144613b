"""H2, H3 and C1 as the browser shows them, and who is shown to be at the table."""

from playwright.sync_api import expect

from tests.browser.browsers import LOST_LINK
from tests.browser.held import HeldMoves
from tests.browser.table.player import Player
from tests.browser.table.sitting import arrive, full_table, play_for
from tests.positions import rassi, ristiklappi


def duel(server, **plan):
    """Two people at Rassi: the one who is asked first, and the other."""
    people = full_table(server, ["Aino", "Eino"], rules={"players": 2}, **plan)
    first = people[0].state()["view"]["turn"]
    return people, people[first], people[1 - first]


def test_h2_the_stock_card_shows_only_once_the_move_is_committed(sit):
    player = sit(ristiklappi(moves="7C 4D 5D", top="7H", dealer=0), pace="slow")
    held = HeldMoves(player.page)
    player.press(player.button("stock"))
    player.press(player.button("stock"))
    held.wait_for_one()
    assert sorted(player.faces) == sorted([*player.hand, "7C", "4D", "5D"])
    assert "seven of hearts" not in player.page.content()
    held.let_go()
    expect(player.card("7H")).to_be_visible()


def test_h2_a_swap_shows_once_committed_and_leaves_nothing_for_the_next_round(sit):
    player = sit(rassi("", "", moves="keep keep keep", dealer=0))
    thrown = player.hand
    held = HeldMoves(player.page)
    player.press(player.button("swap"))
    held.wait_for_one()
    assert sorted(player.faces) == sorted(thrown)
    held.let_go()

    expect(player.prompt).to_contain_text("Redouble?")
    expect(player.card(thrown[0])).to_have_count(0)
    assert not set(player.faces) & set(thrown)
    player.play_until("summary")
    player.play_turn()
    player.wait()
    assert sorted(player.faces) == sorted(player.hand)
    expect(player.seat(0)).not_to_contain_text("×2")


def test_h3_an_answer_given_ahead_waits_in_the_browser_until_its_turn(browsers, server):
    _, first, second = duel(server)
    player = arrive(browsers, second)
    player.press(player.button("keep"))
    expect(player.button("keep")).to_have_attribute("aria-pressed", "true")
    assert browsers.moves == []

    assert first.move(0, "keep").is_success
    expect(player.log).to_contain_text(f"Is it free? {second.name} keeps.")
    assert first.move(2, "keep").is_success
    assert player.wait() == "answer"
    expect(player.prompt).to_contain_text("Doubles?")
    assert {move for _, move in browsers.moves} == {"keep"}


def test_h3_an_illegal_answer_given_ahead_is_never_sent(browsers, server):
    while True:
        _, first, second = duel(server)
        if any(card[0] in "JQK" for card in second.state()["view"]["hand"]):
            break
    player = arrive(browsers, second, autoplay=True)
    player.press(player.button("swap"))
    expect(player.prompt).to_contain_text("Only a hand without a king, queen or jack")
    assert first.move(0, "keep").is_success
    # The only answer that is left is still the player's to give.
    assert (player.wait(), player.choices) == ("answer", ["keep"])
    assert browsers.moves == []


def test_h3_the_last_card_plays_itself_but_not_during_a_pause(browsers, server):
    people, _, _ = duel(server)
    view = play_for(people, until=lambda view: len(view["tricks"]) == 5)
    mover = people[view["seat"]]
    mover.does("pause", paused=True)
    player = arrive(browsers, mover, autoplay=True)
    expect(player.prompt).to_have_text("Paused")
    expect(player.stage).not_to_have_attribute("data-automatic", "true")
    mover.does("pause", paused=False)
    expect(player.log).to_contain_text(f"{mover.name} plays")


def test_c1_a_move_that_is_refused_returns_to_the_hand(browsers, server):
    browsers.tolerate(LOST_LINK, "status of 4")
    people, _, _ = duel(server)
    view = play_for(people, until=lambda view: view["question"] is None)
    mover, card = people[view["seat"]], view["hand"][0]
    player = arrive(browsers, mover)
    place = player.card(card).get_attribute("style")
    held = HeldMoves(player.page)
    player.press(player.button(card))
    player.press(player.button(card))
    held.wait_for_one()
    expect(player.card(card)).not_to_have_attribute("style", place)

    mover.does("pause", paused=True)
    held.let_go()
    expect(player.prompt).to_have_class("complaint")
    expect(player.card(card)).to_have_attribute("style", place)


def test_a_spectator_sees_no_hand_but_sees_the_turn_and_its_clock(browsers, server):
    people = full_table(server, ["Aino", "Eino", "Väinö", "Helmi"], "ristiklappi")
    people[0].does("set_timing", pace="instant", clock=600)
    view = play_for(people, until=lambda view: len(view["trick"]["cards"]) == 2)
    watcher = Player(browsers.open(f"{server.url}#/t/{people[0].table}"))
    expect(watcher.seat(view["turn"])).to_contain_text("In turn.")
    expect(watcher.seat(view["turn"]).get_by_role("timer")).to_be_visible()
    assert sorted(watcher.faces) == sorted(view["trick"]["cards"])
    assert watcher.hand == []


def test_a_summary_waits_for_its_reader_while_the_others_play_on(browsers, server):
    people, _, _ = duel(server)
    play_for(people, until=lambda view: len(view["tricks"]) == 5)
    player = arrive(browsers, people[0])
    play_for(people, until=lambda view: view["round"] == 2 and len(view["tricks"]) == 2)
    expect(player.summary).to_contain_text("Round 1")
    expect(player.summary).to_contain_text("This card took the last trick.")

    player.play_turn()
    state = people[0].state()
    expect(player.stage).to_have_attribute("data-ply", str(state["ply"]))
    assert player.hand == state["view"]["hand"]
    expect(player.log.get_by_text("Round 2")).to_have_count(1)


def test_a_player_who_is_out_watches_without_a_hand(browsers, server):
    people = full_table(server, ["Aino", "Eino", "Väinö"], rules={"players": 3, "limit": 10})
    view = play_for(people, until=lambda view: len(view["playing"]) == 2)
    [out] = {0, 1, 2} - set(view["playing"])
    player = arrive(browsers, people[out])
    expect(player.seat(out)).to_contain_text("Out")
    expect(player.prompt).to_contain_text("You are out, and watching.")
    assert player.hand == player.faces == []
