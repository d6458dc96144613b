"""The coach's words in the terminal."""

from pakka.cli.terminal.cast import Cast
from pakka.coach.reasons import Remark
from pakka.engine.cards import RANK, Move
from pakka.engine.record.notation import sign
from pakka.engine.words import say


def sentence(remark: Remark, cast: Cast) -> str:
    params = {key: sign(str(to)) if to in RANK else to for key, to in remark.params.items()}
    return say(cast.language, f"remark.{remark.code}", **params)


def about_move(subject: str, move: Move, cast: Cast) -> str:
    """The catalogues have `SUBJECT.card`, and a sentence for each move that is a word."""
    if move in RANK:
        return say(cast.language, f"{subject}.card", card=sign(move))
    return say(cast.language, f"{subject}.{move}")
