"""`bandolero preview`."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from game.playtest.balance.runner import Runner
from game.playtest.batch import GameFailed


@pytest.fixture
def no_games(monkeypatch):
    def fail(*_, **__):
        raise GameFailed("game 1, seed 7, failed")

    monkeypatch.setattr(Runner, "poll", fail)


def test_units_choose_how_places_are_printed(bandolero):
    assert bandolero("preview well.yaml --games 1 --units in --out pack.pdf").status == 0
    text = " ".join(" ".join(page.extract_text() for page in PdfReader("pack.pdf").pages).split())
    assert "inches" in text
    assert "invalid choice: 'yards'" in bandolero("preview well.yaml --units yards --out pack.pdf").err


def test_the_pack_reports_the_games_that_simulate_plays(bandolero):
    flags = "well.yaml --games 1 --set team_size=2"
    assert bandolero(f"preview {flags} --paper letter --out pack.pdf").status == 0
    pages = PdfReader("pack.pdf").pages
    text, report = (
        " ".join(" ".join(p.extract_text() for p in pages).split()),
        bandolero(f"simulate {flags} --json").json,
    )
    assert tuple(pages[0].mediabox)[2:] == (612, 792)
    for words in "1 game by bots", "Bots are not people", "Team size: 2", report["endings"][0]["reason"]:
        assert words in text
    assert f"{report['rounds']['mean']:.1f} on average" in text
    assert f"{report['names'][max(report['wins'], key=report['wins'].get)]} 100% 1 (" in text
    assert sorted(path.name for path in Path().iterdir()) == ["pack.pdf", "well.yaml"]


@pytest.mark.usefixtures("no_games")
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--out well.yaml", "--out must name a .pdf file"),
        ("--out missing/pack.pdf", "cannot write missing"),
        ("--out folder.pdf", "it is a folder"),
        ("--out pack.pdf --set teems=2", "did you mean 'teams'"),
    ],
)
def test_bad_input_is_refused_before_any_game_is_played(bandolero, flags, cause):
    Path("folder.pdf").mkdir()
    ran = bandolero(f"preview well.yaml {flags}")
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert cause in ran.err


@pytest.mark.usefixtures("no_games")
def test_a_game_that_fails_gives_its_seed_and_leaves_the_old_pack(bandolero):
    Path("pack.pdf").write_text("old")
    ran = bandolero("preview well.yaml --out pack.pdf")
    assert (ran.status, Path("pack.pdf").read_text()) == (1, "old")
    assert "seed 7" in ran.err
