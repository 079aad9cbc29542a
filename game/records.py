"""Records: the frozen data that saves hold. A tag names each kind, whatever its class is called."""

import gc
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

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
    return tuple(each.name for each in fields(kind))


def changed(old: T, **changes: Any) -> T:
    """As `dataclasses.replace`, in a fifth of the time: a game makes thousands of records."""
    kind: type = type(old)
    # Unlike `|`, this gives a dictionary with keys of its own, from which attributes are read far sooner.
    values, count = {**old.__dict__}, len(field_names(kind))
    # Cached properties come after the fields. Unlike `pop`, this leaves no holes to slow the next copy.
    while len(values) > count:
        values.popitem()
    values |= changes
    if len(values) > count:
        raise TypeError(f"{kind.__name__} has no field {values.keys() - set(field_names(kind))}")
    new: T = object.__new__(kind)
    object.__setattr__(new, "__dict__", values)
    return new


def added(default: T) -> T:
    """Declares a field that saves of an earlier release lack. Such saves give it this default."""
    return field(default=default, metadata={"added": True})


def stored_text() -> str:
    """Declares a field in which release 0.1.0 saved the wording of a log line. New records leave it empty."""
    return field(default="", compare=False)


def agrees(saved: Any, replayed: Any) -> bool:
    """Whether a replayed value has all that the saved one records.

    A record from an earlier release may be of a broader kind than today's, and may lack `added` fields.
    """
    if saved == replayed:
        return True
    if isinstance(saved, tuple) and isinstance(replayed, tuple):
        return len(saved) == len(replayed) and all(map(agrees, saved, replayed))
    if type(saved) not in TAGS or not isinstance(replayed, type(saved)):
        return False
    return all(
        agrees(getattr(saved, each.name), getattr(replayed, each.name))
        for each in fields(saved)
        if each.compare and not (each.metadata.get("added") and getattr(saved, each.name) == each.default)
    )


def reduce_garbage_collection() -> None:
    """Makes garbage collection rare. Records form no cycles, so the usual rate only costs time."""
    gc.set_threshold(50_000)
