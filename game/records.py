"""Frozen plain data. Each kind has a tag that names it in saves, whatever its class is called."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from operator import is_
from typing import Any, ParamSpec, TypeVar, dataclass_transform

T = TypeVar("T")
P = ParamSpec("P")

KINDS: dict[str, type] = {}
TAGS: dict[type, str] = {}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(tag: str) -> Callable[[type[T]], type[T]]:
    """Makes a frozen dataclass. Its tag and its field names are part of the save format."""

    def register(kind: type[T]) -> type[T]:
        if tag in KINDS:
            raise ValueError(f"two records are tagged {tag!r}")
        KINDS[tag], TAGS[kind] = kind, tag
        return dataclass(frozen=True)(kind)

    return register


def changed(old: T, **changes: Any) -> T:
    """As `dataclasses.replace`, in a quarter of the time: a game makes thousands of records."""
    new, values = object.__new__(type(old)), vars(old)
    names = type(old).__match_args__  # type: ignore[attr-defined]
    vars(new).update({name: values[name] for name in names}, **changes)
    if len(vars(new)) > len(names):
        raise TypeError(f"{type(old).__name__} has no field {changes.keys() - set(names)}")
    return new


def asked_again(question: Callable[P, T]) -> Callable[P, T]:
    """Keeps the last answer, for as long as the question is put about the very same frozen objects.

    A bot, the match and the resolving each ask of a command in turn, and a state is too large to hash.
    """
    last: tuple[tuple[object, ...], T] | None = None

    @wraps(question)
    def ask(*args: P.args, **kwargs: P.kwargs) -> T:
        nonlocal last
        if kwargs:
            return question(*args, **kwargs)
        if not (known := last) or len(known[0]) != len(args) or not all(map(is_, known[0], args)):
            known = last = args, question(*args)
        return known[1]

    return ask
