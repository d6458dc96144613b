"""How Pakka uses Numba."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any, Final, TypeVar, cast

from numba import boolean, njit
from numba.extending import intrinsic, register_jitable

from pakka.bots.network import encoding, inputs

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing is cached on disk: that cache misses edits in other files.
OPTIONS: Final[dict[str, Any]] = {"error_model": "numpy", "fastmath": True}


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


@intrinsic
def trailing_zeros(_typing: object, word: Any) -> tuple[object, Callable[..., object]]:
    """For compiled code: how many of the lowest bits are zero, in one machine instruction."""

    def generate(context: Any, builder: Any, _signature: object, arguments: Any) -> object:
        return builder.cttz(arguments[0], context.get_constant(boolean, False))

    return word(word), generate


inline_all(encoding, inputs)
