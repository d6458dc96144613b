"""The first release's `hard` as a bot for the arena: `benchmarks.first_release:Hard`.

It runs in a process of its own, from that release's source in this clone's history.
"""

import atexit
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json

from pakka import View

COMMIT = "964366d"
# It reads a view a line, and writes a move a line. The fields that came later are ignored.
PLAYER = """
import sys
sys.path.insert(0, sys.argv[1])
import msgspec, pakka
assert pakka.__file__.startswith(sys.argv[1])
bot = pakka.bot("hard", seed=1)
kinds = {game: type(pakka.new_match(game).view(0)) for game in ("ristiklappi", "rassi")}
for line in sys.stdin:
    fields = msgspec.json.decode(line)
    print(bot.choose(msgspec.convert(fields, kinds[fields["game"]])), flush=True)
"""


@cache
def player() -> subprocess.Popen[bytes]:
    folder, command = TemporaryDirectory(), ["git", "archive", COMMIT, "src"]
    archive = subprocess.run(
        command, cwd=Path(__file__).parents[1], check=True, capture_output=True
    )
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder.name, filter="data")
    atexit.register(folder.cleanup)
    command = [sys.executable, "-c", PLAYER, str(Path(folder.name) / "src")]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)


class Hard:
    def __init__(self, seed: int) -> None:
        self._player = player()

    def choose(self, view: View) -> str:
        assert self._player.stdin
        assert self._player.stdout
        self._player.stdin.write(json.encode(view) + b"\n")
        return self._player.stdout.readline().decode().strip()
