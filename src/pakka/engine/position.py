"""A match at one moment. It has no source of decks: after a round, the caller deals the next."""

from collections.abc import Iterator
from typing import NamedTuple

from pakka.engine.cards import RANK, Cards, Move
from pakka.engine.dealing import Seats
from pakka.engine.errors import IllegalMove, quoted
from pakka.engine.events import Dealt, Event, RoundEnded
from pakka.engine.game import AnyGame, Result, Round, RoundSummary
from pakka.engine.options import Rules
from pakka.engine.record import Record, RoundRecord
from pakka.engine.state import MatchState
from pakka.engine.view import View


class PastRound(NamedTuple):
    """An earlier round. They are linked from the newest, so that adding one copies nothing."""

    record: RoundRecord
    dealer: int
    result: Result
    state: MatchState  # after it
    earlier: "PastRound | None"


class Position(NamedTuple):
    round: Round
    moves: tuple[Move, ...]  # of this round
    state: MatchState  # it includes this round once that is over
    previous: RoundSummary | None  # the last finished round, which may be this one
    # The rest is fixed from one deal to the next.
    game: AnyGame
    rules: Rules
    number: int  # of this round, from 1
    playing: Seats  # dealt into this round
    deck: Cards
    past: PastRound | None

    @property
    def turn(self) -> int | None:
        """None between rounds, and at the end of the match."""
        return self.round.turn

    @property
    def needs_deal(self) -> bool:
        return self.round.turn is None and not self.state.winners

    def view(self, seat: int | None) -> View:
        return self.game.view(self.round, self.number, self.previous, self.state, seat)

    def play(self, move: Move) -> "Position":
        round, moves, state, previous, game, rules, number, playing, deck, past = self
        if type(move) is not str or move not in round.legal_moves:
            move = self._as_plain_string(move)
        round, moves = round.play(move), (*moves, move)
        if round.turn is None:
            previous = round.summary()
            state = game.settle(rules, state, previous.result)
        return Position(round, moves, state, previous, game, rules, number, playing, deck, past)

    def _as_plain_string(self, move: object) -> Move:
        """A legal move of another string type, as NumPy's `choice` gives, or `IllegalMove`."""
        legal_moves = self.round.legal_moves
        if not isinstance(move, str) or move not in legal_moves:
            raise self.refusal(move)
        return legal_moves[legal_moves.index(move)]

    def deal(self, deck: Cards) -> "Position":
        """The start of the next round."""
        assert self.previous is not None
        record, dealer = RoundRecord(self.deck, self.moves), self.round.dealer
        past = PastRound(record, dealer, self.previous.result, self.state, self.past)
        start = opening(self.game, self.rules, self.state.dealer_after(dealer), deck, self.state)
        return start._replace(number=self.number + 1, previous=self.previous, past=past)

    def refusal(self, move: object) -> IllegalMove:
        """Why a move that is not legal is refused. It rests on the mover's own view alone."""
        if self.round.turn is None:
            return IllegalMove("match_over" if self.state.winners else "round_over")
        if not isinstance(move, str) or not (move in RANK or move in self.game.word_moves):
            return IllegalMove("unknown_move", text=quoted(move))
        if move in RANK and move not in self.round.hands[self.round.turn]:
            return IllegalMove("not_in_hand", card=move)
        return self.round.refusal(move)

    def barred(self) -> dict[Move, IllegalMove]:
        """The reason against each hand card and word that the seat in turn may not play."""
        if self.round.turn is None:
            return {}
        moves = (*self.round.hands[self.round.turn], *self.game.word_moves)
        return {move: self.refusal(move) for move in moves if move not in self.round.legal_moves}

    def events_since(self, before: "Position | None") -> list[Event]:
        """What everyone saw in the one `play` or `deal` that led here. None is for a first deal."""
        if before is None or before.round.turn is None:
            return [Dealt(self.number, self.round.dealer)]
        events = before.round.events(self.moves[-1], self.round)
        if self.round.turn is None:
            return [*events, RoundEnded(self.number), *self.state.events(before.state)]
        return events

    def results(self) -> tuple[Result, ...]:
        results = [past.result for past in self.past_rounds()][::-1]
        if self.round.turn is None and self.previous:
            results.append(self.previous.result)
        return tuple(results)

    def record(self, *, running_round: bool = True) -> Record:
        """The match so far. A running round's deck shows hidden cards, so it can be left out."""
        past = list(self.past_rounds())[::-1]
        rounds = [each.record for each in past]
        if running_round or self.round.turn is None:
            rounds.append(RoundRecord(self.deck, self.moves))
        first_dealer = past[0].dealer if past else self.round.dealer
        return Record(self.game.name, self.rules, first_dealer, tuple(rounds))

    def past_rounds(self) -> Iterator[PastRound]:
        """The newest first."""
        past = self.past
        while past is not None:
            yield past
            past = past.earlier


def opening(
    game: AnyGame, rules: Rules, dealer: int, deck: Cards, state: MatchState | None = None
) -> Position:
    """A round just dealt, with none before it. Without `state`, it is a new match's first."""
    state = state or game.first_state(rules)
    playing = state.still_in
    round = game.deal(rules, playing, dealer, deck)
    return Position(round, (), state, None, game, rules, 1, playing, deck, None)


def lone_round(
    game: AnyGame,
    rules: Rules,
    playing: Seats,
    dealer: int,
    record: RoundRecord,
    number: int,
    previous: RoundSummary | None,
    state: MatchState,
) -> Position:
    """A round in a match whose earlier decks are unknown. The last three are as they now stand."""
    round = game.deal(rules, playing, dealer, record.deck)
    for move in record.moves:
        round = round.play(move)
    return Position(
        round, record.moves, state, previous, game, rules, number, playing, record.deck, None
    )
