"""From what the player types to a move."""

import unicodedata

from pakka.engine.cards import JOKERS, RANK, Move
from pakka.engine.errors import IllegalMove, quoted
from pakka.engine.record.notation import RANKS, parse_move, words
from pakka.engine.registry import find_game
from pakka.engine.view import View
from pakka.engine.words import LANGUAGES, say


def spellings(key: str) -> set[str]:
    """A word at the prompt is understood in every language, and without the dots on its letters."""
    listed = ", ".join(say(language, f"terminal.{key}") for language in LANGUAGES)
    dotless = unicodedata.normalize("NFKD", listed).encode("ascii", "ignore").decode()
    return {*listed.split(", "), *dotless.split(", ")}


def typed_move(typed: str, view: View) -> Move:
    """The move that the player means. It may still be barred, which is for the rules to say."""
    word = " ".join(words(typed.lower()))
    if move := parse_move(word) or _word_move(word, view) or _card_of_rank(word, view):
        return move
    raise IllegalMove("not_understood" if word else "nothing_typed", text=quoted(typed.strip()))


def _word_move(word: str, view: View) -> Move | None:
    """A word, or its beginning. `k` is `keep` when that is legal, and otherwise a king."""
    for move in find_game(view.game).word_moves:
        meant = word and any(name.startswith(word) for name in spellings(f"move.{move}"))
        if meant and (move in view.legal_moves or word not in RANKS):
            return move
    return None


def _card_of_rank(word: str, view: View) -> Move | None:
    """G5: suits never matter, so any card of the rank will do. Enter plays a lone legal rank."""
    if not word:
        lone = len({RANK.get(move) for move in view.legal_moves}) == 1
        return view.legal_moves[0] if lone and view.legal_moves[0] in RANK else None
    if word == "x":
        cards = [card for card in view.hand if card in JOKERS]
    elif word in RANKS:
        cards = [card for card in view.hand if RANK[card] == RANKS[word]]
    else:
        return None
    if not cards:
        raise IllegalMove("rank_not_in_hand", rank=word.upper())
    return cards[0]
