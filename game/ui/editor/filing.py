"""Saving, drafts, leaving, and sending the scenario off to be played, playtested or printed."""

import secrets
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.errors import BadInput
from game.match import Match, usual_seats
from game.playtest.pack import pack
from game.rules.core.scenario import Scenario
from game.storage import catalogue, drafts
from game.storage.files import home, make_folder, stem_for, write_bytes
from game.ui.app import App
from game.ui.editor import jobs
from game.ui.editor.desk import Desk
from game.ui.editor.dialogs import Choice, Question
from game.ui.editor.problems import Problems
from game.ui.screens import routes


class Filing:
    def __init__(self, desk: Desk, problems: Problems):
        self._desk, self._document, self._problems = desk, desk.document, problems
        self._drafting: jobs.Job[None] = jobs.Job(jobs.WRITER)
        self.printing: jobs.Job[Path] = jobs.Job(jobs.QUERIES)
        self._abandoned = False

    def update(self, app: App) -> None:
        try:
            self._drafting.collect()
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
                self._drafting.collect(wait=True)
            except BadInput as error:
                print(f"bandolero: {error}", file=sys.stderr)
            self._draft()

    def save(self, app: App) -> None:
        backup, path = self._document.save(), self._document.path
        listed = next((name for name, known in catalogue.paths().items() if known == path), None)
        told = f"Saved as {path}." + (f" It is listed as {listed}." if listed else "")
        if self._problems.found:
            told = f"Saved as {path}. It cannot be played until its problems are mended."
        app.say(told + (f" The file as it was is kept as {backup.name}." if backup else ""), trouble=False)

    def leave(self, app: App, go: Callable[[], None]) -> None:
        """Asks first, if there is unsaved work."""

        def save() -> None:
            self._document.save()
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

    def play(self, app: App) -> None:
        scenario = self._ready()
        routes.to_game(
            app,
            Match(scenario, {}, secrets.randbelow(10**9), usual_seats(scenario.sides_in_play({}))),
            choose_players=True,
        )

    def playtest(self, app: App) -> None:
        routes.to_preview(app, self._ready(), partial(app.show, app.screen))

    def make_pack(self) -> None:
        self.printing.question = None
        self.printing.ask(_print, self._ready())

    def _ready(self) -> Scenario:
        scenario = self._problems.scenario()
        jobs.finish_queries()
        return scenario

    def _draft(self) -> None:
        document = self._document
        if document.is_unsaved and not self._abandoned:
            self._drafting.ask(drafts.keep, document.draft, document.data, document.path)
        else:
            self._drafting.ask(drafts.discard, document.draft)


def _print(scenario: Scenario) -> Path:
    path = make_folder(home() / "packs") / f"{stem_for(scenario.title)}.pdf"
    write_bytes(path, pack(scenario, {}, None, "a4"))
    return path
