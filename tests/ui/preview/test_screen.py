"""The Preview screen, by mouse."""

import multiprocessing

import pygame
import pytest
from pypdf import PdfReader

from game.playtest.report import report_of
from game.playtest.totals import Totals
from game.ui.menus.title import Title
from game.ui.play.replay import ReplayScreen
from game.ui.preview.screen import PreviewScreen
from tests.builders import version_of


@pytest.fixture(autouse=True)
def _one_worker(monkeypatch):
    monkeypatch.setattr("game.playtest.background_jobs.cores", lambda: 2)


@pytest.fixture
def small(well):
    return version_of(well, title="../At: the <well>")


def test_he_watches_a_typical_game_and_comes_back_to_the_same_batch(drive, small):
    preview = PreviewScreen(small, None)
    window = drive(preview)
    window.click("option-team_size-left")
    window.click("option-team_size-left")
    playtest = preview.playtest
    playtest.aim_for(2)
    window.until(lambda: not playtest.running)
    typical = preview.report["typical"][0]

    window.click(f"watch-{typical['winner']}")
    window.until(lambda: isinstance(window.screen, ReplayScreen))
    watched = window.screen.seat
    assert (watched.seed, watched.options["team_size"]) == (typical["seed"], 2)
    assert (watched.view.outcome.winner, watched.view.round) == (typical["winner"], typical["rounds"])
    assert not multiprocessing.active_children()

    window.press("back")
    assert (window.screen, preview.playtest.totals.games) == (preview, 2)
    playtest.aim_for(3)
    window.until(lambda: not playtest.running)
    assert preview.report == report_of(
        small.scenario.title, playtest.batch, Totals(playtest.batch.results(3, jobs=1))
    )


def test_changing_the_choice_or_leaving_stops_the_games_at_once(drive):
    window = drive(PreviewScreen(None, None))
    assert not multiprocessing.active_children()
    window.click("scenario-gold-village")
    (first,) = multiprocessing.active_children()
    window.click("option-teams-left")
    (second,) = multiprocessing.active_children()
    assert second is not first
    assert window.screen.playtest.batch.options["teams"] == 2
    window.click("back")
    assert isinstance(window.screen, Title)
    assert not multiprocessing.active_children()


def test_a_given_scenario_leads_back_to_where_it_came_from(drive, small):
    left = []
    window = drive(PreviewScreen(small, lambda: left.append(True)))
    assert not window.button("another")
    window.press("back")
    assert left == [True]


def test_a_worker_that_dies_is_reported_with_its_seed(drive, small):
    window = drive(PreviewScreen(small, None))
    playtest = window.screen.playtest
    (worker,) = multiprocessing.active_children()
    worker.kill()
    window.until(lambda: not playtest.running)
    assert f"seed {playtest.batch.seed_of(1)}" in playtest.failure


def test_sight_follows_the_mouse(drive, small):
    window = drive(PreviewScreen(small, None))
    window.screen.playtest.aim_for(1)
    window.click("map-sight")

    def light(pixel):
        window.point(pixel)
        return sum(pygame.transform.average_color(window.app.gui.surface, (420, 140, 360, 350))[:3])

    assert light((430, 150)) < light((5, 5)) - 20


def test_the_pack_is_written_beside_earlier_ones_or_he_is_told_why_not(drive, small, bandolero_home):
    window = drive(PreviewScreen(small, None))
    window.screen.playtest.aim_for(1)
    print_button, packs = window.screen.print_button, bandolero_home / "packs"
    packs.write_text("in the way")
    window.click("print")
    window.until(lambda: not print_button.busy)
    assert print_button.news.startswith("The pack was not made: cannot make the folder")

    packs.unlink()
    packs.mkdir()
    (packs / "at-the-well.pdf").write_text("earlier")
    window.click("paper-right")
    window.click("print")
    window.until(lambda: not print_button.busy)
    assert print_button.news == f"The pack is in {packs / 'at-the-well-2.pdf'}"
    assert (packs / "at-the-well.pdf").read_text() == "earlier"
    assert tuple(PdfReader(packs / "at-the-well-2.pdf").pages[0].mediabox)[2:] == (612, 792)
