"""A duel's records on disk. No file is ever written over."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryFile, mkdtemp

from pakka.engine.errors import PakkaError
from pakka.engine.record.files import replace_file
from pakka.lab.arena.playing import NamedRecord


def prepare(folder: Path) -> None:
    """Find out before the duel whether its records can be kept."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unwritable(folder, error) from None
    if any(folder.glob("*-side-?.json")):
        raise PakkaError("folder_has_records", folder=str(folder))


def save(folder: Path, records: list[NamedRecord]) -> None:
    try:
        for record in records:
            replace_file(folder / f"{record.name}.json", record.text.encode())
    except OSError as error:
        raise _unwritable(folder, error) from None


def save_fault(folder: Path, record: NamedRecord) -> Path:
    """In `folder` if it can be written, and otherwise among the temporary files."""
    names = (folder / f"fault-{number}.json" for number in count(1))
    path = next(name for name in names if not name.exists())
    try:
        replace_file(path, record.text.encode())
    except OSError:
        path = Path(mkdtemp(prefix="pakka-")) / path.name
        replace_file(path, record.text.encode())
    return path


def _unwritable(folder: Path, error: OSError) -> PakkaError:
    return PakkaError("folder_unwritable", folder=str(folder), cause=error.strerror or str(error))
