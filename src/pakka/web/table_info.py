"""All of a table but its cards, as one reader is told it."""

from dataclasses import asdict
from typing import Any

from pakka.games import Game
from pakka.games.options import Rules
from pakka.tables import pacing, seating
from pakka.tables.asking import Asking
from pakka.tables.terms import Pace
from pakka.web.wire.ui import ChatLine, Plan, SeatInfo, TableInfo, WatcherInfo


def plan(game: Game[Any, Any], rules: Rules, pace: Pace, people: int) -> Plan:
    return Plan(game.seats(rules), game.sides(rules), pacing.minutes(game, rules, pace, people))


def table_info(asking: Asking) -> TableInfo:
    table, person, present = asking
    member = table.member(person)
    return TableInfo(
        id=table.id,
        code=table.code,
        share=table.share,
        game=table.game.name,
        rules=asdict(table.rules),
        pace=table.pace,
        clock=table.clock,
        plan=plan(table.game, table.rules, table.pace, len(table.players())),
        status=table.status,
        seats=[_seat_info(asking, number) for number in range(len(table.seats))],
        watchers=_watchers(asking),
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


def _seat_info(asking: Asking, number: int) -> SeatInfo:
    seat, holder = asking.table.seats[number], asking.table.holder(number)
    return SeatInfo(
        name=holder.name if holder else None,
        bot=seat.bot,
        member=seat.member,
        present=not asking.is_away(number) if holder else seat.bot is not None,
        wins=seat.wins + (number in asking.table.winners),
    )


def _watchers(asking: Asking) -> list[WatcherInfo]:
    players = asking.table.players()
    return [
        WatcherInfo(
            member=each.id,
            name=each.name,
            present=each.person in asking.present,
            claim=each.claim,
            may_decide=each.claim is not None and seating.may_decide(asking, each.claim),
        )
        for each in asking.table.members.values()
        if each not in players
    ]
