"""How Pakka uses Numba."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any, Final, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

from pakka.bots.network import encoding, inputs

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never allocate, so they run without Numba's runtime, whose atomic reference counts would
# cost more than the rules. Nothing is cached on disk: that cache misses edits in other files.
OPTIONS: Final[dict[str, Any]] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": True,
    "no_cfunc_wrapper": True,
}


def compiled(function: Function) -> Function:
    """Compile on first use. The result releases the GIL, so threads can share the work."""
    return cast(Function, njit(nogil=True, **OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Let compiled code call a plain function, at no cost for the call."""
    register_jitable(forceinline=True, **OPTIONS)(function)
    return function


def inline_all(*modules: ModuleType) -> None:
    """The same for whole modules of the base install, which cannot import Numba themselves."""
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                inlined(function)


inline_all(encoding, inputs)
