"""Writing saves: whatever goes wrong, what was saved before is still there, and the player is told."""

import errno
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from game.errors import BadInput
from game.rulesets.bots import let_bot_play
from game.storage import background_writer, files, save_file, saves
from game.storage.files import saves_folder, saves_newest_first
from game.storage.saves import Autosave

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and modes")

STOPS_IN_MID_WRITE = """
import os, sys, pathlib
from game.storage import save_file

def hang(descriptor):
    os.ftruncate(descriptor, 1000)
    print("half written", flush=True)
    sys.stdin.read()

os.fsync = hang
path = pathlib.Path(sys.argv[1])
save_file.save(save_file.load(path).up_to(3), path)
"""

HOLDS_THE_FILE = """
import sys, pathlib
from game.storage import save_file, saves

path = pathlib.Path(sys.argv[1])
autosave = saves.Autosave(save_file.load(path), path)
print("holding", flush=True)
sys.stdin.read()
"""


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(files, "RENAME_PAUSES", (0, 0))


def step(match, autosave):
    let_bot_play(match, "scripted")
    autosave.update()
    autosave.flush()


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.fixture
def autosave(well_game):
    autosave = Autosave(well_game)
    step(well_game, autosave)
    return autosave


def test_one_file_follows_the_game(well_game, autosave):
    for _ in range(5):
        let_bot_play(well_game, "scripted")
        autosave.update()
    autosave.flush()
    assert list(saves_folder().iterdir()) == saves_newest_first() == [autosave.path]
    assert save_file.load(autosave.path).entries == well_game.entries
    assert autosave.trouble is None


def test_the_game_goes_on_while_its_save_is_made(well_game, autosave, monkeypatch):
    go, text = threading.Event(), save_file.SaveWriter.text
    monkeypatch.setattr(save_file.SaveWriter, "text", lambda *given: go.wait(20) and text(*given))
    let_bot_play(well_game, "scripted")
    autosave.update()
    let_bot_play(well_game, "scripted")
    go.set()
    autosave.flush()
    assert save_file.load(autosave.path).entries == well_game.entries[:-1]


def test_a_resumed_autosave_carries_on_and_any_other_save_is_left_alone(well_game, autosave, tmp_path):
    from_a_friend = tmp_path / autosave.path.name
    save_file.save(well_game, from_a_friend)
    autosave.close()
    assert Autosave(well_game, autosave.path).path == autosave.path
    for source in saves.save_copy(well_game), from_a_friend:
        before, resumed = source.read_bytes(), Autosave(well_game, source)
        step(well_game, resumed)
        assert source.read_bytes() == before
        assert resumed.path not in (source, autosave.path)


@pytest.mark.parametrize("title", ["../What: now?", "黄金"])
def test_copies_never_overwrite_each_other_whatever_the_title(well_game, title):
    well_game.scenario = well_game.scenario.model_copy(update={"title": title})
    kept = {saves.save_copy(well_game) for _ in range(3)}
    assert len(kept) == 3
    assert set(saves_newest_first()) == kept


def test_the_newest_save_comes_first(well_game):
    kept = [saves.save_copy(well_game) for _ in range(3)]
    for path, saved in zip(kept, (2000, 3000, 1000), strict=True):
        os.utime(path, (saved, saved))
    assert saves_newest_first() == [kept[1], kept[0], kept[2]]


def test_a_process_killed_in_mid_write_loses_nothing(well_game, autosave):
    with subprocess.Popen(
        [sys.executable, "-c", STOPS_IN_MID_WRITE, autosave.path],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout.readline().startswith(b"half written")
        process.kill()
    assert len(list(saves_folder().iterdir())) == 2
    assert saves_newest_first() == [autosave.path]
    assert save_file.load(autosave.path).entries == well_game.entries


@pytest.mark.parametrize(
    ("call", "number"),
    [
        ("os.fsync", errno.ENOSPC),
        ("pathlib.Path.open", errno.EROFS),
        ("pathlib.Path.open", errno.EACCES),
        ("pathlib.Path.replace", errno.EACCES),
    ],
    ids=["full disk", "read-only disk", "read-only folder", "file in use"],
)
def test_a_failed_write_loses_nothing_and_is_told_until_one_works(
    well_game, autosave, monkeypatch, call, number
):
    before, cause = autosave.path.read_bytes(), os.strerror(number).lower()
    with monkeypatch.context() as patch:
        patch.setattr(call, failing(number))
        step(well_game, autosave)
        with pytest.raises(BadInput, match=cause):
            saves.save_copy(well_game)
    assert cause in autosave.trouble
    assert autosave.path.read_bytes() == before
    assert list(saves_folder().iterdir()) == [autosave.path]
    step(well_game, autosave)
    assert autosave.trouble is None
    assert save_file.load(autosave.path).entries == well_game.entries


@posix
def test_a_write_that_the_system_cuts_short_loses_nothing(well_game, autosave):
    import resource

    before, limits = autosave.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))
    try:
        step(well_game, autosave)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "too large" in autosave.trouble
    assert autosave.path.read_bytes() == before
    assert list(saves_folder().iterdir()) == [autosave.path]


def test_a_folder_that_cannot_be_made_is_told(well_game):
    saves_folder().touch()
    autosave = Autosave(well_game)
    step(well_game, autosave)
    assert "cannot make the folder" in autosave.trouble
    assert saves_newest_first() == []


def test_a_bug_while_saving_is_told_and_does_not_end_the_saving(well_game, autosave, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(save_file, "encode", lambda *_: 1 / 0)
        step(well_game, autosave)
    assert "ZeroDivisionError" in autosave.trouble
    step(well_game, autosave)
    assert save_file.load(autosave.path).entries == well_game.entries


@posix
def test_a_save_is_as_private_as_the_users_other_files(well_game):
    usual = os.umask(0o077)
    try:
        assert saves.save_copy(well_game).stat().st_mode & 0o777 == 0o600
    finally:
        os.umask(usual)


def resumed(path):
    match = save_file.load(path)
    return match, Autosave(match, path)


def test_a_second_window_plays_on_a_copy(well_game, autosave):
    other_game, other = resumed(autosave.path)
    for _ in range(3):
        step(well_game, autosave)
    step(other_game, other)
    assert save_file.load(autosave.path).entries == well_game.entries
    assert save_file.load(other.path).entries == other_game.entries
    assert (autosave.is_copy, other.is_copy) == (False, True)


def test_a_file_that_was_replaced_from_outside_is_kept(well_game, autosave):
    autosave.path.write_bytes(theirs := save_file.SaveWriter(well_game.up_to(9)).text())
    first = autosave.path
    step(well_game, autosave)
    assert (first.read_bytes(), autosave.is_copy) == (theirs, True)
    assert save_file.load(autosave.path).entries == well_game.entries


def test_the_lock_of_a_program_that_was_killed_blocks_nobody(autosave):
    autosave.close()
    with subprocess.Popen(
        [sys.executable, "-c", HOLDS_THE_FILE, autosave.path],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout.readline().startswith(b"holding")
        assert resumed(autosave.path)[1].is_copy
        process.kill()
    assert resumed(autosave.path)[1].path == autosave.path


def test_a_rename_that_is_refused_for_a_moment_is_tried_again_at_once(tmp_path, monkeypatch):
    tries = iter([failing(errno.EACCES), failing(errno.EACCES), Path.replace])
    monkeypatch.setattr(Path, "replace", lambda *paths: next(tries)(*paths))
    files.write_bytes(tmp_path / "file", b"whole")
    assert (tmp_path / "file").read_bytes() == b"whole"


def test_a_failed_save_is_tried_again_with_no_further_order(well_game, autosave, monkeypatch):
    monkeypatch.setattr(background_writer, "PAUSE", 0.01)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing(errno.EACCES))
        step(well_game, autosave)
        assert autosave.trouble
    deadline = time.monotonic() + 20
    while autosave.trouble and time.monotonic() < deadline:
        time.sleep(0.01)
    assert save_file.load(autosave.path).entries == well_game.entries


def test_a_game_whose_file_stays_in_use_is_saved_to_another_as_it_closes(well_game, autosave, monkeypatch):
    held, rename = autosave.path, Path.replace
    monkeypatch.setattr(Path, "replace", lambda a, b: failing(errno.EACCES)() if b == held else rename(a, b))
    step(well_game, autosave)
    autosave.close()
    assert autosave.path != held
    assert save_file.load(autosave.path).entries == well_game.entries


def test_stale_temporary_files_are_cleared_away_and_no_others(tmp_path):
    stale, fresh, download = (tmp_path / f"{name}.part" for name in ("." + "a" * 32, "." + "b" * 32, "film"))
    for path in stale, fresh, download:
        path.touch()
    for path in stale, download:
        os.utime(path, (1000, 1000))
    files.write_bytes(tmp_path / "file", b"")
    assert set(tmp_path.glob("*.part")) == {fresh, download}
