"""Plain names for the keys of a scenario file, and for what they hold."""

from functools import cache
from typing import Any

from game.data import ASSETS
from game.rules.scenario.fields import Where
from game.storage import yaml_text
from game.ui.editor.document import data_tree


@cache
def starter(name: str) -> Any:
    """One of the editor's own data files."""
    return yaml_text.read((ASSETS / "starters" / f"{name}.yaml").read_text(encoding="utf-8"))[0]


def label(key: object) -> str:
    return str(starter("words")["labels"].get(key) or spelt(key))


def spelt(word: object) -> str:
    if isinstance(word, bool):
        return "Yes" if word else "No"
    return str(word).replace("_", " ").replace("-", " ").capitalize()


def tip(key: object) -> str:
    return str(starter("words")["tips"].get(key, ""))


def one(where: Where) -> str:
    """What one entry of the list at this place is called."""
    key = next(key for key in reversed(where) if isinstance(key, str))
    return str(starter("words")["entries"].get(key) or spelt(key).removesuffix("s"))


def name_of(data: Any, where: Where) -> str:
    if not where:
        return "Scenario"
    if isinstance(where[-1], str):
        return label(where[-1])
    name, kind = data_tree.get(data, (*where, "name")), data_tree.get(data, (*where, "kind"))
    return str(name or (label(kind) if kind else f"{one(where)} {where[-1] + 1}"))


def summary(value: Any) -> str:
    """The words in a value, without its points."""
    if isinstance(value, list):
        if value and all(isinstance(entry, str) for entry in value):
            return ", ".join(value)
        return "" if value and isinstance(value[0], float | list) else str(len(value) or "")
    if isinstance(value, dict):
        told = (
            f"{key} {text}".replace("_", " ") if text[0].isdigit() else key if inner is True else text
            for key, inner in value.items()
            if key not in ("name", "kind", "id") and inner is not False and (text := summary(inner))
        )
        return ", ".join(told)
    return str(value)


def suggestions(data: Any, key: object) -> list[str]:
    """Choices that depend on the rest of the scenario."""
    if key == "side" and isinstance(sides := data.get("sides"), list):
        return [*(str(data_tree.get(side, ("id",))) for side in sides), *starter("words")["roles"]]
    return (
        list(data["variants"]) if key in ("when", "unless") and isinstance(data.get("variants"), dict) else []
    )


def about(data: Any, where: Where) -> str:
    """A line on the part at this place."""
    return tip(data_tree.get(data, (*where, "kind")) if isinstance(where[-1], int) else where[-1])
