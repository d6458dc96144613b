"""The optional extras, and the one line that tells a user how to get a missing one."""

from importlib.util import find_spec
from typing import Final

from pakka.engine.errors import PakkaError

# Each extra's modules, with the package that brings each. The error names these packages rather
# than `pakka[extra]`, which would send pip to look for Pakka in an index where it is not.
EXTRAS: Final = {
    "cluster": {"distributed": "distributed"},
    "envs": {"gymnasium": "gymnasium", "pettingzoo": "pettingzoo", "pyspiel": "open_spiel"},
    "postgres": {"psycopg": '"psycopg[binary]"'},
    "train": {"numba": "numba"},
}


def require(extra: str, *modules: str) -> None:
    """Call before importing from an extra. Name `modules` if only some of it is needed."""
    packages = EXTRAS[extra]
    if missing := [packages[module] for module in modules or packages if not find_spec(module)]:
        raise PakkaError("missing_extra", extra=extra, packages=" ".join(missing))
