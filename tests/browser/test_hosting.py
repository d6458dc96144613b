"""The ways that friends reach a server: plain HTTP on a LAN, and nginx or Caddy with TLS."""

import os
import re
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
import trustme
from playwright.sync_api import expect

from tests.browser.browsers import LAN_HOSTS, LOST_LINK, WINDOW
from tests.browser.table.player import play_together
from tests.browser.visitors import visit
from tests.programs import find
from tests.servers import Server, eventually, free_port, listens

HOST = LAN_HOSTS[0]
ROOT = Path(__file__).parents[2]
MANUAL = ROOT / "docs/hosting.md"


def invite_and_play(browsers, url, **options):
    """A short match of two, one of whom comes by the link that the other copies."""
    host = visit(browsers, url, WINDOW, **options)
    invite = host.open_table("rassi", "Aino")
    assert invite.startswith(f"{url}#/t/")
    expect(host.page.locator(".qr path")).to_have_attribute("d", re.compile("^M0 0h7"))
    expect(host.page.get_by_text("--lan")).to_be_hidden()
    host.button("invite.copy").click()
    expect(host.button("invite.copied")).to_be_visible()
    guest = visit(browsers, invite, WINDOW, **options).sit("Eino")
    host.set_rules(players=2, limit=10)
    host.button("start.deal").click()
    play_together(host.player, guest.player)
    return host


def test_n1_all_works_on_plain_http(browsers, server):
    page = invite_and_play(browsers, f"http://{HOST}:{server.port}/").page
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]


def site_from_the_manual(folder, port, upstream):
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    certificate = trustme.CA().issue_cert(HOST)
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/example.org": str(folder),
        "example.org": HOST,
        "127.0.0.1:7255": f"127.0.0.1:{upstream}",
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    return site


def nginx(folder, port, upstream):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    site = site_from_the_manual(folder, port, upstream)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site} }}"
    )
    command = [find("nginx"), "-p", folder, "-e", "stderr", "-c", folder / "nginx.conf"]
    return proxy(command, folder, port)


@contextmanager
def proxy(command, folder, port, **variables):
    """What it logs goes to the file `log`."""
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, stderr=log, env=os.environ | variables) as process,
    ):
        try:
            eventually(lambda: listens(port))
            yield
        finally:
            process.terminate()


def status_of(url):
    """By way of 127.0.0.1, as only the browser is told where our host name leads."""
    unchecked = ssl.create_default_context()
    unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
    with httpx.Client(verify=unchecked, trust_env=False) as client, suppress(httpx.ConnectError):
        direct = url.replace(HOST, "127.0.0.1")
        return client.get(
            direct, headers={"Host": HOST}, extensions={"sni_hostname": HOST}
        ).status_code
    return None


def play_and_fail(browsers, server, url, folder):
    """A match, and then a request while Pakka is down, which the proxy must not log."""
    eventually(lambda: status_of(f"{url}healthz") == 200)
    invite_and_play(browsers, url, ignore_https_errors=True)
    assert browsers.faults() == []
    browsers.tolerate(LOST_LINK, "502")  # once the servers stop
    server.kill()
    assert status_of(f"{url}api/tables/{'7' * 32}") == 502
    assert "api/" not in (folder / "log").read_text()


@pytest.mark.extended
def test_n2_a_match_is_played_behind_nginx_as_the_manual_sets_it_up(browsers, tmp_path):
    port = free_port()
    url = f"https://{HOST}:{port}/kortit/"
    flags = ("--public-url", url, "--trusted-proxy", "127.0.0.1")
    with Server(tmp_path / "pakka.db", *flags) as server, nginx(tmp_path, port, server.port):
        play_and_fail(browsers, server, url, tmp_path)
    assert all(f"{port}/kortit/" in request for request in browsers.requests)
    assert any(request.startswith("wss://") for request in browsers.requests)


def caddy(folder, port, upstream):
    """The project's Caddyfile, with a certificate of its own making and nothing but loopback."""
    site = (ROOT / "Caddyfile").read_text(encoding="utf-8")
    for theirs, ours in {
        "\tlog {": "admin off\nskip_install_trust\nauto_https disable_redirects\nlog {",
        "\treverse_proxy": "tls internal\nbind 127.0.0.1\nreverse_proxy",
        "pakka:7255": f"127.0.0.1:{upstream}",
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    (folder / "Caddyfile").write_text(site, encoding="utf-8")
    command = [find("caddy"), "run", "--adapter", "caddyfile", "--config", folder / "Caddyfile"]
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return proxy(command, folder, port, DOMAIN=f"{HOST}:{port}", **homes)


@pytest.mark.extended
def test_a_match_is_played_through_caddy_over_https(browsers, tmp_path):
    port = free_port()
    url = f"https://{HOST}:{port}/"
    flags = ("--public-url", url, "--trusted-proxy", "0.0.0.0/0")
    with Server(tmp_path / "pakka.db", *flags) as server, caddy(tmp_path, port, server.port):
        play_and_fail(browsers, server, url, tmp_path)
    assert any(request.startswith("wss://") for request in browsers.requests)
