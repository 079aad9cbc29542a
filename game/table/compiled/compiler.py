"""Compiles the loops once, and keeps the machine code in the user's cache folder."""

import hashlib
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from filelock import FileLock

F = TypeVar("F", bound=Callable[..., Any])


def _cache_folder() -> Path:
    """A folder for this version of the loops. numba misses a change in a callee that is in another file."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return (
        platformdirs.user_cache_path("bandolero", appauthor=False) / hashlib.sha256(sources).hexdigest()[:16]
    )


CACHE = numba.config.CACHE_DIR = str(_cache_folder())  # type: ignore[attr-defined]


def compiled(signature: str) -> Callable[[F], F]:
    """Compiles a function that Python calls, or loads it from the cache. Processes take turns at this."""

    def compile_function(function: F) -> F:
        with ExitStack() as stack:
            can_cache = False
            # A user with no cache folder that he can write in waits for the compiler at each launch.
            with suppress(OSError):
                can_cache = stack.enter_context(FileLock(Path(CACHE) / "lock")).is_locked
            return cast(F, numba.njit(signature, cache=can_cache, error_model="numpy")(function))

    return compile_function


def inner(function: F) -> F:
    """Marks a function that only compiled functions call. It is compiled as a part of them."""
    options = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(F, numba.njit(forceinline=True, **options)(function))  # type: ignore[call-overload]
