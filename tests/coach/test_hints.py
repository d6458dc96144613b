import re
from collections import Counter
from pathlib import Path

import pytest

import pakka
from pakka.bots import strategy_of
from pakka.coach.comparing import alternatives, compare, explain
from pakka.coach.hints import fault, has_choice, hint, merit, situation
from pakka.engine.match import position_of
from pakka.engine.registry import find_game
from pakka.engine.words import LANGUAGES, catalogue, say
from pakka.games.rassi.hints import merits
from tests.coach.matches import turns
from tests.coach.truth import CLAIMS, SITUATIONS, lacks_warning, sentences
from tests.positions import rassi, ristiklappi
from tests.twins import twins
from tests.variants import VARIANTS, every_variant

every_game = pytest.mark.parametrize("game", CLAIMS)


def seeded_positions(game, seeds):
    """Under every set of house rules, from careless and careful play."""
    for name, options in VARIANTS.values():
        for seed in seeds if name == game else ():
            for match in turns(game, seed, ("normal", "random", "easy"), **options):
                if match.turn is not None:
                    yield position_of(match)


def checked_keys(position):
    for key, remark, is_true in sentences(position, position.round.legal_moves):
        assert is_true, (remark, position.view(position.turn))
        for language in LANGUAGES:
            say(language, key, **remark.params)
        yield key


def keys_of(game):
    lines = SITUATIONS if game == "ristiklappi" else ()
    return {f"remark.{code}" for code in CLAIMS[game]} | {f"situation.{code}" for code in lines}


@every_game
def test_all_that_can_be_said_of_any_legal_move_is_true_when_the_rules_are_played(game):
    """It covers every hint and review that any weights could give in these positions."""
    positions = list(seeded_positions(game, range(2)))[::3]
    positions += [position_of(each) for each in rare_matches() if each.view(0).game == game]
    said = {key for position in positions for key in checked_keys(position)}
    assert said == keys_of(game)


def test_every_sentence_is_a_claim_that_is_checked():
    written = {key for key in catalogue("en") if key.startswith(("remark.", "situation."))}
    assert written == keys_of("rassi") | keys_of("ristiklappi")


def stored(name):
    return pakka.load(Path(__file__).with_name(f"{name}.json").read_text())


def rare_matches():
    queen_is_led = ristiklappi("", "", "2C 3D", "", moves="QC 8D")
    queens_are_held = ristiklappi("", "", "QD QH QS", "", moves="QC 8D")
    queen_is_fed = ristiklappi("", "", "", "7H 2C", moves="7C QD AS")
    found = stored("stock-cannot-match"), stored("third-king-is-sure")
    return *found, queen_is_led, queens_are_held, queen_is_fed


def test_k7_the_stock_is_not_said_to_match_three_early_kings():
    match = stored("stock-cannot-match")
    said = set(checked_keys(position_of(match)))
    assert "remark.stock_may_match" not in said
    assert "situation.theirs_for_good" in said


def test_k7_the_third_king_is_said_to_be_sure():
    match = stored("third-king-is-sure")
    view = match.view(match.turn)
    king = next(card for card in view.hand if card[0] == "K")
    assert merit(view, king).code == "third_king"
    assert "remark.match_for_now" not in set(checked_keys(position_of(match)))


def test_a_low_lead_is_called_spare_only_beside_a_lowest_card_of_its_rank():
    def reasons(hand):
        match = rassi(hand, "6C 7C 8C", moves="KD 2C KH 3C KS 4C")
        return {each.code: each.params for each in merits(match.view(0), "5S")}

    assert reasons("5C 5S 9D")["spare_low"] == {"card": "5C"}
    assert "spare_low" not in reasons("2D 5C 5S")


def test_a_card_for_the_partners_early_queen_comes_with_a_word_on_dirt():
    match = ristiklappi("", "", "2C 3D", "", moves="QC 8D")
    view = match.view(match.turn)
    assert hint(view).caution.code == "dirt_ahead"
    assert situation(view).code == "queen_dares"


@every_game
def test_a_forced_move_gets_no_reason_of_strategy(game):
    views = (each.view(each.turn) for each in seeded_positions(game, [3]))
    reasons = {hint(view).reason.code for view in views if not has_choice(view)}
    assert "no_choice" in reasons
    assert reasons <= {"no_choice", "not_free", "must_go_under"}


@every_game
def test_a_hint_is_the_move_of_hard_and_nearly_always_has_a_reason_of_its_own(game):
    reasons = Counter()
    for position in seeded_positions(game, [2]):
        if has_choice(view := position.view(position.turn)):
            advice, ratings = hint(view), strategy_of(find_game(game), "hard")(view)
            assert ratings[advice.move] == max(ratings.values())
            reasons[advice.reason.code] += 1
    assert reasons["best_estimate"] < 0.03 * reasons.total()


@every_variant
def test_h1_a_hint_is_the_same_whatever_the_hidden_cards(game, options):
    pairs = list(twins(game, seed=3, every=3, **options))
    assert pairs
    for match, other, seat in pairs:
        assert hint(match.view(seat)) == hint(other.view(seat))


def test_the_weightiest_reason_comes_first():
    match = ristiklappi("", "", "", "AH 2C 2D", moves="7C 7D 8S")
    assert merit(match.view(match.turn), "AH").code == "feed"


def test_a_review_names_what_sets_the_two_moves_apart():
    match = rassi("", "2C 9H KS", moves="8D")
    view = match.view(match.turn)
    assert merit(view, "9H", rather_than="KS").code == "just_enough"
    assert fault(view, "KS", rather_than="9H").code == "spent_highest"


def test_k9_a_hint_to_try_the_stock_on_an_early_queen_warns_of_dirt():
    match = stored("hint-stock-on-a-queen")
    advice = hint(match.view(match.turn))
    assert (advice.move, advice.caution.code) == ("stock", "stock_may_dirty")


def test_k9_no_move_that_may_make_its_team_dirty_lacks_a_warning():
    for position in list(seeded_positions("ristiklappi", [4]))[::3]:
        for move in position.round.legal_moves:
            assert not lacks_warning(position, move), (move, position.view(position.turn))


def test_no_move_is_blamed_for_dirt_that_the_hint_brings_too():
    match = stored("why-not-past-tense")
    view = match.view(match.turn)
    assert hint(view).caution.code == "dirt_is_sure"
    _, *others = alternatives(view)
    assert all(each.fault or each.reason for each in others)
    assert not [each for each in others if each.fault and "dirt" in each.fault.code]


def test_a_move_is_blamed_for_dirt_that_the_other_avoids():
    match = ristiklappi("", "", "", "7H 2C", moves="7C QD AS")
    assert fault(match.view(match.turn), "7H", rather_than="2C").code == "dirt_is_sure"


@every_game
def test_nearly_every_other_move_has_a_reason_and_one_value_has_one_standing(game):
    has_reason = []
    for position in list(seeded_positions(game, [2]))[::5]:
        _, *others = alternatives(position.view(position.turn))
        has_reason += [bool(each.fault or each.reason) for each in others]
        close = [round(each.value, 2) for each in others if each.standing == "close"]
        worse = [round(each.value, 2) for each in others if each.standing == "worse"]
        assert all(low < high for low in worse for high in close)
    assert has_reason.count(False) < 0.05 * len(has_reason)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_begins_with_a_card_as_a_jokers_name_is_in_lower_case(language):
    remarks = {key: text for key, text in catalogue(language).items() if key.startswith("remark.")}
    begins_with_card = re.compile(r"(^|[.!?] |: ')\{(card|low|high)\}")
    assert [key for key, text in remarks.items() if begins_with_card.search(str(text))] == []


def test_a_move_that_was_made_is_explained_as_itself_and_not_as_the_hint():
    match = rassi("", "2C 9H 9S KS", moves="8D")
    view = match.view(match.turn)
    for move in view.legal_moves:
        explained = explain(view, move)
        is_mistake = compare(view, move).standing == "worse"
        assert (explained.seat, explained.remarks) == (1, [] if is_mistake else [merit(view, move)])
        assert compare(view, move) in explained.alternatives
        assert len(explained.alternatives) == 2
