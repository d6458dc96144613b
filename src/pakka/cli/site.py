"""`pakka site`."""

from pathlib import Path
from typing import Annotated

import typer

from pakka.cli.language import system_language
from pakka.cli.streams import printable
from pakka.engine.words import say


def site(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER")],
) -> None:
    from pakka.server.site import write_site

    write_site(folder)
    print(say(system_language(), "serve.site_written", folder=printable(str(folder))))
