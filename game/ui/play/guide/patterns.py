"""Patterns, with which a lesson names the figures, decisions, commands and events that it is about."""

from typing import Any

from game.records import KINDS
from game.rules.events import ungrouped
from game.rules.seat import KnownEntry
from game.rules.state import State

Pattern = dict[str, Any]
"""Some fields of a record, written as in a save: `{is: gold.fired, cover: true}`.

A field that holds a figure's id may be given a pattern for that figure. An empty pattern fits any record.
"""


def fits(record: object, pattern: Pattern, view: State[Any]) -> bool:
    if not isinstance(record, KINDS[pattern["is"]] if "is" in pattern else object):
        return False
    fields = ((getattr(record, key), wanted) for key, wanted in pattern.items() if key != "is")
    return all(
        fits(view.figures[value], wanted, view) if isinstance(wanted, dict) else value == wanted
        for value, wanted in fields
    )


def holds(entry: KnownEntry, pattern: Pattern) -> bool:
    """Whether an entry's command, or any of its events, fits a pattern."""
    records = entry.command, *entry.events, *ungrouped(entry.events)
    return any(fits(record, pattern, entry.view) for record in records)
