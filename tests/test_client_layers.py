"""A folder of the client imports only from the rows below it in the architecture page."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "client/src"


def rows_by_folder():
    page = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## The client")[2]
    rows = page.split("```")[1].splitlines()[1:]
    return {name: place for place, row in enumerate(rows) for name in row.split("#")[0].split()}


def test_every_folder_has_its_row_and_imports_only_from_lower_ones():
    rows = rows_by_folder()
    assert set(rows) == {file.relative_to(SOURCE).parts[0] for file in SOURCE.glob("*/**/*.ts*")}
    upward = []
    for file in SOURCE.glob("*/**/*.ts*"):
        own = file.relative_to(SOURCE).parts[0]
        for path in re.findall(r'(?:from |import ?\(?)"(\.\.[^"]*)"', file.read_text("utf-8")):
            other = (file.parent / path).resolve().relative_to(SOURCE.resolve()).parts[0]
            if other != own and other in rows and rows[other] <= rows[own]:
                upward.append(f"{file.relative_to(SOURCE)} imports {path}")
    assert upward == []
