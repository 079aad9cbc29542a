"""Saving, drafts, leaving, and sending the scenario off to be played, playtested, balanced or printed."""

import os
import sys
from collections.abc import Callable
from functools import partial

from game.errors import BadInput
from game.host import Host
from game.playtest.balance.version import Version
from game.printing import pack
from game.printing.lettering import unprintable
from game.rules.scenario.model import Scenario
from game.storage import catalogue, drafts, exports
from game.ui.editor.background_jobs import QUERIES, WRITER, BackgroundJob, finish_queries
from game.ui.editor.dialogs import Answer, Question
from game.ui.editor.editor_state import EditorState
from game.ui.editor.problems import ProblemList
from game.ui.toolkit.screen import Applied, Shell


class FileActions:
    """Keeps the document's draft up to date, and runs the top bar's commands that use the whole file."""

    def __init__(self, state: EditorState, problems: ProblemList):
        self._state, self._document, self._problems = state, state.document, problems
        self._drafting = BackgroundJob[None](WRITER)
        self.printing = BackgroundJob[str](QUERIES)
        self._abandoned = False
        self._has_drafted = False

    def update(self, app: Shell) -> None:
        try:
            self._has_drafted |= self._drafting.collect()
            self._update_draft()
            if self.printing.collect():
                self._state.question = Question(
                    "Ready to print", str(self.printing.result), cancel_label="Close"
                )
        except BadInput as error:
            app.say(str(error))

    def flush(self) -> None:
        """Waits until the draft on disk is up to date."""
        for _ in range(2):
            try:
                self._has_drafted |= self._drafting.collect(wait=True)
            except BadInput as error:
                print(f"bandolero: {error}", file=sys.stderr)
            self._update_draft()

    def save(self, app: Shell) -> None:
        message, other_version = self._save()
        if other_version:
            self._state.question = Question("Both versions are kept", message, cancel_label="Close")
        else:
            app.say(message, trouble=False)

    def leave(self, app: Shell, go: Callable[[], None]) -> None:
        """Calls `go`, after asking whether to save any unsaved work."""

        def save() -> None:
            message, other_version = self._save()
            if other_version:
                choice = Answer("leave", "Leave", go, lit=True)
                self._state.question = Question(
                    "Both versions are kept", message, [choice], cancel_label="Stay"
                )
            else:
                go()

        def abandon() -> None:
            self._abandoned = True
            go()

        if not self._document.is_unsaved:
            go()
            return
        choices = Answer("save", "Save", save, lit=True), Answer("discard", "Throw the changes away", abandon)
        text = f"“{self._document.title}” has changes that are not saved."
        self._state.dismiss()
        self._state.question = Question("Save first?", text, choices)

    def play(self, app: Shell) -> None:
        host, app.editor = Host.start(self._playable_scenario(), {}), app.screen
        app.to_game(host, choose_players=True)

    def playtest(self, app: Shell) -> None:
        app.to_preview(self._version(), partial(app.show, app.screen), self._apply)

    def balance(self, app: Shell) -> None:
        app.to_balance(self._version(), self._apply, lambda _: None)

    def make_pack(self) -> None:
        self.printing.arguments = None
        self.printing.request(_print, self._playable_scenario())

    def _version(self) -> Version:
        return Version.of(self._document.data, self._playable_scenario(), {})

    def _apply(self, version: Version) -> Applied:
        self._document.balance(version.data)
        news = "The change is made in the editor. Saving there writes a new file, and leaves the original."
        return Applied(news, self._document.undo)

    def _playable_scenario(self) -> Scenario:
        scenario = self._problems.scenario()
        finish_queries()
        return scenario

    def _save(self) -> tuple[str, bool]:
        """Saves, and returns what to tell the user, and whether that names another version of the file."""
        was_known = self._document.digest is not None
        saved = self._document.save()
        message = f"Saved as {saved.path}."
        if saved.spared:
            message = (
                f"{saved.spared} {'has' if was_known else 'may have'} been changed since you opened it, so "
                f"it is left as it is. Your version is saved as {saved.path}, which you are now editing."
            )
        if (result := self._problems.checking.result) and not result.scenario:
            message += " It cannot be played until its problems are mended."
        elif listed := next((name for name, path in catalogue.paths().items() if path == saved.path), None):
            message += f" It is listed as {listed}."
        if saved.backup:
            message += f" Saving drops comments and layout, so the file as it was is kept as {saved.backup}."
        return message, bool(saved.spared or saved.backup)

    def _update_draft(self) -> None:
        document = self._document
        if not document.is_unsaved or self._abandoned:
            self._drafting.request(drafts.discard, document.draft)
            return
        if self._has_drafted and not self._drafting.busy and not os.path.lexists(document.draft):
            # Another window has recovered or discarded the draft, so it is written again.
            self._has_drafted, self._drafting.arguments = False, None
        self._drafting.request(
            drafts.write, document.draft, document.data, document.destination, document.digest, document.photo
        )


def _print(scenario: Scenario) -> str:
    """Writes a game pack, and says where it is and what it may not print."""
    path = exports.save_pack(scenario.title, pack(scenario, {}, None, "a4"))
    return f"{unprintable(scenario)} The game pack is in {path}".strip()
