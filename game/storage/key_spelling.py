"""Respells a scenario's keys and words as its schema has them, and reports those that it does not know.

An unknown word is read as the likeliest known one, so that it hides no problem that lies beyond it.
"""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from game.errors import unknown
from game.rules.values.fields import KeyPath, Problem
from game.rules.values.spelling import folded, spelt
from game.storage.scenario_schema import Schema

MOST_PROBLEMS = 100
UNPRINTABLE = re.compile("[\0-\b\v-\x1f\x7f-\x9f]")


class Respelling:
    """A scenario's respelt `data`, and its `problems`, which are located by the keys as they were written."""

    def __init__(self, data: Any, schema: Schema):
        self._definitions: dict[str, Schema] = schema["$defs"]
        self._sections = {folded(str(key)): section for key, section in data.items()}
        self._written: dict[KeyPath, str] = {}
        self.problems: list[Problem] = []
        self.data = self._read(data, schema, ())

    def as_written(self, where: KeyPath) -> KeyPath:
        """The keys that lead to the same place in the original."""
        return tuple(self._written.get(where[: depth + 1], key) for depth, key in enumerate(where))

    def _note(self, where: KeyPath, reason: str, *key: str) -> None:
        self.problems.append(((*self.as_written(where), *key), reason))

    def _read(self, value: Any, schema: Schema, where: KeyPath) -> Any:
        if len(self.problems) > MOST_PROBLEMS or "prefixItems" in schema:
            return value
        schema = self._resolved(schema)
        if isinstance(value, str):
            return self._word(value.strip(), schema, where)
        if isinstance(value, list | tuple) and "items" in schema:
            return [self._read(item, schema["items"], (*where, index)) for index, item in enumerate(value)]
        if isinstance(value, dict) and "discriminator" in schema:
            return self._tagged_section(value, schema["discriminator"]["mapping"], where)
        if isinstance(value, dict) and schema.get("type") == "object":
            return self._section(value, schema, where)
        return value

    def _resolved(self, schema: Schema) -> Schema:
        """The schema with its reference followed. Of a value's several forms, the first is the full one."""
        schema = schema.get("anyOf", [schema])[0]
        return self._definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def _word(self, word: str, schema: Schema, where: KeyPath) -> str:
        if odd := UNPRINTABLE.search(word):
            self._note(where, f"delete the invisible character {odd[0]!r}")
        known = self._words(schema)
        if known and (word := spelt(word, known)) not in known:
            self._note(where, unknown(schema.get("description", "word"), word, known))
            return _likeliest(word, known) or str(known[0])
        return word

    def _words(self, schema: Schema) -> list[str]:
        """The words that a value may be: the fixed ones, and any that the scenario defines."""
        fixed = list(schema.get("enum") or ([schema["const"]] if "const" in schema else ()))
        own = self._sections.get(schema.get("x-section", ""))
        defined = (str(key).strip() for key in own) if isinstance(own, dict) else ()
        return [*fixed, *(word for word in defined if spelt(word, fixed) not in fixed)]

    def _tagged_section(self, entry: dict[Any, Any], kinds: dict[str, str], where: KeyPath) -> Any:
        key = next((key for key in entry if folded(str(key)) == "kind"), None)
        if key is None:
            return entry
        if (kind := spelt(str(entry[key]), kinds)) not in kinds:
            self._written[*where, "kind"] = key
            return {"kind": kind}
        return self._read(entry, {"$ref": kinds[kind]}, where)

    def _section(self, section: dict[Any, Any], schema: Schema, where: KeyPath) -> dict[str, Any]:
        names, parts = self._resolved(schema.get("propertyNames", {})), schema.get("properties", {})
        known = parts or self._words(names)
        other: Schema = schema.get("additionalProperties") or next(
            iter(schema.get("patternProperties", {}).values()), {}
        )
        respelt: dict[str, Any] = {}
        seen = {folded(str(written)): written for written in reversed(section)}
        for written, value in section.items():
            if len(self.problems) > MOST_PROBLEMS:
                break
            key = written if written in known else spelt(str(written).strip(), known)
            if (first := seen[folded(str(written))]) != written:
                self._note(where, f"the key {written!r} repeats {first!r}; keep one", written)
                continue
            if known and key not in known:
                self._note(where, unknown(names.get("description", "key"), key, known), written)
                free = [each for each in known if folded(each) not in seen and each not in respelt]
                key = _likeliest(key, free) or (free[0] if free and not parts else "")
                if not key:
                    continue
            if key != written:
                self._written[*where, key] = written
            respelt[key] = self._read(value, parts.get(key, other), (*where, key))
        return respelt


def _likeliest(word: str, known: Collection[str]) -> str | None:
    return next(iter(get_close_matches(word.lower(), known, n=1)), None)
