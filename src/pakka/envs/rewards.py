"""What an episode is worth to each seat."""

from pakka.engine.game import AnyGame
from pakka.engine.match import Match, position_of
from pakka.engine.options import Rules
from pakka.envs.encoding import ENCODING_PART


def payoffs(match: Match) -> list[float]:
    """By seat, for a match that has ended with its first round. They add up to 0."""
    position = position_of(match)
    margins = position.game.margins(position.rules, position.playing, position.state)
    return [margins[seat] for seat in position.playing]


def final_rewards(match: Match, one_round: bool) -> dict[int, float]:
    """For the seats that are done. In a match a winner gets 1, and the losers share the cost."""
    position = position_of(match)
    if one_round:
        return dict(enumerate(payoffs(match))) if match.turn is None else {}
    winners, loss = position.state.winners, -1 / (len(position.game.sides(position.rules)) - 1)
    done = range(len(match.scores)) if winners else position.state.out
    return {seat: 1.0 if seat in winners else loss for seat in done}


def illegal_reward(game: AnyGame, rules: Rules, one_round: bool) -> float:
    """No loss may cost more than this, or a learner would gain by cheating."""
    return min(-1, ENCODING_PART.of(game).payoff_range(rules)[0]) if one_round else -1
