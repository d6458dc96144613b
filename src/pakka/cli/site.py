"""`pakka site`."""

from pathlib import Path
from typing import Annotated

import typer

from pakka.cli.language import system_language
from pakka.cli.streams import printable
from pakka.engine.words import say


def site(
    folder: Annotated[Path, typer.Argument(help="A new folder, or one that this has written.")],
) -> None:
    """Write the app as static files, which install on a phone and play with no server."""
    from pakka.server.site import write_site

    write_site(folder)
    print(say(system_language(), "serve.site_written", folder=printable(str(folder))))
