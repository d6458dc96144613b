"""`pakka site` never overwrites what is not its own."""

import subprocess
from pathlib import Path

import pytest

from pakka.engine.errors import PakkaError
from pakka.server.site import write_site
from tests.commands import PAKKA
from tests.programs import find


def test_a_site_is_written_again_beside_the_hosts_own_files(tmp_path):
    (tmp_path / "CNAME").write_text("kortit.example")
    write_site(tmp_path)
    whole = (tmp_path / "sw.js").read_bytes()
    (tmp_path / "sw.js").write_text("an earlier release")
    write_site(tmp_path)
    assert (tmp_path / "sw.js").read_bytes() == whole
    assert (tmp_path / "CNAME").read_text() == "kortit.example"


@pytest.mark.parametrize("name", ["site", "site/index.html", "site/sw.js", "site/assets"])
def test_a_file_in_the_way_is_named_and_kept(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(PakkaError, match=f"{name} is not Pakka's"):
        write_site(tmp_path / "site")
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_the_command_refuses_in_one_line(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = subprocess.run([*PAKKA, "site", tmp_path], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.skipif(not find("actionlint"), reason="actionlint is not installed")
def test_the_pages_workflow_passes_actionlint():
    workflow = Path(__file__).parents[2] / ".github/workflows/pages.yml"
    subprocess.run([find("actionlint"), workflow], check=True)
