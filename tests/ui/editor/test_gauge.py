"""The editor's gauge of fairness and length."""

import multiprocessing

from game.ui.editor.document.document import Document
from game.ui.editor.screen import EditorScreen


def test_the_gauge_follows_the_edits_that_matter_and_stops_with_the_editor(drive, well):
    document = Document.open(well.with_name("lopsided.yaml"), copy=True)
    window = drive(EditorScreen(document))
    gauge = window.screen.gauge

    def share_of_the_earps():
        window.until(lambda: gauge.trial and gauge.trial.games >= 40)
        return window.button("gauge-earps").rect.width / window.button("balance-it").rect.width

    assert share_of_the_earps() > 0.85
    trial, workers = gauge.trial, multiprocessing.active_children()
    document.put(("title",), "Another name")
    window.frame()
    assert gauge.trial is trial

    document.put(("options",), {"handicap_earps": -2})
    window.frame()
    assert gauge.trial is None
    assert 0.25 < share_of_the_earps() < 0.75
    assert multiprocessing.active_children() == workers
    window.screen.close()
    assert not multiprocessing.active_children()
