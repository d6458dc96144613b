"""The programs that the tests run besides Python. `python -m tests.programs` installs them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Where packages put programs that are not on the PATH.
FOLDERS = (
    "usr/sbin",
    "usr/lib/postgresql/*/bin",
    "usr/lib/*/webkit2gtk-*",
    "usr/lib*/webkitgtk-*",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Google Chrome.app/Contents/MacOS",
    "Applications/Firefox.app/Contents/MacOS",
)
# The best first. A whole browser draws its own toolbar for every context, which the shell does not.
NAMES = {
    "chromium": (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "Google Chrome",
    ),
    "firefox": ("firefox-esr", "firefox"),
}

# How each package manager installs.
MANAGERS = {
    "apt-get": "install -y --no-install-recommends",
    "dnf": "install -y",
    "pacman": "-S --needed --noconfirm",
    "brew": "install",
}
# The packages that bring each program, in the order of `MANAGERS`.
PACKAGES = {
    "chromium": ("chromium-headless-shell", "chromium", "chromium", ""),
    "caddy": ("caddy", "caddy", "caddy", "caddy"),
    "firefox": ("firefox-esr", "firefox", "firefox", "firefox"),
    "initdb": ("postgresql", "postgresql-server", "postgresql", "postgresql@17"),
    "nginx": ("nginx", "nginx", "nginx", "nginx"),
    "pgbouncer": ("pgbouncer", "pgbouncer", "pgbouncer", "pgbouncer"),
}
if sys.platform == "linux":
    PACKAGES["WebKitWebDriver"] = ("webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0", "")
    PACKAGES["xvfb-run"] = ("xvfb xauth", "xorg-x11-server-Xvfb", "xorg-server-xvfb", "")


def find(program: str) -> str | None:
    """The program's path. An environment variable such as `PAKKA_TEST_CHROMIUM` can name it."""
    if chosen := os.environ.get(f"PAKKA_TEST_{program.upper().replace('-', '_')}"):
        return shutil.which(chosen)
    folders = [str(folder) for pattern in FOLDERS for folder in Path("/").glob(pattern)]
    path = os.pathsep.join([os.environ.get("PATH", ""), *sorted(folders, reverse=True)])
    names = NAMES.get(program, (program,))
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def missing() -> list[str]:
    absent = [program for program in PACKAGES if not find(program)]
    if "chromium" in absent and _playwright_has_chromium():
        absent.remove("chromium")
    return absent


def _playwright_has_chromium() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _run(*command: str) -> None:
    print("+", *command, flush=True)
    subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)


def _install_packages(programs: list[str]) -> None:
    manager = next(filter(shutil.which, MANAGERS), None)
    if manager is None:
        return
    sudo = [] if manager == "brew" or os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        return
    if manager == "apt-get":
        _run(*sudo, manager, "update", "-qq")
    for program in programs:  # one at a time, so that an unknown package does not stop the rest
        if packages := PACKAGES[program][list(MANAGERS).index(manager)].split():
            _run(*sudo, manager, *MANAGERS[manager].split(), *packages)


def main() -> None:
    if absent := missing():
        _install_packages(absent)
    if "chromium" in missing():
        _run(sys.executable, "-m", "playwright", "install", "--with-deps", "chromium")
    if absent := missing():
        names = " and ".join(absent)
        sys.exit(f"The tests need {names}, which could not be installed. Install and try again.")


if __name__ == "__main__":
    main()
