"""The Balance screen, by mouse, from the Preview screen and from the editor."""

import multiprocessing

import pytest

from game.storage import catalogue, scenario_file
from game.ui.editor.document.document import Document
from game.ui.editor.screen import EditorScreen
from game.ui.play.replay import ReplayScreen
from game.ui.preview.screen import PreviewScreen
from tests.builders import version_of


@pytest.fixture(autouse=True)
def _one_worker(monkeypatch):
    monkeypatch.setattr("game.playtest.background_jobs.cores", lambda: 2)
    monkeypatch.setattr("game.ui.preview.balance_screen.cores", lambda: 2)


@pytest.fixture
def lopsided(well, tmp_path):
    (tmp_path / "table.yaml").write_bytes(well.with_name("lopsided.yaml").read_bytes())
    return tmp_path / "table.yaml"


def cancelled_at_the_first_offer(window):
    run = window.screen.run
    window.until(lambda: run.offers)
    assert window.button("apply-1").why_not
    window.click("cancel-run")
    assert not multiprocessing.active_children()
    return run.offers[0].version.scenario.force_points({})


def own_scenarios():
    return [catalogue.load(name) for name in catalogue.paths() if name.startswith("user:")]


def test_a_change_is_saved_as_a_new_scenario_and_previewed_and_undo_takes_both_back(drive, lopsided):
    source, preview = lopsided.read_bytes(), PreviewScreen(version_of(lopsided), None)
    window, before = drive(preview), preview.playtest.batch.scenario
    window.click("balance")
    points = cancelled_at_the_first_offer(window)
    pictures = set()
    for tab in ("routes", "lead", "downs", "table"):
        window.click(f"versions-{tab}")
        pictures.add(window.picture())
    assert len(pictures) == 4

    window.click("apply-1")
    (saved,) = own_scenarios()
    assert (saved.title, saved.force_points({})) == ("Three against one, mended", points)
    assert preview.playtest.batch.scenario.force_points({}) == points
    window.click("apply-1")
    assert (own_scenarios(), preview.playtest.batch.scenario) == ([], before)
    window.press("back")
    assert (window.screen, lopsided.read_bytes()) == (preview, source)
    assert preview._findings[0].startswith("The forces give the Earps")


def test_in_the_editor_a_change_can_be_undone_and_is_never_saved_over_the_source(drive, lopsided):
    source, document = lopsided.read_bytes(), Document.open(lopsided)
    window, before = drive(EditorScreen(document)), document.data
    window.click("balance-it")
    points = cancelled_at_the_first_offer(window)
    window.click("apply-1")
    window.press("back")
    window.click("undo")
    assert (document.data, document.destination) == (before, lopsided)
    window.click("redo")
    window.click("save")
    assert lopsided.read_bytes() == source
    assert scenario_file.load(document.path).force_points({}) == points


def test_locks_and_the_win_rate_start_the_run_again(drive):
    window = drive(PreviewScreen(version_of("gold-solo"), None))
    window.click("balance")
    window.click("win-rate-right")
    first = window.screen.run
    assert first.target.shares["earps"] == 0.55
    window.click("locks")
    window.click("finish")
    assert window.screen.run is first
    window.click("locks")
    window.click("lock-band")
    window.click("finish")
    (series,) = window.screen.run.original.version.variations.weaker("band")
    assert not window.screen.run._search._locks.allow(series[0])
    assert len(multiprocessing.active_children()) == 1


def test_a_warning_leads_to_a_game_that_shows_it(drive, lopsided):
    objectives = [{"kind": "burn", "side": "daltons"}, {"kind": "rout"}]
    house = {"kind": "house", "outline": [[0, 0], [8, 0], [8, 8], [0, 8]], "doors": [[8, 4]]}
    version = version_of(lopsided, turns=1, objectives=objectives, terrain=[house])
    window = drive(PreviewScreen(version, None))
    window.click("balance")
    balance = window.screen
    window.until(lambda: balance.run.original.games >= 50)
    window.click("cancel-run")
    window.click("warning-0")
    window.until(lambda: isinstance(window.screen, ReplayScreen))
    assert not window.screen.seat.view.table.burning
    window.press("back")
    assert window.screen is balance
