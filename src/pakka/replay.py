"""Playing a record through the rules."""

from collections.abc import Iterator
from functools import reduce
from itertools import accumulate

from pakka.errors import IllegalMove, InvalidRecord, PakkaError
from pakka.position import Position, dealt, opening
from pakka.record import Record, RoundRecord


def positions(record: Record) -> Iterator[Position]:
    """The position after each deal and after each move, or `InvalidRecord` at the first fault."""
    position: Position | None = None
    for number, (deck, moves) in enumerate(record.rounds, 1):
        if position is None:
            position = opening(record.game, record.rules, record.dealer, deck)
        elif position.needs_deal:
            position = position.deal(deck)
        else:
            code = "match_over" if position.standing.winners else "previous_round_unfinished"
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
    last = None
    for last in positions(record):  # noqa: B007
        pass
    return last


def round_positions(now: Position, number: int) -> list[Position]:
    """Round `number` of the match so far, after its deal and after each of its moves.

    However long the match, only the round before is replayed too, as views show its tricks.
    """
    first = max(number - 1, 1)
    past, rounds = now.sheet.past, [RoundRecord(now.sheet.deck, now.moves)]
    for _ in range(now.standing.number - first):
        assert past is not None
        rounds.append(past.played)
        past = past.before
    deck, moves = rounds.pop()
    start = dealt(now.sheet._replace(past=past, deck=deck), first, None)
    if first < number:
        end = reduce(Position.play, moves, start)
        deck, moves = rounds.pop()
        start = end.deal(deck)
    return list(accumulate(moves, Position.play, initial=start))
