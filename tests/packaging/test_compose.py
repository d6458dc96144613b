"""The compose file, as far as it can be checked without a Docker engine."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.programs import find
from tests.servers import Person, Server

pytestmark = pytest.mark.skipif(not find("docker-compose"), reason="it is not installed")


def config(**variables):
    command = [find("docker-compose"), "--env-file=/dev/null", "config", "--format=json"]
    root = Path(__file__).parents[2]
    return subprocess.run(command, cwd=root, env=variables, capture_output=True, text=True)


def test_the_domain_is_the_only_setting_and_must_be_given(tmp_path):
    assert "Write DOMAIN=" in config().stderr
    services = json.loads(config(DOMAIN="kortit.example").stdout)["services"]
    assert "ports" not in services["pakka"]
    assert services["caddy"]["environment"] == {"DOMAIN": "kortit.example"}
    command, *flags = services["pakka"]["command"]
    assert command == "serve"
    flags.remove("--host=0.0.0.0")
    with Server(tmp_path / "pakka.db", *flags) as server:
        assert Person(server).call("setup")["public_url"] == "https://kortit.example/"
