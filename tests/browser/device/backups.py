"""Backup files, read and changed with the standard library alone."""

import gzip
import json
from collections import defaultdict
from io import BytesIO
from zipfile import ZipFile


def items_of(backup: bytes) -> dict[str, list]:
    """By kind: "contents", "settings", "pad", "match", "day" or "puzzle"."""
    items, archive = defaultdict(list), ZipFile(BytesIO(backup))
    for name in archive.namelist():
        kind = name.removesuffix(".json.gz").partition("_")[0]
        items[kind].append(json.loads(gzip.decompress(archive.read(name))))
    return items


def backup_of(items: dict[str, object], **options) -> bytes:
    """From each item's name and content."""
    with BytesIO() as file:
        with ZipFile(file, "w", **options) as archive:
            for name, content in items.items():
                archive.writestr(f"{name}.json.gz", gzip.compress(json.dumps(content).encode()))
        return file.getvalue()


def with_flipped_bit(backup: bytes, kind: str) -> bytes:
    """In the middle of the first item of that kind."""
    item = next(e for e in ZipFile(BytesIO(backup)).infolist() if e.filename.startswith(kind))
    place = item.header_offset + len(item.FileHeader()) + item.compress_size // 2
    return backup[:place] + bytes([backup[place] ^ 1]) + backup[place + 1 :]
