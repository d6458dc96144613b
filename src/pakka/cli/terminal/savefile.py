"""The file that a match is kept in. It writes over nothing but that match's own last save."""

from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from pakka.engine.errors import PakkaError
from pakka.engine.record import Record, write
from pakka.engine.record.files import file_error, replace_file
from pakka.engine.words import say


class SaveFile:
    def __init__(self, chosen: Path | None, resumed: Path | None) -> None:
        self.path = resumed or chosen or data_folder()
        self._chosen = chosen
        self._resumed = resumed
        self._content = b""  # what the file held when we last looked

    def begin(self, record: Record) -> None:
        """Save once before play, so that a place that cannot be written is found at once."""
        path = self._chosen or self._resumed
        try:
            if path is None:
                self._create_in_data_folder(record.game)
            else:
                self._use_file(path)
            self._write(record)
        except OSError as error:
            raise CannotSave(file_error(error, path or data_folder())) from None

    def save(self, record: Record) -> None:
        """If the file has been changed by another or cannot be written, move to a new one."""
        try:
            if self.path.exists() and self.path.read_bytes() != self._content:
                raise FileExistsError
            self._write(record)
        except OSError:
            self._chosen = self._resumed = None
            self.begin(record)

    def _use_file(self, path: Path) -> None:
        """Refuse a file that holds anything but the match that is being resumed."""
        self.path = path
        if not path.exists():
            return
        resumed = self._resumed is not None and path.samefile(self._resumed)
        if not path.is_file():
            raise PakkaError("save_not_a_file", path=str(path))
        if not resumed and path.stat().st_size:
            raise PakkaError("save_exists", path=str(path))
        with path.open("r+b") as file:  # fails on a read-only file, which a rename would replace
            self._content = file.read()

    def _create_in_data_folder(self, game: str) -> None:
        folder, name = data_folder(), f"{game}-{datetime.now():%Y-%m-%d-%H%M}"
        folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            path = folder / (f"{name}-{number}.json" if number > 1 else f"{name}.json")
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                continue
            self.path = path
            return

    def _write(self, record: Record) -> None:
        content = f"{write(record)}\n".encode()
        replace_file(self.path, content)
        self._content = content


class CannotSave(PakkaError):
    def __init__(self, cause: PakkaError) -> None:
        super().__init__("cannot_save")
        self._cause = cause

    def message(self, language: str) -> str:
        return say(language, "error.cannot_save", cause=self._cause.message(language))


def data_folder() -> Path:
    return user_data_path("pakka", appauthor=False) / "matches"
