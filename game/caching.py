"""Caches for frozen records: for functions of those that are too large to hash, and for properties."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")

MOST_RESULTS = 64


def cache_by_identity(function: Callable[P, T]) -> Callable[P, T]:
    """Keeps recent results, and reuses one when the arguments are the very same objects.

    A bot, the match and the resolving of a command each check that command against one state.
    """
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


class cached_property(Generic[T]):  # noqa: N801
    """As `functools.cached_property`, without the lock that makes it four times as slow in Python 3.11."""

    def __init__(self, function: Callable[[Any], T]):
        self._function, self.__doc__ = function, function.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return cast(T, self)
        value = instance.__dict__[self._function.__name__] = self._function(instance)
        return value
