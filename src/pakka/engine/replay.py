"""Playing a record through the rules."""

from collections import deque
from collections.abc import Iterator
from functools import reduce
from itertools import accumulate, islice

from pakka.engine.errors import IllegalMove, InvalidRecord, PakkaError
from pakka.engine.position import Position, opening
from pakka.engine.record import Record, RoundRecord
from pakka.engine.registry import find_game


def positions(record: Record) -> Iterator[Position]:
    """The position after each deal and after each move, or `InvalidRecord` at the first fault."""
    position: Position | None = None
    for number, (deck, moves) in enumerate(record.rounds, 1):
        if position is None:
            position = opening(find_game(record.game), record.rules, record.dealer, deck)
        elif position.needs_deal:
            position = position.deal(deck)
        else:
            code = "match_over" if position.state.winners else "previous_round_unfinished"
            raise InvalidRecord.at(PakkaError(code), round=number)
        yield position
        for count, move in enumerate(moves, 1):
            try:
                position = position.play(move)
            except IllegalMove as error:
                raise InvalidRecord.at(error, round=number, move=count, played=move) from None
            yield position


def last_position(record: Record) -> Position | None:
    """None for a record without rounds."""
    last = deque(positions(record), maxlen=1)
    return last[0] if last else None


def round_positions(now: Position, number: int) -> list[Position]:
    """Round `number` of the match so far, after its deal and after each of its moves.

    However long the match, only the round before is replayed too, as views show its tricks.
    """
    if number == now.number:
        record, dealer, past = RoundRecord(now.deck, now.moves), now.round.dealer, now.past
    else:
        found = next(islice(now.past_rounds(), now.number - number - 1, None))
        record, dealer, past = found.record, found.dealer, found.earlier
    if past is None:
        start = opening(now.game, now.rules, dealer, record.deck)
    else:
        state = past.earlier.state if past.earlier else None
        before = opening(now.game, now.rules, past.dealer, past.record.deck, state)
        before = before._replace(number=number - 1, past=past.earlier)
        start = reduce(Position.play, past.record.moves, before).deal(record.deck)
    return list(accumulate(record.moves, Position.play, initial=start))
