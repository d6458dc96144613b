"""A match at one moment. It has no source of decks: after a round, the caller deals the next."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pakka.cards import RANK, Cards, Move
from pakka.errors import IllegalMove, quoted
from pakka.games import Game, View, find_game
from pakka.games.dealing import left_of
from pakka.games.events import Dealt, MatchWon, RoundEnded, WentOut
from pakka.games.game import Event, Round, Scores, Standing
from pakka.games.options import Rules
from pakka.record import Record, RoundRecord


class Past(NamedTuple):
    """The earlier rounds, as a list linked from the newest, so that adding one copies nothing."""

    played: RoundRecord
    dealer: int
    result: Any
    scores: Scores  # after it
    before: "Past | None"


class Sheet(NamedTuple):
    """What stays the same from one deal to the next."""

    game: Game[Any, Any]
    rules: Rules
    first_dealer: int
    past: Past | None
    deck: Cards


class Position(NamedTuple):
    sheet: Sheet
    standing: Standing
    round: Round
    moves: tuple[Move, ...]  # of this round

    @property
    def turn(self) -> int | None:
        """None between rounds, and at the end of the match."""
        return self.round.turn

    @property
    def needs_deal(self) -> bool:
        return self.round.turn is None and not self.standing.winners

    def view(self, seat: int | None) -> View:
        return self.sheet.game.view(self.round, self.standing, seat)

    def play(self, move: Move) -> "Position":
        sheet, standing, round, moves = self
        if type(move) is not str or move not in round.legal_moves:
            move = self._spelt_plainly(move)
        round = round.play(move)
        if round.turn is None:
            scores = round.scored(standing.scores)
            winners = sheet.game.winners(sheet.rules, scores)
            standing = Standing(standing.number, scores, winners, round.summary())
        return Position(sheet, standing, round, (*moves, move))

    def needs_deal_after(self, move: Move) -> bool:
        """As `play(move).needs_deal`, but quicker: a round lasts until the hands are empty."""
        if move in self.round.legal_moves and sum(map(len, self.round.hands)) > 1:
            return False
        return self.play(move).needs_deal

    def _spelt_plainly(self, move: object) -> Move:
        """A legal move of another string type, as NumPy's `choice` gives, or `IllegalMove`."""
        legal_moves = self.round.legal_moves
        if not isinstance(move, str) or move not in legal_moves:
            raise self.refusal(move)
        return legal_moves[legal_moves.index(move)]

    def deal(self, deck: Cards) -> "Position":
        """The next round."""
        sheet, (number, scores, _, previous), round, moves = self
        played = RoundRecord(sheet.deck, moves)
        past = Past(played, round.dealer, previous.result, scores, sheet.past)
        return dealt(sheet._replace(past=past, deck=deck), number + 1, previous)

    def refusal(self, move: object) -> IllegalMove:
        """Why a move that is not legal is refused. It rests on the mover's own view alone."""
        if self.round.turn is None:
            return IllegalMove("match_over" if self.standing.winners else "round_over")
        if not isinstance(move, str) or not (move in RANK or move in self.sheet.game.words):
            return IllegalMove("unknown_move", text=quoted(move))
        if move in RANK and move not in self.round.hands[self.round.turn]:
            return IllegalMove("not_in_hand", card=move)
        return self.round.refusal(move)

    def barred(self) -> dict[Move, IllegalMove]:
        """The reason against each hand card and word that the seat in turn may not play."""
        if self.round.turn is None:
            return {}
        moves = (*self.round.hands[self.round.turn], *self.sheet.game.words)
        return {move: self.refusal(move) for move in moves if move not in self.round.legal_moves}

    def events(self, after: "Position") -> list[Event]:
        """What everyone saw in the one `play` or `deal` that led from here to `after`."""
        if self.round.turn is None:
            return [Dealt(after.standing.number, after.round.dealer)]
        events = self.round.events(after.moves[-1], after.round)
        if after.round.turn is None:
            game, rules = self.sheet.game, self.sheet.rules
            staying = game.still_in(rules, after.standing.scores)
            seats = game.still_in(rules, self.standing.scores)
            events.append(RoundEnded(self.standing.number))
            events.extend(WentOut(seat) for seat in seats if seat not in staying)
            if after.standing.winners:
                events.append(MatchWon(after.standing.winners))
        return events

    def results(self) -> tuple[Any, ...]:
        results = [past.result for past in self._past()][::-1]
        if self.round.turn is None:
            results.append(self.standing.previous.result)
        return tuple(results)

    def record(self, *, running_round: bool = True) -> Record:
        """The match so far. A running round's deck shows hidden cards, so it can be left out."""
        rounds = [past.played for past in self._past()][::-1]
        if running_round or self.round.turn is None:
            rounds.append(RoundRecord(self.sheet.deck, self.moves))
        return Record(self.sheet.game.name, self.sheet.rules, self.sheet.first_dealer, (*rounds,))

    def _past(self) -> Iterator[Past]:
        past = self.sheet.past
        while past is not None:
            yield past
            past = past.before


def opening(game_name: str, rules: Rules, dealer: int, deck: Cards) -> Position:
    return dealt(Sheet(find_game(game_name), rules, dealer, None, deck), 1, None)


def dealt(sheet: Sheet, number: int, previous: Any) -> Position:
    """The start of the round that follows the sheet's past. G2: the deal passes left."""
    game, rules, first_dealer, past, deck = sheet
    scores = past.scores if past else (0,) * game.seats(rules)
    seats = game.still_in(rules, scores)
    dealer = left_of(seats, past.dealer) if past else first_dealer
    round = game.deal(rules, seats, dealer, deck)
    return Position(sheet, Standing(number, scores, (), previous), round, ())
