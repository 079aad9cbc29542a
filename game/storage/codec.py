"""Converts records to JSON and back, whole or as changes to an earlier value.

A whole record is an object whose "is" holds its tag. An object without "is" lists what changed: by field
for a record, by index for a tuple.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from game.records import KINDS, TAGS, field_names

Decoder = Callable[[Any, Any], Any]
"""Builds a value from JSON data, and from the earlier value if there is one."""


class Mismatch(Exception):
    """The data does not fit the type that belongs there."""


def encode(value: Any, earlier: Any = None) -> Any:
    kind = value.__class__
    if kind in TAGS:
        if earlier.__class__ is not kind:
            return {"is": TAGS[kind]} | {name: encode(getattr(value, name)) for name in field_names(kind)}
        pairs = ((name, getattr(value, name), getattr(earlier, name)) for name in field_names(kind))
        return {name: encode(now, was) for name, now, was in pairs if now is not was and now != was}
    if isinstance(value, tuple):
        if value and type(value[0]) in TAGS and isinstance(earlier, tuple) and len(earlier) == len(value):
            items = enumerate(zip(value, earlier, strict=True))
            return {str(i): encode(now, was) for i, (now, was) in items if now is not was and now != was}
        return [encode(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def decode(kind: Any, data: Any, earlier: Any = None) -> Any:
    """Checks the data against a type as it goes, and builds nothing but records and plain values."""
    try:
        return _decoder(kind)(data, earlier)
    except (TypeError, ValueError, KeyError, IndexError, AttributeError, OverflowError) as error:
        raise Mismatch(f"unexpected {error}" if isinstance(error, KeyError) else str(error)) from None


@cache
def _fields(kind: Any) -> dict[str, Decoder]:
    hints = get_type_hints(kind)
    return {name: _decoder(hints[name]) for name in field_names(kind)}


@cache
def _decoder(kind: Any) -> Decoder:
    origin, args = get_origin(kind), get_args(kind)
    if isinstance(kind, TypeVar):
        return _decoder(kind.__bound__)
    if origin in (Union, UnionType):
        (present,) = (_decoder(arg) for arg in args if arg is not NoneType)
        return lambda data, earlier: None if data is None else present(data, earlier)
    if origin is Literal:
        return lambda data, _: {word: word for word in args}[data]
    if origin is tuple:
        return _sequence(_decoder(args[0])) if args[-1] is ... else _row(tuple, args)
    if origin in TAGS:
        return _record(origin)
    if issubclass(kind, tuple):
        return _row(lambda items: kind(*items), tuple(get_type_hints(kind).values()))
    if issubclass(kind, Enum):
        return lambda data, _: kind(data)
    return _record(kind) if kind in TAGS else _scalar(kind)


def _scalar(kind: type) -> Decoder:
    def read(data: Any, _: Any) -> Any:
        if kind is float and type(data) in (int, float) and math.isfinite(data):
            return float(data)
        if kind is float or type(data) is not kind:
            raise TypeError(f"{data!r:.40} is not of type {kind.__name__}")
        return data

    return read


def _row(build: Callable[[Any], Any], kinds: tuple[Any, ...]) -> Decoder:
    parts = [_decoder(kind) for kind in kinds]
    return lambda data, _: build([part(item, None) for part, item in zip(parts, data, strict=True)])


def _sequence(item: Decoder) -> Decoder:
    def read(data: Any, earlier: Any) -> Any:
        if isinstance(data, list):
            return tuple([item(each, None) for each in data])
        items = list(earlier)
        for index, change in data.items():
            items[int(index)] = item(change, items[int(index)])
        return tuple(items)

    return read


def _record(base: type) -> Decoder:
    def read(data: Any, earlier: Any) -> Any:
        if "is" not in data:
            parts = _fields(earlier.__class__)
            return replace(earlier, **{k: parts[k](v, getattr(earlier, k)) for k, v in data.items()})
        kind: Any = KINDS[data["is"]]
        if base not in kind.__mro__:
            raise TypeError(f"a {data['is']!r} stands where a {TAGS[base]!r} belongs")
        parts = _fields(kind)
        return kind(**{key: parts[key](value, None) for key, value in data.items() if key != "is"})

    return read
