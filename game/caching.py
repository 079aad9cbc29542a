"""Caches for frozen records: for functions of those that are too large to hash, and for properties."""

from collections.abc import Callable
from functools import wraps
from inspect import unwrap
from typing import Any, Generic, ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")

MOST_RESULTS = 64


def cache_by_identity(function: Callable[P, T]) -> Callable[P, T]:
    """Keeps recent results, and reuses one when the arguments are the very same objects."""
    results: dict[tuple[int, ...], tuple[T, object]] = {}

    @wraps(function)
    def cached(*args: P.args, **kwargs: P.kwargs) -> T:
        if kwargs:
            return function(*args, **kwargs)
        if (known := results.get(key := tuple(map(id, args)))) is None:
            if len(results) >= MOST_RESULTS:
                results.clear()
            # Holding the arguments keeps their ids from passing to other objects.
            known = results[key] = function(*args, **kwargs), args
        return known[0]

    return cached


def cache_last_call(function: Callable[P, T]) -> Callable[P, T]:
    """A quicker `cache_by_identity`, which keeps one result. It suits a question about the present state.

    A bot, the match and the resolving of a command each check that command against one state. The function
    takes at most three arguments, by position, and any default is None.
    """
    work_out: Callable[..., Any] = function
    count, last = unwrap(function).__code__.co_argcount, (object(), None, None, None)

    @wraps(function)
    def cached(first: Any, second: Any = None, third: Any = None, /) -> Any:
        nonlocal last
        # One tuple holds the call and its result, so two threads cannot mix theirs.
        call: Any = last
        if call[0] is not first or call[1] is not second or call[2] is not third:
            arguments: Any = first, second, third
            last = call = (*arguments, work_out(*arguments[:count]))
        return call[3]

    return cast(Callable[P, T], cached)


class cached_property(Generic[T]):  # noqa: N801
    """As `functools.cached_property`, without the lock that makes it four times as slow in Python 3.11."""

    def __init__(self, function: Callable[[Any], T]):
        self._function, self.__doc__ = function, function.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return cast(T, self)
        # Asking for the instance's `__dict__` would slow the reading of all its attributes.
        object.__setattr__(instance, self._function.__name__, value := self._function(instance))
        return value
