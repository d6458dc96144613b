"""Whatever a release offers keeps working. Lines are added to surface.txt, and never taken out."""

import re
from pathlib import Path

from tests.promises.surface import surface

PROMISED = set((Path(__file__).parent / "surface.txt").read_text(encoding="utf-8").splitlines())
DOCS = Path(__file__).parents[2] / "docs"


def test_nothing_that_was_promised_is_gone():
    assert PROMISED - set(surface()) == set()


def test_nothing_becomes_public_by_accident():
    assert set(surface()) - PROMISED == set()


def test_the_manual_lists_every_command_flag_and_route():
    manual = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    pattern = r"^\$ (pakka \w+)$|^\$ .* (--[\w-]+)$|^([A-Z]+ \S+)$"
    found = (re.search(pattern, line) for line in PROMISED)
    assert {
        each[each.lastindex] for each in found if each and each[each.lastindex] not in manual
    } == set()
