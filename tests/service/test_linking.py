"""Personal links join one person's browsers into one identity."""

import pytest

from pakka.engine.errors import PakkaError
from pakka.service import history, linking, playing
from pakka.service.limits import JOINED_TOKENS
from pakka.service.tables import actions as a
from tests.service.players import Player, host

pytestmark = pytest.mark.anyio


async def relation(service, caller, token):
    return (await linking.check_link(service, caller, token)).relation


async def tables(player):
    return {each.table for each in await history.own_tables(player.service, player.person)}


async def test_links_from_a_to_b_and_from_b_to_c_give_all_three_every_match_past_and_future(
    service,
):
    first, second, third = [await host(service, "rassi") for _ in range(3)]
    assert await relation(service, second.person, first.token) == "apart"
    await linking.join_identities(service, second.person, first.token)
    await linking.join_identities(service, third.person, second.token)
    later = await host(service, "rassi", token=first.token)
    everything = {first.table, second.table, third.table, later.table}
    assert [await tables(each) for each in (first, second, third)] == [everything] * 3
    assert await relation(service, third.person, first.token) == "same"


async def test_a_joined_browser_has_the_seat_at_a_table_and_at_its_rematch(service):
    phone = await host(service, "rassi")
    tablet = Player(service, phone.table, service.tokens.issue())
    assert await relation(service, tablet.person, phone.token) == "new"
    await linking.join_identities(service, tablet.person, phone.token)
    assert (await playing.join(service, tablet.table, tablet.token, "Aino")).seat == 0
    await tablet.start()
    await tablet.act(a.End())
    await tablet.act(a.Rematch())
    code = (await service.current_table(phone.table)).code
    tablet.table = await playing.find_by_code(service, code)
    assert (tablet.table != phone.table, (await tablet.state()).seat) == (True, 0)


async def test_two_who_have_seats_at_one_table_cannot_be_joined_even_by_way_of_a_third(service):
    aino, third = await host(service, "rassi"), await host(service, "rassi")
    eero = await aino.invite("Eero")
    await linking.join_identities(service, third.person, aino.token)
    for caller in (aino, third):
        with pytest.raises(PakkaError, match="seats at the same table"):
            await linking.join_identities(service, caller.person, eero.token)
    assert await tables(eero) == {aino.table}


async def test_a_bad_link_and_too_many_browsers_are_refused(service):
    aino = await host(service, "rassi")
    with pytest.raises(PakkaError, match="cut short"):
        await linking.check_link(service, aino.person, aino.token[:-1])
    for _ in range(JOINED_TOKENS - 1):
        await linking.join_identities(service, aino.person, service.tokens.issue())
    with pytest.raises(PakkaError, match=f"at most {JOINED_TOKENS}"):
        await linking.join_identities(service, aino.person, service.tokens.issue())


async def browser_that_asks(service, table, seat, name=None):
    browser = Player(service, table, service.tokens.issue())
    await browser.act(a.Claim(seat, name))
    return browser


@pytest.mark.parametrize("answer", [linking.join_identities, linking.withdraw_claims])
async def test_opening_ones_link_withdraws_the_request_for_ones_seat(service, answer):
    aino = await (await host(service, "rassi")).start()
    tablet = await browser_that_asks(service, aino.table, 0)
    await answer(service, tablet.person, aino.token)
    assert len((await service.current_table(aino.table)).roster.members) == 1


async def test_requests_from_before_joining_do_not_give_one_person_two_seats(service):
    aino = await (await host(service, "rassi")).start()
    phone, tablet = [await browser_that_asks(service, aino.table, n, "Eero") for n in (1, 2)]
    await linking.join_identities(service, tablet.person, phone.token)
    for member in (1, 2):
        await aino.act(a.Decide(member, approve=True))
    assert [seat.name for seat in (await aino.state()).seats] == ["Aino", "Eero", None, None]


async def test_signing_out_ends_every_other_token_and_keeps_the_matches(service):
    phone, tablet = await host(service, "rassi"), await host(service, "rassi")
    await linking.join_identities(service, tablet.person, phone.token)
    heir = Player(service, phone.table, service.tokens.issue())
    for caller in (tablet, heir):  # the second time, as after a lost reply
        await linking.sign_out_others(service, caller.person, heir.token)
    assert await tables(heir) == {phone.table, tablet.table}
    assert (await heir.state()).seat == 0
    for old in (phone, tablet):
        with pytest.raises(PakkaError, match="signed out from another"):
            service.tokens.person(old.token)
        with pytest.raises(PakkaError, match="no longer works"):
            await linking.check_link(service, None, old.token)
        # As on a process that has not yet heard of it.
        with pytest.raises(PakkaError, match="signed out from another"):
            await linking.sign_out_others(service, old.person, service.tokens.issue())


async def test_lending_a_phone_leaves_its_owners_request_for_a_bots_seat(service):
    aino = await (await host(service, "rassi")).start()
    lender = await browser_that_asks(service, aino.table, 1, "Eero")
    await linking.withdraw_claims(service, lender.person, aino.token)
    await aino.act(a.Decide(1, approve=True))
    assert (await lender.state()).seat == 1
