"""All of a table but its cards, as one reader is told it."""

from dataclasses import asdict

from pakka.service.setup import plan_of
from pakka.service.tables import seating
from pakka.service.tables.request import Request
from pakka.service.wire.table import ChatLine, SeatInfo, TableInfo, WatcherInfo


def table_info(request: Request) -> TableInfo:
    table, person, present = request
    member = table.member(person)
    return TableInfo(
        id=table.id,
        code=table.code,
        share=table.share,
        game=table.game.name,
        rules=asdict(table.rules),
        pace=table.pace,
        clock=table.clock,
        plan=plan_of(table.game, table.rules, table.pace, len(table.players())),
        status=table.status,
        seats=[_seat_info(request, number) for number in range(len(table.seats))],
        watchers=_watchers(request),
        seat=table.seat_of(person),
        member=member.id if member else None,
        removed=person in table.removed,
        host=table.acting_host(present),
        paused=table.pause is not None,
        paused_by=table.pause.by if table.pause else None,
        ended_early=table.ended,
        only_bots_left=table.only_bots_left,
        rematch=table.rematch,
        chat=[
            ChatLine(seq, said.member, name, said.text, said.reaction)
            for seq, name, said in table.chat
        ],
        practice=table.practice,
        assisted=table.assisted,
    )


def _seat_info(request: Request, number: int) -> SeatInfo:
    seat, holder = request.table.seats[number], request.table.holder(number)
    return SeatInfo(
        name=holder.name if holder else None,
        bot=seat.bot,
        member=seat.member,
        present=not request.is_away(number) if holder else seat.bot is not None,
        wins=seat.wins + (number in request.table.winners),
    )


def _watchers(request: Request) -> list[WatcherInfo]:
    players = request.table.players()
    return [
        WatcherInfo(
            member=each.id,
            name=each.name,
            present=each.person in request.present,
            claim=each.claim,
            may_decide=each.claim is not None and seating.may_decide(request, each.claim),
        )
        for each in request.table.members.values()
        if each not in players
    ]
