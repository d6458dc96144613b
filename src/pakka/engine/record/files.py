"""Records on disk."""

import errno
import os
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final

from pakka.engine.errors import PakkaError
from pakka.engine.record.model import MAX_BYTES, Record
from pakka.engine.record.reading import read

_CAUSES: Final = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.EISDIR: "folder",
    errno.ENOSPC: "full",
}


def read_file(path: Path) -> Record:
    """Reads no more of the file than it takes to know that it is too large."""
    try:
        with path.open("rb") as file:
            return read(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise file_error(error, path) from None


def replace_file(path: Path, content: bytes) -> None:
    """Write beside `path` and rename over it, so that it is whole whenever the power goes."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".pakka-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # a new file, or a disk without modes
                shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            _sync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where that stops at the disk's own cache
        import fcntl

        with suppress(OSError):  # a network's or a memory stick's file system lacks it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def file_error(error: OSError, path: Path) -> PakkaError:
    cause = _CAUSES.get(error.errno or 0, "other")
    return PakkaError(f"file_{cause}", path=str(path), reason=error.strerror or str(error))
