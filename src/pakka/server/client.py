"""Serving the built client."""

from pathlib import Path
from typing import Final

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from pakka.server.site import STATIC, built_files
from pakka.service.errors import NotFound

# Python's own table comes from the Windows registry, where .js is often text/plain.
MEDIA_TYPES: Final = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
def page(request: Request) -> Response:
    if not (STATIC / "index.html").exists():
        raise NotFound("client_not_built")
    return _file(request, STATIC / "index.html", "no-cache")


@router.get("/sw.js")
@router.get("/manifest.webmanifest")
@router.get("/licences.txt")
def beside_page(request: Request) -> Response:
    path = STATIC / request.url.path.rpartition("/")[2]
    if not path.exists():
        raise NotFound("client_not_built")
    return _file(request, path, "no-cache")


@router.get("/assets/{name:path}")
def asset(name: str, request: Request) -> Response:
    """Their paths carry a hash of their contents, so they never change."""
    if f"assets/{name}" in built_files():
        return _file(request, STATIC / "assets" / name, "public, max-age=31536000, immutable")
    raise NotFound("no_route")


def build() -> str:
    """It tells this client from any other, as the name of its first script has a hash of all."""
    return next((path.name for path in (STATIC / "assets").glob("main-*.js")), "")


def _file(request: Request, path: Path, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    packed = path.with_name(f"{path.name}.gz")
    use_packed = "gzip" in request.headers.get("accept-encoding", "") and packed.exists()
    if use_packed:
        headers["Content-Encoding"] = "gzip"
    media_type = MEDIA_TYPES.get(path.suffix)  # without one, it is guessed from the name
    return FileResponse(packed if use_packed else path, headers=headers, media_type=media_type)
