"""What is given on the command line is never ignored, and what comes out is whole on any system."""

import errno
import os
import sys
from pathlib import Path

import pytest

from game import __version__, cli
from game.cli import listing


def test_version(launch):
    assert launch("--version") == (0, f"bandolero {__version__}\n", "")
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert f"## {__version__}\n" in changelog


@pytest.mark.parametrize(
    "line",
    [
        "simulate well.yaml --games 1 --vary team_size=2,3 --vary teams=1,2",
        "simulate well.yaml --games 1 --seed 1 --seed 2",
        "simulate well.yaml --games 100 --games 1",
        "render well.yaml --out a.png --out b.png",
        "measure well.yaml --from 5,5 --from 6,6 --to 9,9",
    ],
)
def test_a_flag_given_twice_is_refused(bandolero, line):
    status, out, err = bandolero(line)
    assert (status, out) == (2, "")
    assert "is given twice" in err


def test_kept_games_replace_no_others(bandolero, well):
    Path("other.yaml").write_text(well.read_text().replace("Showdown at the well", "Another"))
    line = "--games 1 --jobs 1 --set team_size=2 --keep kept"
    assert bandolero(f"simulate well.yaml {line}").status == 0
    ((first, before),) = ((path, path.read_bytes()) for path in Path("kept").iterdir())
    assert bandolero(f"simulate other.yaml {line}").status == 0
    assert (first.read_bytes(), len(list(Path("kept").iterdir()))) == (before, 2)


def test_a_playtest_says_what_check_finds(bandolero, well):
    shed = "  - {kind: house, outline: [[30, 2], [42, 2], [42, 12], [30, 12]]}\n"
    Path("town.yaml").write_text(well.read_text().replace("terrain:\n", f"terrain:\n{shed}"))
    status, _, err = bandolero("simulate town.yaml --games 1 --jobs 1 --set team_size=2")
    assert (status, "overlaps" in err) == (0, True)


def test_redirected_output_is_utf_8_whatever_the_code_page(launch, well):
    Path("greek.yaml").write_text(well.read_text().replace("Showdown", "Μονομαχία"), encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": None}
    assert "Μονομαχία" in launch("check greek.yaml", **ascii_only).out


@pytest.mark.parametrize(("platform", "is_quiet"), [("win32", True), ("linux", False)])
def test_an_invalid_argument_is_a_closed_pipe_on_windows_only(monkeypatch, capfd, platform, is_quiet):
    def run(_):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(listing, "run", run)
    monkeypatch.setattr(os, "dup2", lambda *_: None)
    if is_quiet:
        assert cli.main(["list"]) == 0
    else:
        with pytest.raises(OSError, match="Invalid argument"):
            cli.main(["list"])
    monkeypatch.undo()


@pytest.mark.parametrize(
    "line",
    [
        "simulate camisards-escape --games 1 --set alarm=exposed",
        "simulate camisards-escape --games 1 --vary alarm=exposed,half",
        "preview camisards-escape --out pack.pdf --set alarm=exposed",
        "play camisards-escape --set alarm=exposed",
    ],
)
def test_an_option_that_would_have_no_effect_is_refused(bandolero, line):
    status, _, err = bandolero(line)
    assert (status, "no sentinels" in err) == (2, True)


def test_an_option_is_the_same_however_it_is_spelt(bandolero):
    line = "simulate well.yaml --games 1 --jobs 1"
    varied = bandolero(f"{line} --vary Team-Size=2,3 --json").json
    assert [report["options"]["team_size"] for report in varied] == [2, 3]
    assert "given twice" in bandolero(f"{line} --set team_size=1 --set Team-Size=2").err
    assert "both --set and --vary" in bandolero(f"{line} --set team_size=1 --vary Team-Size=2,3").err
