"""`bandolero edit` opens the scenario editor."""

from argparse import Namespace
from functools import partial

from game.storage import catalogue, drafts
from game.ui.app import App
from game.ui.editor.dialogs import Answer, Question
from game.ui.editor.document.document import Document
from game.ui.editor.screen import EditorScreen
from game.ui.editor.start import EditorStart, recover


def run(args: Namespace) -> int:
    if args.scenario is None:
        return App().run(EditorStart())
    editor = EditorScreen(Document.open(catalogue.find(args.scenario)))
    app = App()
    for draft in drafts.newest_first()[:1]:
        text = f"There is unsaved work on “{draft.data.get('title', 'Untitled')}”."
        choice = Answer("recover", "Open that instead", partial(recover, app, draft))
        editor.state.question = Question("Unsaved work", text, [choice], cancel_label="Not now")
    return app.run(editor)
