"""All of a table but its cards, as one reader is told it."""

from dataclasses import asdict

from pakka.service.offers import offers
from pakka.service.setup import plan_of
from pakka.service.tables.assistance import awaited_by_undo
from pakka.service.tables.claims import claim_state
from pakka.service.tables.context import Context
from pakka.service.wire.table import ClaimInfo, Offers, SeatInfo, TableInfo, UndoInfo, WatcherInfo


def table_info(context: Context, looking: int | None = None) -> TableInfo:
    table, offered = context.table, offers(context)
    settings, roster, play = table.settings, table.roster, table.play
    member, is_member = roster.member(context.person), context.member is not None
    request, awaited = play.undo_request, [each.id for each in awaited_by_undo(table)]
    return TableInfo(
        id=table.id,
        code=table.code if is_member else None,
        share=table.share,
        game=settings.game.name,
        rules=asdict(settings.rules),
        pace=table.pace,
        clock=settings.turn_seconds,
        allows_help=settings.allows_help,
        plan=plan_of(settings.game, settings.rules, table.pace, len(roster.players())),
        status=play.status,
        seats=[_seat_info(context, number) for number in range(len(roster.seats))],
        watchers=_watchers(context),
        left=[
            WatcherInfo(each.id, each.name, present=False, displaced=False)
            for each in roster.recently_left()
            if each.id in offered.remove
        ],
        claims=_claims(context, offered),
        offers=offered,
        one_device=roster.one_device and is_member,
        seat=context.shown_seat(looking),
        member=member.id if member else None,
        removed=context.person in roster.removed,
        closed=table.is_closed,
        stays_practice=table.stays_practice,
        host=roster.host,
        acting_host=context.acting_host,
        paused=play.pause is not None,
        paused_by=play.pause.by if play.pause else None,
        gathering=table.is_gathering,
        undo_request=UndoInfo(request.member, awaited) if request else None,
        stalled=context.is_stalled,
        ended_early=play.ended,
        only_bots_left=table.only_bots_left,
        has_rematch=table.rematch is not None,
        rematch=table.rematch if is_member else None,
        chat=list(table.chat.lines) if is_member else [],
        chat_removed=table.chat.removed,
        assisted=table.assisted,
    )


def _seat_info(context: Context, number: int) -> SeatInfo:
    seat, holder = context.roster.seats[number], context.roster.holder(number)
    return SeatInfo(
        name=holder.name if holder else None,
        bot=seat.bot,
        member=seat.member,
        arrival=context.roster.players().index(holder) if holder else None,
        present=not context.is_away(number) if holder else seat.bot is not None,
        wins=seat.wins + (number in context.table.play.winners),
    )


def _watchers(context: Context) -> list[WatcherInfo]:
    former = context.roster.former
    return [
        WatcherInfo(
            member=each.id,
            name=each.name,
            present=each.person in context.present,
            displaced=each.person in former and former[each.person].may_return,
        )
        for each in context.roster.watchers()
    ]


def _claims(context: Context, offered: Offers) -> list[ClaimInfo]:
    return [
        ClaimInfo(each.id, each.name or None, each.claim.seat, claim_state(context, each.claim))
        for each in context.roster.members.values()
        if each.claim and (each.person == context.person or each.id in offered.refuse)
    ]
