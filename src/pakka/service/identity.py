"""Tokens, table ids, short codes and seeds. None of them can be guessed."""

import hashlib
import hmac
import re
from random import Random, SystemRandom
from typing import Final

from pakka.service.errors import Unidentified

# No letters that look like digits (G, I, O, Q, Z), and no W, which Finns read as V.
CODE_LETTERS: Final = "ABCDEFHJKLMNPRSTUVXY"
CODE_LENGTH: Final = 8
ID: Final = re.compile("[0-9a-f]{32}")
_TOKEN: Final = re.compile("[0-9a-f]{64}")
SECURE_RANDOM: Final = SystemRandom()


def new_id(random: Random = SECURE_RANDOM) -> str:
    return random.randbytes(16).hex()


def new_seed(random: Random) -> int:
    return random.getrandbits(256)


def short_id(table_id: str) -> str:
    """For a log: enough to find the table in `pakka tables`, and too little to join it."""
    return f"{table_id[:8]}…"


def new_code(random: Random) -> str:
    return "".join(random.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def typed_code(text: str) -> str:
    """A code as it is stored, whatever case, spaces and dashes it was typed with."""
    return re.sub("[^A-Z]", "", text.upper())


class Tokens:
    """A token is 128 random bits and their signature, so issuing one stores nothing.

    The signature only keeps clients from choosing weak tokens of their own. The database holds
    a token's hash, which we call the person.
    """

    def __init__(self, secret: str) -> None:
        self._key = bytes.fromhex(secret)
        self.signed_out: set[str] = set()  # the people whose tokens no longer work

    def issue(self) -> str:
        return self.signed(new_id())

    def own_or_new(self, token: str | None) -> tuple[str, str]:
        """A token and its person, which are new for a caller who came without."""
        token = token or self.issue()
        return token, self.person(token)

    def person(self, token: str) -> str:
        if not (_TOKEN.fullmatch(token) and hmac.compare_digest(token, self.signed(token[:32]))):
            raise Unidentified("bad_token")
        return self.require_signed_in(hashlib.sha256(token.encode()).hexdigest())

    def require_signed_in(self, person: str) -> str:
        if person in self.signed_out:
            raise Unidentified("signed_out")
        return person

    def signed(self, nonce: str) -> str:
        return nonce + hashlib.blake2b(nonce.encode(), key=self._key, digest_size=16).hexdigest()
