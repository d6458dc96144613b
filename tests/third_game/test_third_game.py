"""A game is one folder: put `putki/` among a copy of Pakka's games, and edit nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pakka

HERE = Path(__file__).parent


@pytest.mark.slow
def test_a_folder_of_rules_plays_everywhere(tmp_path):
    package = shutil.copytree(
        Path(pakka.__file__).parent, tmp_path / "pakka", ignore=shutil.ignore_patterns("static")
    )
    shutil.copytree(HERE / "putki", package / "games/putki")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        HERE / "with_putki.py",
    ]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
