"""Schemathesis makes requests from our own OpenAPI description, and none may crash the server."""

import json
import subprocess
import sys

import pytest
from msgspec.json import schema_components

from pakka.server.guard import OPERATIONS
from tests.servers import Person

# A route that only ever answers 401 or 404 has not been tried, so those warnings fail the run.
SETTINGS = """
[parameters]
"path.id" = "{table}"

[warnings]
fail-on = ["missing_auth", "missing_test_data"]
"""


def description(server, host):
    """The served one, and with it the private operations, at the host's table."""
    document = Person(server).ask("GET", "openapi.json")
    assert not any(path.startswith("/api/ui") for path in document["paths"])
    types = [operation.body_type for operation in OPERATIONS.values()]
    bodies, parts = schema_components(types, ref_template="#/components/schemas/{name}")
    real = {"table_id": host.table} | {name: host.info()[name] for name in ("share", "code")}
    for part in parts.values():
        for name, value in real.items():
            part["properties"].get(name, {}).update(enum=[value])
    spare = Person(server, token=host.token).create().table  # or the other operations lose theirs
    parts["delete_match_body"]["properties"]["table_id"]["enum"] = [spare]
    document["components"]["schemas"] |= parts
    for name, body in zip(OPERATIONS, bodies, strict=True):
        request = {"content": {"application/json": {"schema": body}}, "required": True}
        replies = {"default": {"description": "any"}}
        document["paths"][f"/api/ui/{name}"] = {
            "post": {"requestBody": request, "responses": replies}
        }
    return document


@pytest.mark.extended
def test_schemathesis_finds_no_500(server, tmp_path):
    # A real token and a real table, so that requests get past 401 and 404. The routes that wait
    # for a change are tried only on a match that is over, where they answer at once.
    host = Person(server).create("rassi").start()
    host.does("end")
    lobby = Person(server, token=host.token).create("rassi")
    for person, only in ((host, ()), (lobby, ("--include-path-regex", "/act|/join$|/move"))):
        (tmp_path / "schemathesis.toml").write_text(SETTINGS.format(table=person.table))
        (tmp_path / "api.json").write_text(json.dumps(description(server, person)))
        command = [
            sys.executable,
            "-c",
            "from schemathesis.cli import schemathesis; schemathesis()",
        ]
        command += ["run", "api.json", "--url", server.url, "--checks", "not_a_server_error", *only]
        command += ["--header", f"Authorization: Bearer {host.token}", "--seed", "1"]
        command += ["--phases", "examples,coverage,fuzzing", "--max-examples", "15"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
