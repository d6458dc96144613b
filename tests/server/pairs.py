"""Two people at a table of their own, so that no bot moves while a test looks."""

from tests.servers import Person


def pair(server, **rules):
    host = Person(server, "Aino").create("rassi", rules={"players": 2, **rules})
    guest = host.invite("Eero")
    return host.start(), guest


def next_move(people):
    """Who is in turn, the ply, and their legal moves."""
    mover = people[people[0].state()["view"]["turn"]]
    state = mover.state()
    return mover, state["ply"], state["view"]["legal_moves"]


def play(people, moves=1):
    for _ in range(moves):
        mover, ply, legal = next_move(people)
        assert mover.move(ply, legal[0]).status_code == 200


def refusal(response):
    assert set(response.json()) == {"code", "params", "message"}
    return response.status_code, response.json()["code"]
