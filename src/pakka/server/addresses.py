"""Where the server listens, and the addresses at which people reach it."""

import errno
import os
import re
import socket
from ipaddress import IPv4Address, ip_address
from typing import Final
from urllib.parse import urlsplit

import idna
import ifaddr

from pakka.engine.errors import PakkaError, quoted

LOOPBACK: Final = "127.0.0.1"
EVERY_INTERFACE: Final = "0.0.0.0"
BACKLOG: Final = 2048

# Adapters that lead to this machine's own containers, guests and tunnels, and not to a phone.
VIRTUAL: Final = re.compile("docker|br-|veth|virbr|vmnet|vbox|tun|utun|hyper-v|virtualbox|vmware")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise PakkaError("cannot_resolve", host=quoted(host)) from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PakkaError("port_in_use", port=port) from None
        cause = os.strerror(error.errno or 0)
        raise PakkaError("cannot_listen", host=host, port=port, cause=cause) from None


def urls(listener: socket.socket, *, announce: bool) -> tuple[str, list[str]]:
    """The address for this machine's own browser, and those for guests on its network."""
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if address.is_unspecified:
        own = LOOPBACK if address.version == 4 else "::1"
        guests = lan_addresses() if address.version == 4 else []
        return _url(own, port), [_url(each, port) for each in guests]
    return _url(host, port), [_url(host, port)] if announce or not address.is_loopback else []


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a home network first."""
    found = [
        (bool(VIRTUAL.match(adapter.nice_name.lower())), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [(v, ip) for v, ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda pair: (pair[0], not pair[1].is_private, pair[1].packed[0] != 192))
    return [str(ip) for _, ip in usable]


def own_names(host: str) -> set[str]:
    """The names by which this machine is known on its network."""
    name = socket.gethostname().lower()
    return {host.lower(), name, f"{name.partition('.')[0]}.local"}


def as_sent(name: str) -> str:
    """A host name as browsers send it, which for `mökki.example` is `xn--mkki-5qa.example`."""
    try:
        return name.lower() if name.isascii() else idna.encode(name, uts46=True).decode()
    except idna.IDNAError:
        raise PakkaError("cannot_resolve", host=quoted(name)) from None


def checked_url(text: str) -> str:
    """A host's `--public-url`, ending in a slash."""
    try:
        parts = urlsplit(text)
        default_port = parts.port == {"http": 80, "https": 443}.get(parts.scheme, -1)
    except ValueError:
        raise PakkaError("bad_public_url", text=quoted(text)) from None
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise PakkaError("bad_public_url", text=quoted(text))
    # Browsers leave a default port out of an origin.
    place = parts.netloc.rpartition(":")[0] if default_port else parts.netloc
    return f"{parts.scheme}://{place.lower()}{parts.path.rstrip('/')}/"
