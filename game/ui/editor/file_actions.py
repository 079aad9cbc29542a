"""Saving, drafts, leaving, and sending the scenario off to be played, playtested or printed."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.errors import BadInput
from game.host import Host
from game.printing import pack
from game.rules.scenario.model import Scenario
from game.storage import catalogue, drafts, packs
from game.ui.editor import background_jobs
from game.ui.editor.dialogs import Choice, Question
from game.ui.editor.editor_state import Desk
from game.ui.editor.problems import Problems
from game.ui.toolkit.screen import Shell


class Filing:
    def __init__(self, desk: Desk, problems: Problems):
        self._desk, self._document, self._problems = desk, desk.document, problems
        self._drafting: background_jobs.Job[None] = background_jobs.Job(background_jobs.WRITER)
        self.printing: background_jobs.Job[Path] = background_jobs.Job(background_jobs.QUERIES)
        self._abandoned = False
        self._has_drafted = False

    def update(self, app: Shell) -> None:
        try:
            self._has_drafted |= self._drafting.collect()
            self._draft()
            if self.printing.collect():
                self._desk.question = Question(
                    "Ready to print", f"The game pack is in {self.printing.answer}", way_out="Close"
                )
        except BadInput as error:
            app.say(str(error))

    def flush(self) -> None:
        """Returns once the draft on disk is up to date."""
        for _ in range(2):
            try:
                self._has_drafted |= self._drafting.collect(wait=True)
            except BadInput as error:
                print(f"bandolero: {error}", file=sys.stderr)
            self._draft()

    def save(self, app: Shell) -> None:
        told, other_version = self._save()
        if other_version:
            self._desk.question = Question("Both versions are kept", told, way_out="Close")
        else:
            app.say(told, trouble=False)

    def leave(self, app: Shell, go: Callable[[], None]) -> None:
        """Asks first, if there is unsaved work."""

        def save() -> None:
            told, other_version = self._save()
            if other_version:
                choice = Choice("leave", "Leave", go, lit=True)
                self._desk.question = Question("Both versions are kept", told, [choice], way_out="Stay")
            else:
                go()

        def abandon() -> None:
            self._abandoned = True
            go()

        if not self._document.is_unsaved:
            go()
            return
        choices = Choice("save", "Save", save, lit=True), Choice("discard", "Throw the changes away", abandon)
        text = f"“{self._document.title}” has changes that are not saved."
        self._desk.dismiss()
        self._desk.question = Question("Save first?", text, choices)

    def play(self, app: Shell) -> None:
        app.to_game(Host.start(self._ready(), {}), choose_players=True)

    def playtest(self, app: Shell) -> None:
        app.to_preview(self._ready(), partial(app.show, app.screen))

    def make_pack(self) -> None:
        self.printing.question = None
        self.printing.ask(_print, self._ready())

    def _ready(self) -> Scenario:
        scenario = self._problems.scenario()
        background_jobs.finish_queries()
        return scenario

    def _save(self) -> tuple[str, bool]:
        """Saves, and returns what to tell the user, and whether that names another version of the file."""
        was_known = self._document.digest is not None
        saved = self._document.save()
        told = f"Saved as {saved.path}."
        if saved.spared:
            told = (
                f"{saved.spared} {'has' if was_known else 'may have'} been changed since you opened it, so "
                f"it is left as it is. Your version is saved as {saved.path}, which you are now editing."
            )
        if (verdict := self._problems.checking.answer) and not verdict.scenario:
            told += " It cannot be played until its problems are mended."
        elif listed := next((name for name, path in catalogue.paths().items() if path == saved.path), None):
            told += f" It is listed as {listed}."
        if saved.backup:
            told += f" Saving drops comments and layout, so the file as it was is kept as {saved.backup}."
        return told, bool(saved.spared or saved.backup)

    def _draft(self) -> None:
        document = self._document
        if not document.is_unsaved or self._abandoned:
            self._drafting.ask(drafts.discard, document.draft)
            return
        if self._has_drafted and not self._drafting.busy and not os.path.lexists(document.draft):
            # Another window has recovered or discarded the draft, so it is written again.
            self._has_drafted, self._drafting.question = False, None
        self._drafting.ask(
            drafts.keep, document.draft, document.data, document.path, document.digest, document.photo
        )


def _print(scenario: Scenario) -> Path:
    return packs.keep(scenario.title, pack(scenario, {}, None, "a4"))
