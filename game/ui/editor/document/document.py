"""The scenario being edited: its data, its history, and where it is kept."""

from pathlib import Path
from typing import Any, Self

from game.errors import BadInput
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.rulesets import rule_set
from game.storage import drafts, photo_file, scenario_writer
from game.storage.photo_file import PhotoPlacement
from game.table.layout import Layout
from game.ui.editor.document import field_names
from game.ui.editor.document.schema import Schema, normalised, schema_at, section
from game.ui.editor.document.shapes import shapes_in

USUAL_SIZE = 120.0
"""The table's width or depth, while the file's own cannot be read."""


class Document:
    """A scenario's plain data, with its shapes, its undo history, its file and its photo."""

    def __init__(self, data: Any):
        named = [value for key, value in data.items() if key.strip().lower() == "rules"]
        self.rules = rule_set(str(named[0]).strip().lower() if named else "")
        self.schema = section(self.rules.scenario)
        self.path: Path | None = None
        self.digest: str | None = None
        """The digest of the scenario's file, as last read or written."""
        self.draft = drafts.new_path()
        self.photo: PhotoPlacement | None = None
        self.photo_trouble = ""
        """The reason why the photo cannot be shown, if it cannot."""
        self.past: list[Any] = []
        self.future: list[Any] = []
        self._set_data(normalised(self.schema, data))
        self._saved = self.data
        self._balanced: Any = None
        """The data as the balancer left it, until that is saved."""
        self._saved_photo: PhotoPlacement | None = None

    @classmethod
    def blank(cls, rules: str) -> Self:
        return cls(field_names.starter_file(rules))

    @classmethod
    def open(cls, path: Path, *, copy: bool = False) -> Self:
        """Opens a scenario's file. A shipped file is always opened as a copy."""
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
        """Opens the unsaved work in a draft."""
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

    @property
    def destination(self) -> Path | None:
        """The file that saving replaces. There is none while a change of the balancer's is unsaved."""
        return None if any(data is self._balanced for data in (*self.past, self.data)) else self.path

    def schema_at(self, where: KeyPath) -> Schema:
        return schema_at(self.schema, self.data, where)

    def change(self, data: Any) -> None:
        if data != self.data:
            self.past.append(self.data)
            self.future.clear()
            self._set_data(data)

    def balance(self, data: Any) -> None:
        """Makes a change of the balancer's, which is saved as a new file."""
        self.change(normalised(self.schema, data))
        if self.destination:
            self._balanced = self.data

    def put(self, where: KeyPath, value: Any) -> None:
        self.change(data_tree.put(self.data, where, value))

    def undo(self) -> None:
        self.future.append(self.data)
        self._set_data(self.past.pop())

    def redo(self) -> None:
        self.past.append(self.data)
        self._set_data(self.future.pop())

    def save(self) -> scenario_writer.SavedScenario:
        data = {key: self.data[key] for key in self.schema.parts if key in self.data} | self.data
        if destination := self.destination:
            saved = scenario_writer.save(data, destination, self.digest, self.photo)
        else:
            saved = scenario_writer.save_new(data, self.title, self.photo)
        self.path, self.digest, self._balanced = saved.path, saved.digest, None
        self._saved, self._saved_photo = self.data, self.photo
        return saved

    def _set_data(self, data: Any) -> None:
        self.data = data
        self.shapes = list(shapes_in(self.schema, data))
        self.table = Layout(self._table_size("width"), self._table_size("depth"))
        """An empty layout of the table's size."""

    def _table_size(self, key: str) -> float:
        try:
            return float(self.schema.parts["table"].parts[key].read(data_tree.get(self.data, ("table", key))))
        except BadInput:
            return USUAL_SIZE
