"""Hints, replays and reviews, and playing on from a record."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from hashlib import sha256
from itertools import islice
from typing import Final

from pakka.bots import default_level
from pakka.bots.network.model import shipped_model
from pakka.bots.recorded import bot_levels, first_person
from pakka.coach import hints
from pakka.coach.comparing import Explanation, alternatives, explain
from pakka.coach.hints import HINTS_PART
from pakka.coach.luck import Ledger
from pakka.coach.puzzles import MOST_PUZZLES, puzzles
from pakka.coach.review import COSTLIEST, Mistake, Review, theme_of, weaknesses
from pakka.engine.dealing import checked_seat
from pakka.engine.errors import InvalidRecord, PakkaError
from pakka.engine.match import resumed
from pakka.engine.position import Position
from pakka.engine.record import Record, read, write
from pakka.engine.registry import find_game
from pakka.engine.replay import positions
from pakka.engine.words import LANGUAGES
from pakka.service.errors import Conflict, NotFound
from pakka.service.frames import frame
from pakka.service.identity import ID, new_seed
from pakka.service.limits import NAME_LENGTH, one_line
from pakka.service.live.table_service import TableService
from pakka.service.pace import DEFAULT_PACE, Pace
from pakka.service.tables import assistance, lobby, practice
from pakka.service.tables.export import table_record
from pakka.service.tables.settings import Settings
from pakka.service.tables.table import Table
from pakka.service.wire import study as wire
from pakka.service.wire.games import shown
from pakka.service.wire.public import Created, Occupant

MAX_ROUNDS: Final = 1000  # the longest rules, nine players to 200 points, take under half of that


async def hint(service: TableService, table_id: str, person: str) -> wire.TableHint:
    context = await service.commit(table_id, person, assistance.before_hint)
    view, ply = context.table.require_play().view(context.seat), context.table.play.ply
    advice, others = await service.budget.run(lambda: (hints.hint(view), alternatives(view)))
    return wire.TableHint(ply, advice.move, advice.reason, advice.caution, others)


async def unseen(service: TableService, table_id: str, person: str) -> list[int]:
    """How many cards of each rank the player has not seen, from the twos to the aces."""
    context = await service.commit(table_id, person, practice.before_unseen_cards)
    view = context.table.require_play().view(context.seat)
    return list(HINTS_PART.of(context.table.settings.game).unseen(view).values())


async def open_own_table(service: TableService, table_id: str, person: str) -> wire.Study:
    """A practice table's match, with all the cards of the running round."""
    context = await service.commit(table_id, person, practice.mark_assisted)
    return await service.budget.run(
        lambda: study_of(table_record(context.table, running_round=True), context.seat)
    )


async def open_share(service: TableService, share: str, person: str | None) -> wire.Study:
    """A table's finished rounds. Nothing in the reply leads to the table."""
    table = await _shared_table(service, share)
    seat = table.roster.seat_of(table.roster.known_as(await service.identities(person, table)))
    return await service.budget.run(lambda: study_of(table_record(table), seat))


async def open_file(service: TableService, content: bytes, language: str) -> wire.Study:
    """It takes a file's own bytes, so that it reads here just as it does in the library."""
    try:
        record = await read_record(service, content)
        async for _ in service.budget.sliced(positions(record)):
            pass  # every move is checked on the way
    except InvalidRecord as error:
        cause = error.message(language if language in LANGUAGES else "en")
        raise PakkaError("file_refused", cause=cause) from None
    return await service.budget.run(lambda: study_of(record))


async def replay_round(
    service: TableService, record: str, seat: int, round: int
) -> wire.RoundReplay:
    match = await _read_up_to(service, record, round)
    game = find_game(match.game)
    seat = checked_seat(seat, game.seats(match.rules))
    review = await _new_review(service, match, seat) if HINTS_PART.exists(game) else None
    replay, before = wire.RoundReplay([], [], []), None
    async for position in service.budget.sliced(positions(match)):
        if position.number == round:
            events = position.events_since(before)
            replay.frames.append(frame(len(position.moves), position, (), events, seat))
            replay.hands.append(position.round.hands)
            if review:
                review.see(position)
            before = position
    return replace(replay, mistakes=_shown(review.mistakes if review else []))


async def explain_move(service: TableService, record: str, round: int, move: int) -> Explanation:
    """Any seat's move, from that seat's view. Rounds, and the moves of a round, count from 1."""
    match = await _read_up_to(service, record, round)
    HINTS_PART.require(find_game(match.game))
    played = await last_round(service, match)
    if not 1 <= move < len(played):
        raise PakkaError("no_such_move")
    before, after = played[move - 1], played[move]
    return await service.budget.run(partial(explain, before.view(before.turn), after.moves[-1]))


async def review_match(
    service: TableService,
    record: str,
    seat: int,
    on_progress: Callable[[float], None] = lambda _share: None,
) -> wire.MatchReview:
    """`on_progress` is told the share of the rounds that is done."""
    match = await read_record(service, record)
    review = await _new_review(service, match, seat)
    ledger = Ledger(match, review.seat)
    async for position in service.budget.sliced(positions(match)):
        review.see(position)
        ledger.see(position)
        if not position.moves:
            on_progress((position.number - 1) / len(match.rounds))
    return wire.MatchReview(
        breakdown=ledger.breakdown(review.seat),
        grade=review.grade,
        weaknesses=[
            wire.ShownWeakness(*each.theme, len(each.mistakes), each.cost)
            for each in weaknesses(review.mistakes)
        ],
        puzzles=await service.budget.run(lambda: puzzles_of(match, review)),
        decisions=review.decisions,
        rounds=[wire.RoundFigures(r.scores, len(r.mistakes), r.cost) for r in review.rounds],
        costliest=_shown(review.mistakes[:COSTLIEST]),
        close_calls=_shown(review.close_calls),
    )


async def grade_match(service: TableService, share: str, seat: int) -> wire.MatchGrade:
    """Of a table's finished rounds. It judges one seat alone, so it is quicker than a review."""
    table = await _shared_table(service, share)
    review = await reviewed(service, await service.budget.run(lambda: table_record(table)), seat)
    themes = (theme_of(each.view, each.played, each.better).name for each in review.mistakes)
    return wire.MatchGrade(review.grade, review.decisions, dict(Counter(themes)))


async def play_on(
    service: TableService,
    token: str | None,
    record: str,
    seat: int,
    name: str,
    bots: dict[int, str] | None = None,
    pace: Pace = DEFAULT_PACE,
) -> Created:
    """A table that plays on against bots from the end of a record. It counts as assisted."""
    token, person = service.tokens.own_or_new(token)
    match = await read_record(service, record)
    last, random = None, service.random
    async for last in service.budget.sliced(positions(match)):  # noqa: B007
        pass
    last = last or resumed(match, new_seed(random))
    start, settings = practice.start_from(last, random), Settings(last.game, last.rules, pace)
    others = (each for each in range(len(last.state.scores)) if each != seat)
    levels = {each: (bots or {}).get(each, default_level(last.game)) for each in others}
    opening = lobby.opening(settings, levels, person, name, seat, random)
    return Created((await service.open([*opening, *start])).id, seat, token)


async def _shared_table(service: TableService, share: str) -> Table:
    table_id = await service.store.find_share(share) if ID.fullmatch(share) else None
    if table_id is None:
        raise NotFound("no_share")
    return await service.current_table(table_id)


async def read_record(service: TableService, text: str | bytes) -> Record:
    record = await service.budget.run(lambda: read(text))
    if len(record.rounds) > MAX_ROUNDS:
        raise InvalidRecord("too_many_rounds", rounds=MAX_ROUNDS)
    return record


async def _read_up_to(service: TableService, text: str, round: int) -> Record:
    record = await read_record(service, text)
    if not 1 <= round <= len(record.rounds):
        raise PakkaError("no_such_round", last=len(record.rounds))
    return replace(record, rounds=record.rounds[:round])


async def last_round(service: TableService, record: Record) -> list[Position]:
    """Its positions, from the deal on."""
    replayed = service.budget.sliced(positions(record))
    return [each async for each in replayed if each.number == len(record.rounds)]


async def _new_review(service: TableService, record: Record, seat: int) -> Review:
    review = Review(record, seat)
    await service.budget.run(lambda: shipped_model(record.game))  # so that no slice loads it
    return review


async def reviewed(service: TableService, record: Record, seat: int) -> Review:
    review = await _new_review(service, record, seat)
    async for position in service.budget.sliced(positions(record)):
        review.see(position)
    return review


def puzzles_of(record: Record, review: Review) -> list[wire.Puzzle]:
    """The costliest first."""
    texts = map(write, islice(puzzles(record, review.mistakes), MOST_PUZZLES))
    return [
        wire.Puzzle(sha256(text.encode()).hexdigest()[:32], record.game, text) for text in texts
    ]


def study_of(record: Record, seat: int | None = None) -> wire.Study:
    if not record.rounds:
        raise Conflict("nothing_to_replay")
    game, bots = find_game(record.game), bot_levels(record)
    return wire.Study(
        record=write(replace(record, names=None, meta=None)),
        game=record.game,
        rules=asdict(record.rules),
        seats=[
            Occupant(None, bots[n] or default_level(game))
            if n in bots
            else Occupant(_name(record, n), None)
            for n in range(game.seats(record.rules))
        ],
        sides=game.sides(record.rules),
        seat=first_person(record) if seat is None else seat,
        rounds=len(record.rounds),
    )


def _name(record: Record, seat: int) -> str | None:
    with suppress(PakkaError):  # a blank one
        return one_line(record.names[seat][:NAME_LENGTH]) if record.names else None
    return None


def _shown(mistakes: list[Mistake]) -> list[wire.ShownMistake]:
    return [wire.ShownMistake(**vars(replace(each, view=shown(each.view)))) for each in mistakes]
