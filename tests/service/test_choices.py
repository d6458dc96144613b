from pakka.engine.match import position_of
from pakka.service.choices import last_choice
from tests.positions import after, rassi


def test_an_undo_passes_over_a_card_that_the_table_would_play_again_by_itself():
    """Three sixes under a queen are three legal moves, but no choice."""
    match = rassi("", "6C 6H 6S 9S 10S JC", moves="QS")
    match = after(match, "6C")
    earlier = last_choice(position_of(match), seat=1)
    assert (earlier.view(1).question, earlier.round.legal_moves) == ("double", ("keep", "swap"))
