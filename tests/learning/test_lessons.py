"""What each lesson says of a move is what the rules make of it."""

from dataclasses import dataclass
from statistics import mean

import numpy as np
import pytest

import pakka
from pakka.bots.network.model import shipped_model
from pakka.coach.lessons import LEARNER, attempt, find_task, lead_up
from pakka.engine.cards import RANK
from pakka.engine.position import Position
from pakka.engine.registry import GAMES
from pakka.engine.words import LANGUAGES, catalogue
from pakka.games.rassi.rules.trick import last_ranks
from pakka.games.ristiklappi.rules.trick import POINTS
from pakka.lab.training.rng import rng_for
from pakka.lab.training.rollouts import roll_out
from tests.learning.courses import COURSES, LESSONS, PAST_THE_RULES

TASKS = {
    f"{lesson.name}.{task.name}": (game, task)
    for game, lessons in COURSES.items()
    for lesson in lessons
    for task in lesson.tasks
}
EVERY_TASK = [
    pytest.param(
        game, f"{lesson.name}.{task.name}", task, id=f"{lesson.preset}.{lesson.name}.{task.name}"
    )
    for game, lessons in LESSONS.items()
    for lesson in lessons
    for task in lesson.tasks
]
US, THEM = 0, 1


@dataclass
class Tried:
    before: Position
    move: str
    after: Position

    @property
    def trick(self):
        """The one that the move went into."""
        return self.after.round.tricks[len(self.before.round.tricks)]

    @property
    def card(self):
        return self.trick.cards[self.trick.seats.index(LEARNER)]

    @property
    def alike(self):
        """How many cards of the move's rank the learner held."""
        return sum(RANK[card] == RANK[self.move] for card in self.before.round.hands[LEARNER])

    @property
    def hand(self):
        return self.after.round.hands[LEARNER]

    @property
    def result(self):
        return self.after.previous.result

    @property
    def scores(self):
        return self.after.state.scores

    @property
    def stake(self):
        return self.after.round.multipliers[LEARNER]

    def unseen(self, rank):
        round = self.before.round
        return sum(card[:-1] == rank for card in sum(round.hands[1:], round.stock))

    def took(self, team, points=None):
        return self.trick.winner % 2 == team and points in (None, self.trick.points)

    def dirt(self, team):
        return self.after.round.piles[team].dirt

    def turned(self, rank):
        return LEARNER in self.trick.from_stock and self.card[:-1] == rank

    def lost(self, seat, penalty):
        return (self.result.loser, self.result.penalty) == (seat, penalty)

    def lowest(self):
        return min(map(last_ranks(self.after.rules).get, self.hand))


CLAIMS = {
    "matching.take.matched": lambda t: t.after.turn == LEARNER and t.took(US),
    "matching.take.higher": lambda t: RANK[t.move] > 7 and t.took(THEM),
    "matching.take.lower": lambda t: RANK[t.move] == 3 and t.took(THEM),
    "matching.take.stock": lambda t: t.took(THEM),
    "matching.lead.many": lambda t: RANK[t.move] == 8 and t.alike == 3 and t.took(US),
    "matching.lead.lone": lambda t: RANK[t.move] == 4 and t.alike == 1 and t.took(THEM),
    "matching.lead.costly": lambda t: t.alike == 1 and POINTS[t.move] >= 10 and t.took(THEM),
    "matching.lead.stock": lambda t: t.turned("6") and t.took(THEM),
    "feeding.feed.ace": lambda t: t.trick.winner == 2 and t.took(US, 11),
    "feeding.feed.jack": lambda t: t.took(US, 2),
    "feeding.feed.blank": lambda t: t.trick.winner == 2 and t.took(US, 0),
    "feeding.feed.matched": lambda t: t.trick.winner == LEARNER and t.took(US, 0),
    "feeding.feed.stock": lambda t: t.turned("4") and t.took(US, 0),
    "feeding.starve.blank": lambda t: t.took(THEM, 0),
    "feeding.starve.gift": lambda t: POINTS[t.move] and t.took(THEM, POINTS[t.move]),
    "feeding.starve.stock": lambda t: t.turned("10") and t.took(THEM, 10),
    "stock.gamble.stock": lambda t: t.turned("A") and t.took(US, 32),
    "stock.gamble.gift": lambda t: POINTS[t.move] and t.took(THEM, 21 + POINTS[t.move]),
    "lead_limit.fourth.pair": lambda t: (
        t.alike == 2
        and t.before.barred()["6S"].code == "lead_limit"
        and t.after.turn == LEARNER
        and "6S" in t.after.round.legal_moves
    ),
    "lead_limit.fourth.lone": lambda t: t.alike == 1 and t.took(THEM),
    "lead_limit.fourth.stock": lambda t: t.turned("8") and t.took(THEM),
    "queen.smear.queen": lambda t: t.took(THEM, 24) and t.dirt(THEM) == "dirty",
    "queen.smear.other": lambda t: t.took(THEM) and t.dirt(THEM) == "clean",
    "queen.smear.stock": lambda t: t.took(THEM, 21) and t.dirt(THEM) == "clean",
    "queen.dodge.blank": lambda t: t.took(THEM, 3) and t.dirt(THEM) == "dirty" != t.dirt(US),
    "queen.dodge.matched": lambda t: t.took(US) and t.dirt(US) == "dirty",
    "queen.dodge.gift": lambda t: POINTS[t.move] and t.dirt(THEM) == "dirty",
    "queen.dodge.stock": lambda t: t.turned("8") and t.dirt(US) == "dirty",
    "king.save.ten": lambda t: t.took(US, 10) and "KH" in t.hand and t.dirt(US) == "dirty",
    "king.save.king": lambda t: t.took(US, 4) and t.dirt(US) == "dirty",
    "king.save.blank": lambda t: t.took(US, 0) and "KH" in t.hand,
    "king.save.stock": lambda t: t.turned("4") and t.took(US, 0),
    "king.wash.king": lambda t: not t.before.round.stock and t.dirt(US) == "cleaned",
    "king.wash.ace": lambda t: t.took(US, 11) and t.dirt(US) == "dirty",
    "king.wash.blank": lambda t: t.took(US) and t.dirt(US) == "dirty",
    "fourth_king.wait.blank": lambda t: (
        t.before.barred()["KS"].code == "fourth_king" and t.took(THEM, 12) and "KS" in t.hand
    ),
    "fourth_king.wait.gift": lambda t: POINTS[t.move] and t.took(THEM, 12 + POINTS[t.move]),
    "fourth_king.wait.stock": lambda t: t.turned("10") and t.took(THEM, 22),
    "losses.escape.king": lambda t: t.result.outcomes == ("respectable_loss", "win"),
    "losses.escape.queen": lambda t: t.result.outcomes == ("piss_lappi", "win"),
    "losses.escape.jack": lambda t: t.result.outcomes[US] == "lappi" and t.result.points[US] == 2,
    "ristikontra.harmless.matched": lambda t: t.took(US, 13) and t.dirt(US) == "clean",
    "ristikontra.harmless.ducked": lambda t: t.took(THEM) and t.dirt(THEM) == "clean",
    "ristikontra.harmless.stock": lambda t: t.turned("2") and t.took(THEM),
    "counting.discard.queen": lambda t: (
        (t.unseen("Q"), t.unseen("J")) == (0, 3) and t.took(THEM) and t.scores[:2] == (1, 0)
    ),
    "counting.discard.jack": lambda t: t.scores[:2] == (0, 1),
    "sure_lead.lead.king": lambda t: (
        [t.unseen(rank) for rank in "K9A"] == [0, 2, 2]
        and all(POINTS[card] for card in t.before.round.hands[1])
        and [each.round.piles[US].points for each in (t.before, t.after)] == [53, 67]
        and t.dirt(US) != "dirty"
    ),
    "sure_lead.lead.nine": lambda t: t.trick.cards[-1] == "9H" and t.took(THEM),
    "sure_lead.lead.ace": lambda t: t.took(THEM),
    "when_to_match.empty.matched": lambda t: (
        [trick.winner for trick in t.after.round.tricks] == [1, 1, LEARNER]
        and t.took(US, 0)
        and {"KD", "KH"} < {*t.hand}
    ),
    "when_to_match.empty.passed": lambda t: t.after.turn == 1,
    "when_to_match.empty.stock": lambda t: t.turned("4") and t.after.turn == 1,
    "when_to_match.partner.matched": lambda t: (
        t.before.round.trick.winner == 2 and t.unseen("10") == 3 and t.scores[:2] == (1, 0)
    ),
    "when_to_match.partner.passed": lambda t: not t.unseen("5") and t.scores[:2] == (0, 1),
    "stock_odds.rich.stock": lambda t: t.unseen("A") == 3 and t.turned("A") and t.took(US, 42),
    "stock_odds.rich.hand": lambda t: t.took(THEM, 31),
    "stock_odds.gone.blank": lambda t: not t.unseen("J") and t.took(THEM, 13),
    "stock_odds.gone.gift": lambda t: POINTS[t.move] and t.took(THEM, 13 + POINTS[t.move]),
    "stock_odds.gone.stock": lambda t: t.turned("10") and t.took(THEM, 23),
    "their_king.discard.queen": lambda t: t.took(THEM) and t.dirt(THEM) == "dirty" != t.dirt(US),
    "their_king.discard.king": lambda t: t.took(THEM) and t.dirt(THEM) == "cleaned",
    "beating.beat.equal": lambda t: RANK[t.move] == 9 and t.after.turn == LEARNER,
    "beating.beat.higher": lambda t: RANK[t.move] > 9 and t.after.turn == LEARNER,
    "beating.under.lowest": lambda t: t.before.round.legal_moves == ("2H",),
    "low_card.lead.king": lambda t: t.lost(3, 11) and t.trick.cards == ("KD", "4D", "5H", "6S"),
    "low_card.lead.three": lambda t: t.lost(LEARNER, 13),
    "ace.lead.nine": lambda t: t.lost(2, 8),
    "ace.lead.ace": lambda t: t.lost(LEARNER, 9),
    "questions.free.swap": lambda t: t.stake == 1 and t.lowest() == 1,
    "questions.free.keep": lambda t: t.lowest() == 7,
    "questions.double.swap": lambda t: t.stake == 2 and t.lowest() == 1,
    "questions.double.keep": lambda t: t.stake == 1 and t.lowest() == 9,
    "questions.redouble.keep": lambda t: t.stake == 2 and {"2D", "3S", "AC", "AS"} < {*t.hand},
    "questions.redouble.swap": lambda t: t.stake == 4 and t.lowest() == 7,
    "going_out.showdown.queen": lambda t: t.scores == (45, 51) and t.after.state.winners == (0,),
    "going_out.showdown.six": lambda t: t.scores == (57, 42) and t.after.state.winners == (1,),
    "kurkku.lead.ace": lambda t: t.trick.cards == ("AS", "6S", "7S", "8S") and t.lost(3, 10),
    "kurkku.lead.four": lambda t: t.lost(LEARNER, 14),
    "middle_lead.lead.nine": lambda t: RANK[t.move] == 9 and {"3H", "4S", "KD"} < {*t.hand},
    "middle_lead.lead.king": lambda t: RANK[t.hand[-1]] == 9,
    "middle_lead.lead.low": lambda t: RANK[t.move] < 5 and {"9D", "9H"} < {*t.hand},
    "spare_ace.lead.ace": lambda t: (
        t.trick.cards[1:] == tuple(hand[0] for hand in t.before.round.hands[1:]) and t.lowest() == 1
    ),
    "spare_ace.lead.two": lambda t: all(RANK[hand[0]] > 2 for hand in t.before.round.hands[1:]),
    "reading.lead.high": lambda t: (
        t.before.round.tricks[0].cards == ("QH", "2C", "4D", "2D")
        and t.trick.cards[1:] == tuple(hand[0] for hand in t.before.round.hands[1:])
        and t.after.turn == LEARNER
        and "3S" in t.hand
    ),
    "reading.lead.low": lambda t: all(RANK[card] > 3 for card in t.trick.cards[1:]),
    "answering.enough.nine": lambda t: t.after.turn == LEARNER and {"2H", "AS"} < {*t.hand},
    "answering.enough.ace": lambda t: (t.hand[0], t.hand[-1]) == ("2H", "9H"),
    "answering.shed.ten": lambda t: t.hand == ("2S", "4D"),
    "answering.shed.four": lambda t: t.hand == ("2S", "10S"),
    "doubling.bare.swap": lambda t: t.stake == 2,
    "doubling.bare.keep": lambda t: [RANK[card] for card in t.hand] == [5, 7, 8, 9, 10, 11],
    "doubling.guarded.keep": lambda t: t.stake == 1 and t.lowest() == 1,
    "doubling.guarded.swap": lambda t: t.stake == 2 and t.lowest() > 1,
}


def test_every_game_has_a_course_and_every_reply_a_claim():
    assert COURSES.keys() == GAMES.keys()
    answers = {f"{name}.{each.name}" for name, (_, task) in TASKS.items() for each in task.answers}
    assert answers == CLAIMS.keys()


@pytest.mark.parametrize(("game", "name", "task"), EVERY_TASK)
def test_every_legal_move_gets_one_reply_and_the_reply_is_true(game, name, task):
    decision = lead_up(game, task)[-1]
    answered = [move for answer in task.answers for move in answer.moves.split()]
    assert decision.turn == LEARNER
    assert sorted(answered) == sorted(decision.round.legal_moves)
    assert any(answer.right for answer in task.answers)
    for move in answered:
        answer, positions = attempt(game, task, move)
        assert CLAIMS[f"{name}.{answer.name}"](Tried(decision, move, positions[-1])), move


def penalty_after(view, move, deals=120):
    """The learner's mean penalty when `normal` bots play on, over deals that fit the view."""
    penalties = []
    for seed in range(deals):
        match, bot = pakka.sample(view, seed).play(move), pakka.bot("normal", seed=seed)
        while match.turn is not None:
            match = match.play(bot.choose(match.view(match.turn)))
        penalties.append(match.scores[LEARNER] - view.scores[LEARNER])
    return mean(penalties)


@pytest.mark.parametrize("name", ["questions.free", "questions.double", "questions.redouble"])
def test_the_right_answer_to_a_question_does_not_rest_on_the_stacked_deck(name):
    game, task = TASKS[name]
    view = lead_up(game, task)[-1].view(LEARNER)
    cost = {answer.right: penalty_after(view, answer.moves) for answer in task.answers}
    assert cost[True] < cost[False]


@pytest.mark.extended
@pytest.mark.parametrize(
    ("game", "task"),
    [
        pytest.param(game, task, id=f"{lesson.name}.{task.name}")
        for game, lessons in PAST_THE_RULES.items()
        for lesson in lessons
        for task in lesson.tasks
    ],
)
def test_each_right_move_clearly_beats_each_wrong_one_in_weighted_rollouts(game, task):
    with np.load(shipped_model(game).network.weights_file) as saved:
        weights = saved["weights"].astype(np.float32)
    is_right = {move: answer.right for answer in task.answers for move in answer.moves.split()}
    decision, rng = lead_up(game, task)[-1], rng_for(1, "lessons")
    margins, right = roll_out(decision, [*is_right], weights, 4000, rng), [*is_right.values()]
    gaps = margins[:, right, None] - margins[:, None, np.logical_not(right)]
    errors = gaps.std(axis=0) / np.sqrt(len(gaps))
    assert (gaps.mean(axis=0) > 2.5 * errors).all()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_has_the_words_of_each_lesson_and_no_others(language):
    names = [lesson.name for lessons in COURSES.values() for lesson in lessons]
    parts = [f"{name}.{part}" for name in names for part in ("title", "idea", "picture")]
    wanted = [f"lesson.{key}" for key in (*parts, *TASKS, *CLAIMS)]
    wanted += [f"course.{game}{end}" for game in COURSES for end in ("", ".done")]
    wanted += [f"course.{variant}" for game in GAMES.values() for variant in game.variants]
    present = [key for key in catalogue(language) if key.startswith(("lesson.", "course."))]
    assert sorted(present) == sorted(wanted)


@pytest.mark.parametrize(("game", "preset"), [("rassi", "kurkku"), ("ristiklappi", "ristikontra")])
def test_a_variants_course_starts_from_the_basics_under_its_own_rules(game, preset):
    own = [lesson for lesson in LESSONS[game] if lesson.preset == preset]
    assert own[0].name == LESSONS[game][0].name
    for lesson in own:
        for task in lesson.tasks:
            found = find_task(game, lesson.name, task.name, preset)
            assert lead_up(game, found)[-1].rules == GAMES[game].rules({}, preset)


def test_a_barred_move_is_refused_with_the_reason_of_the_rules():
    with pytest.raises(pakka.IllegalMove) as caught:
        attempt("ristiklappi", find_task("ristiklappi", "lead_limit", "fourth"), "6S")
    assert caught.value.code == "lead_limit"
