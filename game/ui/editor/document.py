"""The scenario being edited: its data, its history, and where it is kept."""

from pathlib import Path
from typing import Any, Self

from game.errors import BadInput
from game.rules import rule_set
from game.rules.core.fields import Where
from game.storage import drafts, scenario_writer
from game.table.terrain import Layout
from game.ui.editor import tree, words
from game.ui.editor.forms import Form, form_at, section, tidy
from game.ui.editor.shapes import shapes_in

USUAL_SIZE = 120.0
"""Shown while the table's own size is unreadable."""


class Document:
    def __init__(self, data: Any, path: Path | None = None, draft: Path | None = None):
        """With a `draft`, it is unsaved work that has been recovered."""
        named = [value for key, value in data.items() if key.strip().lower() == "rules"]
        self.rules = rule_set(str(named[0]).strip().lower() if named else "")
        self.form = section(self.rules.scenario)
        self.path, self.draft = path, draft or drafts.new_path()
        self.past: list[Any] = []
        self.future: list[Any] = []
        self._show(tidy(self.form, data))
        self._saved = None if draft else self.data

    @classmethod
    def blank(cls, rules: str) -> Self:
        return cls(words.starter(rules))

    @classmethod
    def open(cls, path: Path, *, copy: bool = False) -> Self:
        """A shipped file is only ever copied."""
        return cls(scenario_writer.read(path), None if copy or scenario_writer.is_shipped(path) else path)

    @property
    def is_unsaved(self) -> bool:
        return self.data is not self._saved

    @property
    def title(self) -> str:
        return str(self.data.get("title", "Untitled"))

    def form_at(self, where: Where) -> Form:
        return form_at(self.form, self.data, where)

    def change(self, data: Any) -> None:
        if data != self.data:
            self.past.append(self.data)
            self.future.clear()
            self._show(data)

    def put(self, where: Where, value: Any) -> None:
        self.change(tree.put(self.data, where, value))

    def undo(self) -> None:
        self.future.append(self.data)
        self._show(self.past.pop())

    def redo(self) -> None:
        self.past.append(self.data)
        self._show(self.future.pop())

    def save(self) -> Path | None:
        """Returns the backup, if it made one."""
        path = self.path or scenario_writer.new_path(self.title)
        first = {key: self.data[key] for key in self.form.parts if key in self.data}
        backup = scenario_writer.save(first | self.data, path)
        self.path, self._saved = path, self.data
        return backup

    def _show(self, data: Any) -> None:
        self.data = data
        self.shapes = list(shapes_in(self.form, data))
        self.table = Layout(self._side("width"), self._side("depth"))
        """Its size alone."""

    def _side(self, key: str) -> float:
        try:
            return float(self.form.parts["table"].parts[key].read(tree.get(self.data, ("table", key))))
        except BadInput:
            return USUAL_SIZE
