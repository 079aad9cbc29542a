"""Frozen plain data. Each kind has a tag that names it in saves, whatever its class is called."""

import gc
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar, dataclass_transform

T = TypeVar("T")
P = ParamSpec("P")

ANSWERS = 64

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


@cache
def field_names(kind: Any) -> tuple[str, ...]:
    """The names of all the fields of a dataclass, in order."""
    return tuple(each.name for each in fields(kind))


def changed(old: T, **changes: Any) -> T:
    """As `dataclasses.replace`, in a quarter of the time: a game makes thousands of records."""
    kind: type = type(old)
    new: T = object.__new__(kind)
    values, names = vars(old), field_names(kind)
    vars(new).update({name: values[name] for name in names}, **changes)
    if len(vars(new)) > len(names):
        raise TypeError(f"{type(old).__name__} has no field {changes.keys() - set(names)}")
    return new


def asked_again(question: Callable[P, T]) -> Callable[P, T]:
    """Keeps recent answers, for as long as the question is put about the very same frozen objects.

    A bot, the match and the resolving each ask of a command in turn, and a state is too large to hash.
    """
    answers: dict[tuple[int, ...], tuple[T, object]] = {}

    @wraps(question)
    def ask(*args: P.args, **kwargs: P.kwargs) -> T:
        if kwargs:
            return question(*args, **kwargs)
        if (known := answers.get(key := tuple(map(id, args)))) is None:
            if len(answers) >= ANSWERS:
                answers.clear()
            # Holding the arguments keeps their ids from passing to other objects.
            known = answers[key] = question(*args, **kwargs), args
        return known[0]

    return ask


def collect_seldom() -> None:
    """Frozen data makes no cycles, so looking for them at Python's usual rate only costs time and frames."""
    gc.set_threshold(50_000)
