"""The scenario being edited: its data, its history, and where it is kept."""

from pathlib import Path
from typing import Any, Self

from game.errors import BadInput
from game.rules.scenario.fields import Where
from game.rulesets import rule_set
from game.storage import drafts, photo_file, scenario_writer
from game.storage.photo_file import Placement
from game.table.layout import Layout
from game.ui.editor.document import data_tree, field_names
from game.ui.editor.document.schema import Form, form_at, section, tidy
from game.ui.editor.document.shapes import shapes_in

USUAL_SIZE = 120.0
"""Shown while the table's own size is unreadable."""


class Document:
    def __init__(self, data: Any):
        named = [value for key, value in data.items() if key.strip().lower() == "rules"]
        self.rules = rule_set(str(named[0]).strip().lower() if named else "")
        self.form = section(self.rules.scenario)
        self.path: Path | None = None
        self.digest: str | None = None
        """The digest of its file, as last read or written."""
        self.draft = drafts.new_path()
        self.photo: Placement | None = None
        self.photo_trouble = ""
        """Why its photo cannot be shown."""
        self.past: list[Any] = []
        self.future: list[Any] = []
        self._show(tidy(self.form, data))
        self._saved = self.data
        self._saved_photo: Placement | None = None

    @classmethod
    def blank(cls, rules: str) -> Self:
        return cls(field_names.starter(rules))

    @classmethod
    def open(cls, path: Path, *, copy: bool = False) -> Self:
        """A shipped file is only ever copied."""
        # The digest comes first, so that a change between the two readings counts as a change.
        digest = scenario_writer.digest_of(path)
        document = cls(scenario_writer.read(path))
        if not copy and not scenario_writer.is_shipped(path):
            document.path, document.digest = path, digest
        try:
            document.photo = document._saved_photo = photo_file.read(path)
        except BadInput as error:
            document.photo_trouble = str(error)
        return document

    @classmethod
    def recover(cls, draft: drafts.Draft) -> Self:
        """Unsaved work, taken up where it was left."""
        draft = drafts.claim(draft)
        document = cls(draft.data)
        document.path, document.digest, document.photo = draft.source, draft.digest, draft.photo
        document.draft, document._saved = draft.path, None
        return document

    @property
    def is_unsaved(self) -> bool:
        return self.data is not self._saved or self.photo != self._saved_photo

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
        self.change(data_tree.put(self.data, where, value))

    def undo(self) -> None:
        self.future.append(self.data)
        self._show(self.past.pop())

    def redo(self) -> None:
        self.past.append(self.data)
        self._show(self.future.pop())

    def save(self) -> scenario_writer.Saved:
        data = {key: self.data[key] for key in self.form.parts if key in self.data} | self.data
        if self.path:
            saved = scenario_writer.save(data, self.path, self.digest, self.photo)
        else:
            saved = scenario_writer.save_new(data, self.title, self.photo)
        self.path, self.digest = saved.path, saved.digest
        self._saved, self._saved_photo = self.data, self.photo
        return saved

    def _show(self, data: Any) -> None:
        self.data = data
        self.shapes = list(shapes_in(self.form, data))
        self.table = Layout(self._side("width"), self._side("depth"))
        """Its size alone."""

    def _side(self, key: str) -> float:
        try:
            return float(self.form.parts["table"].parts[key].read(data_tree.get(self.data, ("table", key))))
        except BadInput:
            return USUAL_SIZE
