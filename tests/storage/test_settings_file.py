"""The settings file: what it keeps, and what happens when it cannot be read or written."""

import errno
import json
import os
from pathlib import Path

import pytest

from game.storage.settings import Settings, SettingsFile

CHOSEN = Settings(True, 1.25, "in", 2.0, 0.3, True, {"move": "é", "face": ""}, {"hidden"})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_the_first_format_still_opens(path):
    path.write_bytes((Path(__file__).parents[1] / "data" / "settings-format-1.json").read_bytes())
    file = SettingsFile(path)
    assert (file.settings, file.trouble) == (CHOSEN, None)


def test_nothing_is_written_until_something_changes(path):
    file = SettingsFile(path)
    file.write_if_changed()
    assert not path.exists()
    file.settings.seen.add("hidden")
    file.write_if_changed()
    assert SettingsFile(path).settings == Settings(seen={"hidden"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b'{"format": 1,\n"speed": ', "not valid JSON at line 2"),
        (b"\xff\xfe\xfa", "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        (b"[]", "names no format"),
        (b'{"format": 1, "speed": NaN}', "speed must be a number"),
        (b'{"format": 1, "keys": {"move": 3}}', "keys must be"),
        (b'{"format": 1, "seen": [[]]}', "seen must be"),
    ],
    ids=range(7),
)
def test_a_broken_file_is_told_once_and_kept(path, text, cause):
    path.with_name("settings-broken-1.json").write_text("an earlier one")
    path.write_bytes(text)
    file = SettingsFile(path)
    assert cause in file.trouble
    assert file.settings == Settings()
    assert path.with_name("settings-broken-2.json").read_bytes() == text
    assert SettingsFile(path).trouble is None


def test_one_bad_value_costs_no_other_and_unknown_fields_are_handed_on(path):
    path.write_text('{"format": 1, "volume": 11, "units": "cm", "music": true}')
    assert SettingsFile(path).settings == Settings(units="cm")
    assert json.loads(path.read_text())["music"] is True


def test_a_newer_file_is_never_written_over(path):
    path.write_text(text := '{"format": 2, "speed": "brisk"}')
    file = SettingsFile(path)
    file.settings.speed = 2
    file.write_if_changed()
    assert "newer release" in file.trouble
    assert path.read_text() == text


def test_a_folder_that_cannot_be_written_is_told(path, monkeypatch):
    def refuse(_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "fsync", refuse)
    file = SettingsFile(path)
    file.settings.speed = 2
    file.write_if_changed()
    assert "read-only file system" in file.trouble

    path.write_text("{")
    assert "left as it is" in SettingsFile(path).trouble
    assert [each.read_text() for each in path.parent.iterdir()] == ["{"]


def test_two_windows_keep_each_others_changes(path):
    one, other = SettingsFile(path), SettingsFile(path)
    one.settings.keys["move"] = "q"
    one.write_if_changed()
    other.settings.volume = 0.1
    other.write_if_changed()
    assert SettingsFile(path).settings == Settings(volume=0.1, keys={"move": "q"})


def test_a_change_that_could_not_be_written_is_written_before_exit(path, monkeypatch):
    file = SettingsFile(path)
    file.settings.speed = 2
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: os.close(-1))
        file.write_if_changed()
    file.flush()
    assert SettingsFile(path).settings.speed == 2
