"""The photo under the table is upright, is remembered, and stays out of the scenario's file."""

import shutil
import subprocess
import sys

import pillow_heif
import pygame
import pytest
from PIL import ExifTags, Image

from game.storage import catalogue

BLUE_CORNERS = {1: (5, 5), 3: (115, 85), 6: (115, 5), 8: (5, 85), 2: (115, 5)}
"""By EXIF orientation: where on a table of 120 by 90 the picture's first pixels belong."""


def snapshot(path, orientation=1):
    """A picture that is white with a blue first corner, and 240 by 180 once it is upright."""
    picture = Image.new("RGB", (180, 240) if orientation > 4 else (240, 180), "white")
    picture.paste("blue", (0, 0, 40, 40))
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    exif = picture.getexif().tobytes()
    if path.suffix == ".heic":
        # Registering the plug-in here would hide an editor that did not.
        pillow_heif.encode("RGB", picture.size, picture.tobytes(), path, exif=exif)
    else:
        picture.save(path, exif=exif)
    return path


def drop(window, path):
    window.post(pygame.DROPFILE, file=str(path))
    window.frame()


def blue_corners(window):
    window.app.clear_notice()
    window.frame()
    colours = {at: window.app.gui.surface.get_at(window.pixel(at)) for at in BLUE_CORNERS.values()}
    return [at for at, colour in colours.items() if colour.b > colour.r + 100]


@pytest.fixture
def traced(edit, tmp_path):
    """An editor whose photo has been turned twice, and slid 6 cm west."""
    window = edit(rules="gold")
    window.type("/title", "Traced")
    window.click("save")
    drop(window, snapshot(tmp_path / "holiday.jpg"))
    window.clicks_on("pick-turn", "photo", "pick-turn", "photo", "pick-slide")
    window.drag((60, 45), (54, 45))
    (tmp_path / "holiday.jpg").unlink()
    return window


def lies_as_traced(window):
    window.app.clear_notice()
    window.frame()
    colours = (window.app.gui.surface.get_at(window.pixel((x, 85))) for x in (92, 96, 112, 116))
    return [colour.b > colour.r + 100 for colour in colours] == [False, True, True, False]


@pytest.mark.parametrize(
    ("name", "orientation"), [*(("a.jpg", each) for each in (2, 3, 6, 8)), ("a.heic", 1), ("a.heic", 6)]
)
def test_a_photo_is_laid_upright(edit, tmp_path, name, orientation):
    window = edit(rules="gold")
    drop(window, snapshot(tmp_path / name, orientation))
    window.click("back")
    assert blue_corners(window) == [BLUE_CORNERS[orientation]]


def test_the_photo_is_back_after_saving_and_is_not_in_the_scenario(traced, edit):
    before = catalogue.find("user:traced").read_bytes()
    assert traced.state.document.is_unsaved
    traced.click("save")
    assert catalogue.find("user:traced").read_bytes() == before
    window = edit("user:traced")
    assert lies_as_traced(window)
    assert not window.state.document.is_unsaved

    window.clicks_on("photo", "pick-show", "save")
    window = edit("user:traced")
    assert not lies_as_traced(window)
    window.clicks_on("photo", "pick-show")
    assert lies_as_traced(window)

    window.clicks_on("photo", "pick-remove", "save")
    assert edit("user:traced").screen.tracing.photo is None


def test_the_photo_is_back_in_a_recovered_draft(traced, edit):
    traced.screen.rescue()
    window = edit()
    window.click("recover")
    assert lies_as_traced(window)


def test_a_second_editor_does_not_drop_the_photo_that_the_first_saved(traced, edit):
    second = edit("user:traced")
    traced.click("save")
    second.type("/title", "Renamed")
    second.click("save")
    assert lies_as_traced(edit("user:traced"))


def test_a_missing_photo_is_a_message_and_goes_back_to_its_place(traced, edit, bandolero_home, tmp_path):
    traced.click("save")
    shutil.rmtree(bandolero_home / "photos")
    window = edit("user:traced")
    assert window.app.notice.startswith("The photo is missing")
    drop(window, snapshot(tmp_path / "found.jpg"))
    window.click("back")
    assert lies_as_traced(window)


def test_a_damaged_photo_file_is_a_message(traced, edit, bandolero_home):
    traced.click("save")
    (bandolero_home / "scenarios" / "traced.yaml.photo.json").write_text(
        '{"picture": "../a.jpg", "scale": 2}'
    )
    assert "traced.yaml.photo.json is damaged" in edit("user:traced").app.notice


def test_huge_and_broken_pictures_are_refused_with_their_cause(edit, tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    Image.new("RGB", (1, 1)).save(tmp_path / "dot.png")
    (tmp_path / "words.jpg").write_text("not a picture")
    for name in "cut.jpg", "cut.heic":
        (tmp_path / name).write_bytes(snapshot(tmp_path / name).read_bytes()[:-60])
    causes = {
        "huge.png": "too many pixels",
        "dot.png": "too small",
        "words.jpg": "is not a JPEG",
        "cut.jpg": "damaged",
        "cut.heic": "damaged",
        "none.png": "There is no picture",
    }
    window = edit(rules="gold")
    for name, cause in causes.items():
        drop(window, tmp_path / name)
        assert window.screen.tracing.photo is None
        assert cause in window.app.notice


@pytest.mark.parametrize(
    ("mode", "colour", "grey"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 0x4000, 64)], ids=["clear", "16 bits"]
)
def test_a_clear_or_deep_picture_keeps_its_tone(edit, tmp_path, mode, colour, grey):
    Image.new(mode, (120, 90), colour).save(tmp_path / "scan.png")
    window = edit(rules="gold")
    drop(window, tmp_path / "scan.png")
    assert window.screen.tracing.photo.image.get_at((5, 5))[:3] == (grey,) * 3


def test_opening_the_editor_does_not_load_the_heic_library():
    code = "import sys, game.cli.edit; sys.exit('pillow_heif' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
