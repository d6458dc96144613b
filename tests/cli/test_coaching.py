"""`hint`, `why` and `unseen` at the prompt, and `pakka review`."""

import json
import re
from pathlib import Path

import pytest
from rich.cells import cell_len

import pakka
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
    assert "You played 2♣. That leaves K♥ for the last trick." in shown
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


def test_why_gives_every_moves_value_or_the_fault_of_one(run):
    save(match := endgame())
    values = pakka.move_values(match.view(0))
    shown = run("play --resume match.json", ["why", "why not 2", "why 9"]).out
    assert re.search(rf"K♥ +{re.escape(format(values['KH'], '+.2f'))} +The hint", shown)
    assert f"2♣ {values['2C']:+.2f} Worse. That leaves K♥ for the last trick." in shown
    assert document()["meta"]["assisted"] is True


def test_unseen_counts_what_is_neither_held_nor_played(run):
    save(endgame())
    shown = " ".join(run("play --resume match.json", ["unseen"]).out.split())
    assert "unseen: 2×3 4×4" in shown
    assert "K×3 A×2" in shown


def test_a_review_leads_with_what_to_work_on(run):
    SAVE.write_text(after(endgame(), "2C").dumps())
    shown = run("review match.json --seat 0").out
    assert shown.index("The card for the last trick: 1 mistake") < shown.index("1. Round 1, move")
    assert "Look again at: Round 1, move 13" in shown


def test_a_folder_is_reviewed_as_far_as_it_can_be_read(run):
    (folder := Path("matches")).mkdir()
    assert "no .json file" in run("review matches").err
    (folder / "a.json").write_text(after(endgame(), "2C").dumps())
    (folder / "b.json").write_text("{")
    (folder / "c.json").write_text(played("ristiklappi", 1, ("random",), target=1).dumps())
    ran = run("review matches --seat 0")
    assert (ran.status, ran.err.count("\n"), ran.err[:14]) == (2, 1, "pakka: b.json:")
    assert "a.json: Round 1, move 13" in ran.out
    rows = json.loads(run("review matches --json").out)
    assert {row["file"] for row in rows} == {"a.json", "c.json"}
    assert {row["seat"] for row in rows} == {0, 1, 2, 3}
    assert len({tuple(row) for row in rows}) == 1
    (row,) = (row for row in rows if (row["file"], row["move"]) == ("a.json", 13))
    assert (row["played"], row["best"], row["mistake"]) == ("2C", "KH", True)
    assert row["loss"] == pytest.approx(row["best_value"] - row["played_value"], abs=1e-3)


def test_a_review_opens_with_the_luck_that_the_summary_gives(run):
    SAVE.write_text(played("rassi", 1, ("easy",), players=2).dumps())
    rows = json.loads(run("review match.json --summary --json").out)
    assert [" ".join(row) for row in rows] == ["file game seat name rounds margin cost luck"] * 2
    own, other = rows
    assert own["luck"] == pytest.approx(own["margin"] + own["cost"] - other["cost"])
    assert json.loads(run("review match.json --summary --json --seat 1").out) == [other]
    *_, cost, luck = run("review match.json --summary --seat 0").out.split()
    assert cost == f"{own['cost']:.1f}"
    opening = " ".join(run("review match.json").out.split("What to work on")[0].split())
    assert (
        f"{abs(own['margin']):.1f} penalty points {'more' if own['margin'] < 0 else 'fewer'}"
        in opening
    )
    assert f"your decisions cost you {cost}" in opening
    assert f"you {luck.lstrip('-')}. Your decisions" in opening
    assert "Your level of play: about Easy" in opening
