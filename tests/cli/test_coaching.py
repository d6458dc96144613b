"""`hint` at the prompt, and `pakka review`."""

import pytest
from rich.cells import cell_len

from pakka.coach.hints import hint
from pakka.engine.record.notation import pretty
from tests.cli.playing import SAVE, document, save
from tests.coach.matches import played
from tests.positions import after, rassi


def endgame():
    return rassi("2C KH", "7C 8C", moves="AC 3C AD 3D AH 3H AS 3S")


def test_a_hint_names_a_move_and_why_and_marks_the_match(run):
    save(match := endgame())
    shown = run("play --resume match.json", ["hint"]).out
    assert f"Play {pretty(hint(match.view(0)).move)}. That leaves 2♣, your lower card" in shown
    assert document()["meta"]["assisted"] is True


def test_a_review_shows_the_position_the_better_move_and_its_gain(run):
    SAVE.write_text(after(endgame(), "2C").dumps())
    shown = run("review match.json --seat 0").out
    assert "1. Round 1, move 13" in shown
    assert "You played 2♣. That left K♥ for the last trick." in shown
    assert "Better: K♥." in shown
    assert "penalty points" in shown


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize(
    ("game", "options"), [("ristiklappi", {"target": 2}), ("rassi", {"players": 9, "limit": 20})]
)
def test_a_review_fits_80_columns(run, game, options, language):
    SAVE.write_text(played(game, 1, ("random",), **options).dumps())
    ran = run(f"review match.json --seat 1 --lang {language}")
    assert (ran.status, ran.err) == (0, "")
    assert {"en": "Better: ", "fi": "Parempi: "}[language] in ran.out
    assert max(map(cell_len, ran.out.splitlines())) <= 80


def test_a_seat_that_is_not_there_is_refused_in_one_line(run):
    SAVE.write_text(endgame().dumps())
    ran = run("review match.json --seat 2")
    assert (ran.status, ran.err) == (2, "pakka: There is no seat 2: the seats are 0 to 1.\n")
