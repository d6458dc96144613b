"""`pakka serve`."""

import os
import sys
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from threading import Thread
from typing import Annotated, Final

import typer

from pakka.cli.database import DatabaseFlag, opened_database
from pakka.cli.language import system_language
from pakka.cli.rule_flags import named_values
from pakka.engine.errors import PakkaError, quoted
from pakka.engine.words import say

PORT: Final = 7255  # PAKK on a phone's keys


def serve(
    host: Annotated[str | None, typer.Option(metavar="ADDRESS")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N")] = PORT,
    lan: Annotated[bool, typer.Option("--lan")] = False,
    db: DatabaseFlag = None,
    public_url: Annotated[str | None, typer.Option(metavar="URL")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
    password: Annotated[str | None, typer.Option(metavar="WORD")] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS"),
    ] = None,
    allow_host: Annotated[list[str] | None, typer.Option(metavar="NAME")] = None,
    limit: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE")] = None,
) -> None:
    from pakka.server import addresses
    from pakka.server.running import Server
    from pakka.server.settings import Settings, chosen_limits

    host = host or (addresses.EVERY_INTERFACE if lan else addresses.LOOPBACK)
    password = password or os.environ.get("PAKKA_PASSWORD") or None
    limits = chosen_limits(named_values(limit))
    proxies = tuple(map(_network, trusted_proxy or ()))
    public_url = public_url and addresses.checked_url(public_url)
    with addresses.listen(host, port) as listener, opened_database(db, create=True) as database:
        own, shared = addresses.urls(listener, announce=lan)
        shared = [public_url] if public_url else shared
        names = addresses.own_names(host) | {name.lower() for name in allow_host or ()}
        settings = Settings(next(iter(shared), None), frozenset(names), password, proxies, limits)
        database.prepare_to_serve()

        def on_ready() -> None:
            with suppress(OSError):  # it serves all the same, though nobody reads its output
                _print_banner(own, shared, database.backend.name, with_code=lan)
            if not no_browser:
                Thread(target=_open_browser, args=(own,), daemon=True).start()

        Server(database, settings, on_ready).serve_on(listener)


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise PakkaError("bad_proxy", text=quoted(text)) from None


def _print_banner(own: str, shared: list[str], database: str, *, with_code: bool) -> None:
    import segno

    language = system_language()
    print(say(language, "serve.ready", url=own))
    if shared:
        print(say(language, "serve.guests", urls="  ".join(shared)))
        if with_code:
            with suppress(UnicodeEncodeError):  # the address is there to be typed
                segno.make_qr(shared[0]).terminal(compact=True, border=2)
    else:
        print(say(language, "serve.no_network" if with_code else "serve.alone"))
    print(say(language, "serve.saved", database=database), flush=True)


def _open_browser(url: str) -> None:
    import webbrowser

    # Without a screen, `webbrowser` would start a text browser over our own output.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform != "linux" or any(os.environ.get(name) for name in screens):
        webbrowser.open(url)
