"""Plain names for the keys of a scenario file, and for what they hold."""

from functools import cache
from typing import Any

from game.data import ASSETS
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.storage import yaml_text
from game.words import capital

NAMED_IN = {"figures": "name", "units": "leader"}
"""The lists of a side that name figures, and the key of the name in each entry."""


@cache
def starter_file(name: str) -> Any:
    """The contents of one of the editor's data files, in `assets/starters`."""
    return yaml_text.read((ASSETS / "starters" / f"{name}.yaml").read_text(encoding="utf-8"))[0]


def label(key: object) -> str:
    return str(starter_file("words")["labels"].get(key) or plain_words(key))


def plain_words(word: object) -> str:
    if isinstance(word, bool):
        return "Yes" if word else "No"
    return capital(str(word).replace("_", " ").replace("-", " "))


def tip(key: object) -> str:
    return str(starter_file("words")["tips"].get(key, ""))


def entry_name(where: KeyPath) -> str:
    """What one entry of the list at this place is called."""
    key = next(key for key in reversed(where) if isinstance(key, str))
    return str(starter_file("words")["entries"].get(key) or plain_words(key).removesuffix("s"))


def name_of(data: Any, where: KeyPath) -> str:
    if not where:
        return "Scenario"
    if isinstance(where[-1], str):
        return label(where[-1])
    name, kind = data_tree.get(data, (*where, "name")), data_tree.get(data, (*where, "kind"))
    return str(name or (label(kind) if kind else f"{entry_name(where)} {where[-1] + 1}"))


def summary(value: Any) -> str:
    """A short text of the words and numbers in a value, without its points."""
    if isinstance(value, list):
        if value and all(isinstance(entry, str) for entry in value):
            return ", ".join(value)
        return "" if value and isinstance(value[0], float | list) else str(len(value) or "")
    if isinstance(value, dict):
        texts = []
        for key, inner in value.items():
            if key in ("name", "kind", "id") or inner is False or not (text := summary(inner)):
                continue
            if text[0].isdigit():
                text = f"{key} {text}".replace("_", " ")
            texts.append(key if inner is True else text)
        return ", ".join(texts)
    return str(value)


def suggestions(data: Any, where: KeyPath) -> list[str]:
    """The choices for a place that depend on the rest of the scenario, such as its sides."""
    key, sides = where[-1], data["sides"] if isinstance(data.get("sides"), list) else []
    if key == "side":
        others = starter_file("words")["roles"] if where[0] == "set_up" else ["band"] * ("band" in data)
        return [*(str(data_tree.get(side, ("id",))) for side in sides), *others]
    if key == "figure":
        named = [(data_tree.get(side, (men,)), name) for side in sides for men, name in NAMED_IN.items()]
        names = (data_tree.get(man, (name,)) for men, name in named if isinstance(men, list) for man in men)
        return [*(str(name) for name in names if name), *["El Jefe"] * ("band" in data)]
    if key in ("when", "unless") and isinstance(data.get("variants"), dict):
        return list(data["variants"])
    return []


def about(data: Any, where: KeyPath) -> str:
    """A line of help on the part of the scenario at this place."""
    return tip(data_tree.get(data, (*where, "kind")) if isinstance(where[-1], int) else where[-1])
