"""Reading the `.npz` file that training writes, without NumPy."""

import struct
from ast import literal_eval
from pathlib import Path
from typing import Final
from zipfile import ZipFile

FORMATS: Final = {"<f2": "e", "<f8": "d"}  # NumPy's name for a type of number, and `struct`'s


def read_array(file: Path, name: str) -> tuple[float, ...]:
    """The numbers of one array in `file`, row after row."""
    with ZipFile(file) as archive:
        content = archive.read(f"{name}.npy")
    # Ten bytes of magic number, version and length; a line that describes the array; its numbers.
    header, _, data = content[10:].partition(b"\n")
    code = FORMATS[literal_eval(header.decode())["descr"]]
    return struct.unpack(f"<{len(data) // struct.calcsize(code)}{code}", data)
