"""The names by which people know the games."""

import pytest

from pakka.cli.rule_flags import chosen_game
from pakka.engine.errors import PakkaError
from pakka.engine.registry import GAMES


@pytest.mark.parametrize(
    ("name", "game", "preset"),
    [
        ("Ristikontra", "ristiklappi", "ristikontra"),
        ("RISTILAPPI", "ristiklappi", "standard"),
        ("kurkku", "rassi", "kurkku"),
        ("Rassi", "rassi", "standard"),
    ],
)
def test_a_name_in_any_letter_case_is_a_game_with_a_preset(name, game, preset):
    assert chosen_game(name) == (game, GAMES[game].rules({}, preset))


def test_a_preset_and_rules_are_laid_over_the_name():
    _, rules = chosen_game("kurkku", "short", ["comeback=true"])
    assert (rules.cards, rules.limit, rules.comeback) == (7, 20, True)


def test_an_unknown_name_is_told_all_the_names():
    with pytest.raises(PakkaError, match="ristilappi, ristikontra, rassi, kurkku"):
        chosen_game("paskahousu")
