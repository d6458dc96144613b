"""The built client as files: which there are, and writing them out for a static host."""

from pathlib import Path
from typing import Final

from pakka.engine.errors import PakkaError
from pakka.engine.record.files import file_error, replace_file
from pakka.service.setup import Hosting, setup
from pakka.service.wire import to_json

STATIC: Final = Path(__file__).parent / "static"

# A page can state this for itself. Only a header can add `frame-ancestors`.
POLICY: Final = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)
# The client knows by this element that it has no server.
SETUP_TAG: Final = '<script type="application/json" id="setup">'
# These name the other files, so a host that serves the folder meanwhile must get them last.
WRITTEN_LAST: Final = ("index.html", "sw.js")


def built_files() -> list[str]:
    """Their addresses. Most have a compressed twin as well, which is not listed."""
    files = (path for path in STATIC.rglob("*") if path.is_file() and path.suffix != ".gz")
    return [path.relative_to(STATIC).as_posix() for path in files]


def write_site(folder: Path) -> None:
    """Over an earlier site it deletes nothing, as a page that is open may still need its files."""
    names = built_files()
    if "index.html" not in names:
        raise PakkaError("client_not_built")
    try:
        _check_target(folder, names)
        for name in [*(each for each in names if each not in WRITTEN_LAST), *WRITTEN_LAST]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            content = _page() if name == "index.html" else (STATIC / name).read_bytes()
            replace_file(folder / name, content)
    except OSError as error:
        raise file_error(error, folder) from None


def _check_target(folder: Path, names: list[str]) -> None:
    """Nothing of the user's own is overwritten."""
    for path in (folder, folder / "assets"):
        if path.exists() and not path.is_dir():
            raise PakkaError("site_in_the_way", path=str(path))
    page = folder / "index.html"
    if page.is_file() and SETUP_TAG.encode() in page.read_bytes():
        return
    for name in names:
        path = folder / name
        if path.exists() and path.read_bytes() != (STATIC / name).read_bytes():
            raise PakkaError("site_in_the_way", path=str(path))


def _page() -> bytes:
    charset = '<meta charset="utf-8">'
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    defaults = to_json(setup(Hosting())).decode().replace("<", r"\u003c")
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    return page.replace(charset, f"{charset}{policy}{SETUP_TAG}{defaults}</script>").encode()
