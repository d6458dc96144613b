"""Reading stops at the limit, and saving never leaves half a file."""

import errno
import os
import stat
import tracemalloc

import pytest

from pakka.engine.errors import PakkaError
from pakka.engine.record.files import read_file, replace_file
from pakka.engine.record.model import MAX_BYTES


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    path = tmp_path / "film.json"
    with path.open("wb") as file:
        file.truncate(50 * MAX_BYTES)
    tracemalloc.start()
    try:
        with pytest.raises(PakkaError, match="too large"):
            read_file(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2 * MAX_BYTES


@pytest.mark.parametrize(("name", "words"), [("none.json", "no such file"), (".", "is a folder")])
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, name, words):
    with pytest.raises(PakkaError, match=words) as refused:
        read_file(tmp_path / name)
    assert str(tmp_path) in str(refused.value)


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
def test_a_save_that_fails_leaves_the_old_file_and_no_other(tmp_path, monkeypatch, failure):
    def fail(_descriptor):
        raise failure

    path = tmp_path / "match.json"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        replace_file(path, b"new")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"match.json": b"old"}


def test_a_save_keeps_a_link_and_a_private_mode(tmp_path):
    path, link = tmp_path / "match.json", tmp_path / "link.json"
    path.touch(mode=0o600)
    link.symlink_to(path)
    replace_file(link, b"new")
    assert link.is_symlink()
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", 0o600)
