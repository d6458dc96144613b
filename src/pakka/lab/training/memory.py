"""The kernels' working memory.

It is kept in NumPy records. Numba passes a record or a part of one as a plain pointer, but counts
the references to an array at every call, which slows training down.
"""

from typing import Any, Final

import numpy as np
from numpy.typing import DTypeLike, NDArray

CACHE_LINE: Final = 64  # bytes; what starts on one is read with no vector load across two


def layout(**fields: DTypeLike) -> np.dtype[np.void]:
    """A record's type, in which every field starts on a cache line."""
    formats = [np.dtype(field) for field in fields.values()]
    sizes = [-(-each.itemsize // CACHE_LINE) * CACHE_LINE for each in formats]
    offsets = [sum(sizes[:number]) for number in range(len(sizes))]
    return np.dtype(
        {"names": list(fields), "formats": formats, "offsets": offsets, "itemsize": sum(sizes)}
    )


def aligned(kind: DTypeLike, *shape: int) -> NDArray[Any]:
    """Zeros that start on a cache line."""
    size = int(np.prod(shape)) * np.dtype(kind).itemsize
    spare = np.zeros(size + CACHE_LINE, np.uint8)
    start = -spare.ctypes.data % CACHE_LINE
    return spare[start : start + size].view(kind).reshape(shape)


def new_record(**fields: DTypeLike) -> Any:
    """Zeros, with each field as an attribute."""
    return aligned(layout(**fields), 1).view(np.recarray)[0]
