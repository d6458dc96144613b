"""The `pakka` command in a process of its own."""

import os
import subprocess
import sys

PAKKA = (sys.executable, "-m", "pakka")
IN_ENGLISH = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}


def pakka(*arguments):
    command = [*PAKKA, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | IN_ENGLISH
    )
