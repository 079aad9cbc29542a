"""Frozen plain data. Each kind has a tag that names it in saves, whatever its class is called."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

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
