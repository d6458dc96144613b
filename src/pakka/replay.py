"""Playing a record through the rules."""

from collections.abc import Iterator

from pakka.errors import IllegalMove, InvalidRecord, PakkaError
from pakka.position import Position, opening
from pakka.record import Record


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
