"""People who call the service directly, as a browser's worker would."""

from pakka.service import acting, playing


class Player:
    def __init__(self, service, table, token):
        self.service, self.table, self.token = service, table, token
        self.person = service.tokens.person(token)

    async def invite(self, name):
        seated = await playing.join(self.service, self.table, None, name)
        return Player(self.service, self.table, seated.token)

    async def start(self):
        await playing.start(self.service, self.table, self.person)
        return self

    async def state(self):
        return await playing.state(self.service, self.table, self.person)

    async def act(self, action):
        await acting.act(self.service, self.table, self.person, action)

    async def move(self, ply, move):
        return await playing.move(self.service, self.table, self.person, ply, move)

    async def in_turn(self):
        """The state, once it is this player's turn or the match is over."""
        state = await self.state()
        while state.status != "over" and not state.view.legal_moves:
            state = await playing.state_after(self.service, self.table, self.person, state.ply)
        return state

    async def play_out(self):
        while (state := await self.in_turn()).status != "over":
            await self.move(state.ply, state.view.legal_moves[0])
        return state


async def host(service, game, bots=None, token=None, **rules):
    """Aino, at a new lobby of her own."""
    created = await playing.open_table(
        service, token, name="Aino", game=game, rules=rules, bots=bots or {}, pace="instant"
    )
    return Player(service, created.table, created.token)


async def two_players(service):
    """The one in turn, and the other."""
    aino = await host(service, "rassi", players=2)
    both = [aino, await aino.invite("Eero")]
    await aino.start()
    return both if (await aino.state()).view.turn == 0 else both[::-1]
