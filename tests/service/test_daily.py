"""Today's deals."""

from datetime import date, timedelta
from pathlib import Path

import pytest

import pakka
from pakka.bots.network import model
from pakka.bots.network.plain_pass import PlainPass
from pakka.coach.daily import Deals
from pakka.coach.hints import best_move
from pakka.engine.errors import PakkaError
from pakka.service import daily
from pakka.service.live.table_service import TableService
from pakka.service.wire.games import shown
from tests.browser.device.backups import items_of
from tests.coach.daily_moves import first_moves, moves_of_day
from tests.service.memory_store import MemoryStore

pytestmark = pytest.mark.anyio
DAY = date(2026, 12, 31)
GAMES = ("ristiklappi", "rassi")


def played(day, game, choose):
    """Each turn, from the deal to the end."""
    turns = [daily.take_turn(day, game, "")]
    while (view := turns[-1].frames[-1].view).legal_moves:
        turns.append(daily.take_turn(day, game, turns[-1].moves, choose(view)))
    return turns


@pytest.mark.parametrize("game", GAMES)
def test_three_rounds_are_played_and_each_frame_is_the_players_own_view(game):
    turns = played(DAY, game, lambda view: view.legal_moves[0])
    moves, frames = turns[-1].moves.split(), [each for turn in turns for each in turn.frames]
    assert [each.ply for each in frames] == list(range(len(moves) + 1))
    for each in frames:
        assert each.view == shown(Deals(DAY, game).position(moves[: each.ply]).view(0))
    assert [each.closing.round for each in frames if each.closing] == [1, 2, 3]
    assert [each.view.turn is None for each in frames].index(True) == len(moves)

    (resumed,) = daily.take_turn(DAY, game, turns[5].moves).frames
    assert (resumed.view, resumed.forced) == (turns[5].frames[-1].view, turns[5].frames[-1].forced)


def test_each_day_and_game_has_its_own_cards():
    days = [DAY + timedelta(count) for count in range(20)]
    assert len({Deals(day, game).position().deck[:8] for day in days for game in GAMES}) == 40


def test_the_bots_answer_alike_without_numpy(monkeypatch):
    with_numpy = moves_of_day(str(DAY))
    monkeypatch.setattr(model, "fastest_pass", PlainPass)
    model.shipped_model.cache_clear()
    try:
        assert isinstance(model.shipped_model("rassi").forward, PlainPass)
        assert moves_of_day(str(DAY)) == with_numpy
    finally:
        model.shipped_model.cache_clear()


def test_the_deals_end_when_the_player_goes_out():
    def recklessly(view):
        return "swap" if "swap" in view.legal_moves else view.legal_moves[0]

    days = (DAY + timedelta(count) for count in range(30))
    ends = (played(day, "rassi", recklessly)[-1].frames[-1] for day in days)
    early = next(end for end in ends if end.view.round < 3)
    assert (early.state.out, early.view.turn) == ((0,), None)


async def test_the_result_has_the_scores_hards_own_one_grade_and_puzzles():
    service, ends = TableService(MemoryStore()), {}
    for game in GAMES:
        deals = Deals(DAY, game)
        *_, last = deals.bots_steps(deals.position(), until=None)
        ends[game] = " ".join(move for each in last.after.record().rounds for move in each.moves)
    as_hard = await daily.review(service, DAY, ends)
    assert as_hard.result.scores == as_hard.result.hard
    assert (as_hard.result.grade, as_hard.puzzles) == ("hard", [])

    careless = {game: " ".join(first_moves(DAY, game)) for game in GAMES}
    review = await daily.review(service, DAY, careless)
    assert (review.result.hard, review.result.grade) == (as_hard.result.hard, "below_easy")
    assert {each.game for each in review.puzzles} == set(GAMES)
    studies = [daily.study(DAY, game, careless[game]) for game in GAMES]
    teams, alone = (pakka.load(each.record).scores for each in studies)
    assert review.result.scores == {"ristiklappi": teams[:2], "rassi": (alone[0], sum(alone[1:]))}
    assert [each.bot for each in studies[0].seats] == [None, "hard", "hard", "hard"]


def test_the_bots_play_as_hard_does():
    deals = Deals(DAY, "rassi")
    for before, played_, _ in deals.bots_steps(deals.position(), until=None):
        values = pakka.move_values(view := before.view(before.turn))
        assert values[played_.moves[-1]] == pytest.approx(values[best_move(view)])


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: daily.take_turn(DAY, "poker", ""), "unknown_game"),
        (lambda: daily.take_turn(DAY, "rassi", "nonsense"), "unknown_move"),
        (lambda: daily.take_turn(DAY, "rassi", "", "keep"), "not_your_turn"),
        (lambda: daily.take_turn(DAY, "ristiklappi", "", "AS"), "not_in_hand"),
        (
            lambda: daily.take_turn(DAY, "rassi", " ".join(first_moves(DAY, "rassi")), "keep"),
            "round_over",
        ),
        (lambda: daily.study(DAY, "rassi", ""), "deals_unfinished"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, code):
    with pytest.raises(PakkaError) as refusal:
        call()
    assert refusal.value.code == code


def test_a_stored_days_moves_fit_the_same_decks_in_every_release():
    stored, _ = items_of((Path(__file__).parents[1] / "promises/export3.pakka").read_bytes())["day"]
    for game, scores in zip(GAMES, [(1, 2, 1, 2), (29, 0, 0, 0)], strict=True):
        end = Deals(DAY, game).position(stored["tries"][game]["moves"].split())
        assert (end.turn, end.state.scores) == (None, scores)
