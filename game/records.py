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
    """A copy of a record with some fields changed. It is four times as fast as `dataclasses.replace`."""
    kind: type = type(old)
    new: T = object.__new__(kind)
    values, names = vars(old), field_names(kind)
    # Whatever a record holds beyond its fields is cached, and must not be copied.
    vars(new).update(
        values if len(values) == len(names) else {name: values[name] for name in names}, **changes
    )
    if len(vars(new)) > len(names):
        raise TypeError(f"{type(old).__name__} has no field {changes.keys() - set(names)}")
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
