"""Reads and changes nested plain data. A change makes a copy, so old versions serve undo and threads."""

from typing import Any

from game.rules.values.fields import KeyPath


def get(data: Any, where: KeyPath) -> Any:
    """The value at a place, or None if there is nothing there."""
    for key in where:
        if isinstance(data, dict):
            data = data.get(key)
        elif isinstance(data, list) and isinstance(key, int) and key < len(data):
            data = data[key]
        else:
            return None
    return data


def put(data: Any, where: KeyPath, value: Any) -> Any:
    """The data with a value at a place. Missing holders are made, and an index past the end appends."""
    if not where:
        return value
    key, inner = where[0], put(get(data, where[:1]), where[1:], value)
    if isinstance(key, str):
        return {**(data if isinstance(data, dict) else {}), key: inner}
    entries = data if isinstance(data, list) else []
    return [*entries[:key], inner, *entries[key + 1 :]]


def drop(data: Any, where: KeyPath) -> Any:
    holder = get(data, where[:-1])
    if isinstance(holder, dict):
        return put(data, where[:-1], {key: value for key, value in holder.items() if key != where[-1]})
    return put(data, where[:-1], [value for index, value in enumerate(holder) if index != where[-1]])


def end_of(data: Any, where: KeyPath) -> KeyPath:
    """The place of a list's next entry."""
    entries = get(data, where)
    return (*where, len(entries) if isinstance(entries, list) else 0)


def within(where: KeyPath, holder: KeyPath) -> bool:
    return where[: len(holder)] == holder
