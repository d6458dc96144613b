"""What SQLite and PostgreSQL do differently."""

from collections.abc import Iterator
from threading import Event
from typing import Protocol

from sqlalchemy import Connection, Engine


class Backend(Protocol):
    engine: Engine
    name: str  # for messages, so without a password

    def prepare(self) -> None:
        """Settings that are stored in the database, made once we know that it is ours."""

    def keep_copy(self, version: int) -> None:
        """Before a migration from `version`, keep a way back, where that is ours to do."""

    def prepare_to_serve(self) -> None:
        """Check what a server needs beyond that."""

    def require_durable(self) -> None:
        """Raise if a commit would now succeed, and yet be gone at the next start."""

    def rewrite_files(self) -> None:
        """Leave no copy of an erased row in the unused parts of pages, where that is ours to do."""

    def erase_deleted(self, seconds: float) -> bool:
        """Clear deleted rows out of the files, waiting so long for readers. Gives if it could."""

    def interrupt(self) -> None:
        """Make the calls that hang in other threads fail."""

    def lock(self, connection: Connection) -> None:
        """Make other processes that call this wait until this transaction ends."""

    def snapshot(self, connection: Connection) -> None:
        """Make the reads that follow see one moment."""

    def announce(self, connection: Connection, body: str) -> None:
        """Tell every process, if and when this transaction commits."""

    def listen(self, stop: Event) -> Iterator[str | None]:
        """Announcements until `stop`. None, which always comes first, means some were missed."""
