"""`bandolero edit` opens the scenario editor."""

from argparse import Namespace
from functools import partial

from game.storage import catalogue, drafts
from game.ui.app import App
from game.ui.editor.dialogs import Choice, Question
from game.ui.editor.document.document import Document
from game.ui.editor.screen import Editor
from game.ui.editor.start import EditorStart, recover


def run(args: Namespace) -> int:
    if args.scenario is None:
        return App().run(EditorStart())
    editor = Editor(Document.open(catalogue.find(args.scenario)))
    app = App()
    for draft in drafts.waiting()[:1]:
        text = f"There is unsaved work on “{draft.data.get('title', 'Untitled')}”."
        choice = Choice("recover", "Open that instead", partial(recover, app, draft))
        editor.desk.question = Question("Unsaved work", text, [choice], way_out="Not now")
    return app.run(editor)
