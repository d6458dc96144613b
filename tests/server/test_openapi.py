"""Schemathesis makes requests from our own OpenAPI description, and none may crash the server."""

import subprocess
import sys

from tests.servers import Person

# A route that only ever answers 401 or 404 has not been tried, so those warnings fail the run.
SETTINGS = """
[parameters]
"path.id" = "{table}"
"path.share" = "{share}"

[warnings]
fail-on = ["missing_auth", "missing_test_data"]
"""


def test_schemathesis_finds_no_500(server, tmp_path):
    # A real token and a real table, so that requests get past 401 and 404. The routes that wait
    # for a change are tried only on a match that is over, where they answer at once.
    host = Person(server).create("rassi").start()
    host.does("end")
    lobby = Person(server, token=host.token).create("rassi")
    for table, only in (
        (host.table, ()),
        (lobby.table, ("--include-path-regex", "actions|join|moves")),
    ):
        settings = SETTINGS.format(table=table, share=host.info()["share"])
        (tmp_path / "schemathesis.toml").write_text(settings)
        command = [
            sys.executable,
            "-c",
            "from schemathesis.cli import schemathesis; schemathesis()",
        ]
        command += ["run", f"{server.url}openapi.json", "--checks", "not_a_server_error", *only]
        command += ["--header", f"Authorization: Bearer {host.token}", "--seed", "1"]
        command += ["--phases", "examples,coverage,fuzzing", "--max-examples", "15"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_browsers_own_routes_are_marked_private(server):
    paths = Person(server).ask("GET", "openapi.json")["paths"]
    for path, methods in paths.items():
        for operation in methods.values():
            assert ("private" in operation["tags"]) == path.startswith("/api/ui/"), path
