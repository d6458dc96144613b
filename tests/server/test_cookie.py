"""The cookie that brings back a token which the browser has erased, and does nothing else."""

from tests.servers import Person


def test_the_cookie_restores_the_token_and_identifies_nobody_by_itself(server):
    aino, erased = Person(server).create(), Person(server)
    kept = aino.request("token/keep").headers["set-cookie"]
    cookie, *attributes = kept.split("; ")
    assert {"HttpOnly", "SameSite=strict"} <= set(attributes)

    def restored(cookie):
        return erased.request("token/restore", {"Cookie": cookie}).json()

    assert restored(cookie) == {"token": aino.token}
    assert restored(cookie[:-1]) is restored("") is None
    assert erased.send("GET", "api/tables", headers={"Cookie": cookie}).status_code == 401
    assert erased.request("token/keep").status_code == 401
