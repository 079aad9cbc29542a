"""Movement, smoke, dice and sound on the table: what they show, and what they must not give away."""

import math
import wave
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from game.data import ASSETS
from game.host import Host
from game.rules.events import Die, Exploded, Moved, RoundBegan, Together, Wounded
from game.rules.match import Match
from game.rulesets.bots import decide
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.charts import PRINTED, Weapon
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.shooting import Fired
from game.storage import catalogue, settings
from game.table.pieces import Building
from game.ui.art.terrain.painter import Painting
from game.ui.board import board
from game.ui.board.animation.clips import STRIKE
from game.ui.board.animation.results import draw_effects
from game.ui.board.animation.smoke import draw_smoke
from game.ui.board.animation.soundtrack import MIN_INTERVALS, Soundtrack
from game.ui.board.animation.timeline import SMOKE_LIFE, Timeline
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.play.session import Session
from game.ui.toolkit import speaker
from game.ui.toolkit.gui import Gui
from tests.rulesets.jungle.builders import patrol

FRAME = 1 / 30
MAN, FOE = (80.0, 60.0), (110.0, 60.0)


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(speaker, "play", lambda *sound: sounds.append(sound))
    return sounds


def names(heard):
    return [name for name, *_ in heard]


class Rig:
    """A timeline with its effects drawn on black."""

    def __init__(self, rules, view):
        self.timeline, self.soundtrack = Timeline(rules, view, []), Soundtrack()
        self.gui, self.camera = Gui(pygame.Surface((640, 400), depth=32)), Camera(view.table.layout)
        self.camera.frame(self.gui.surface.get_rect(), 0)

    def tell(self, *events, man=0, **changes):
        figures = list(self.timeline.view.figures)
        figures[man] = replace(figures[man], **changes)
        self.timeline.add(events, replace(self.timeline.view, figures=tuple(figures)))

    def run(self, seconds):
        """Returns the actors of each frame."""
        scenes = []
        for _ in range(round(seconds / FRAME)):
            self.timeline.update(FRAME)
            self.soundtrack.update(self.timeline, self.camera, FRAME)
            scenes.append(self.timeline.scene().actors)
        return scenes

    def picture(self, *, smoke_only=False, signs=()):
        self.gui.surface.fill(0)
        draw_smoke(pen := Pen(self.gui.surface, self.camera, self.gui.scale), self.timeline)
        if not smoke_only:
            draw_effects(self.gui, pen, self.timeline, signs)
        return pygame.surfarray.array3d(self.gui.surface)


@pytest.fixture(scope="module")
def fort():
    match = Match(catalogue.load("gold-fort"), {"teams": 2}, 1)
    man, foe, *rest = match.state.figures
    two = (replace(each, at=at, facing=180, status="standing") for each, at in ((man, MAN), (foe, FOE)))
    figures = (*two, *(replace(other, status="gone") for other in rest))
    return GOLD, replace(match.state, figures=figures)


@pytest.fixture
def rig(fort):
    return Rig(*fort)


def together(*events, **more):
    """The events as one deed of a group, which carries its own words."""
    return Together("daltons", events, title="Daltons", detail="Act as one", **more)


def shot(weapon="revolver", face=3, jam=False):
    return Fired(0, (1,), True, 0, 0.3, weapon, Mode.SINGLE, 27.0, False, (Die(6, face),), jam, False)


def walk(rig):
    rig.tell(Moved(0, (MAN, (100.0, 60.0))), at=(100.0, 60.0), facing=0)
    return [actors[0] for actors in rig.run(1)]


def test_a_man_turns_strides_and_ends_exactly_where_the_rules_put_him(rig, heard):
    frames = walk(rig)
    facings = [180] + [actor.figure.facing for actor in frames]
    assert max(abs((b - a + 180) % 360 - 180) for a, b in pairwise(facings)) <= 60
    assert {12, 348} <= set(facings)
    assert any(actor.nudge != (0, 0) for actor in frames)
    assert (frames[-1].shown_at, frames[-1].figure.facing) == ((100, 60), 0)
    assert names(heard) == ["steps"]


def test_he_turns_the_shorter_way_though_no_event_tells_of_it(rig):
    rig.tell(facing=90)
    facings = [actors[0].figure.facing for actors in rig.run(0.3)]
    assert facings == sorted(facings, reverse=True)
    assert 180 > facings[0] > facings[-1] == 90


def test_the_fallen_topple_and_stay_where_they_fell(rig, heard):
    rig.tell(Wounded(1, 1, True), man=1, status="down")
    frames = [actors[1] for actors in rig.run(SMOKE_LIFE + 1)]
    assert any(0 < actor.toppled < 1 for actor in frames)
    assert (frames[-1].figure.status, frames[-1].shown_at) == ("down", FOE)
    assert names(heard) == ["fall"]


@pytest.mark.parametrize(
    ("event", "sound"),
    [
        (shot(), "revolver"),
        (shot("rifle"), "rifle"),
        (shot("shotgun"), "shotgun"),
        (shot("arquebus"), "musket"),
        (shot("bow"), "arrow"),
        (shot(jam=True), "jam"),
        (replace(shot(), ranged=False), "blow"),
    ],
)
def test_each_attack_has_its_own_sound(fort, heard, event, sound):
    rules, view = fort
    likes = {"rifle": "winchester", "arquebus": "musket", "bow": ""}
    others = (Weapon(kind, kind, like=like) for kind, like in likes.items())
    rig = Rig(rules, replace(view, rulebook=replace(PRINTED, weapons=(*PRINTED.weapons, *others))))
    rig.tell(event)
    rig.run(1)
    assert names(heard) == ["dice", sound]


def test_powder_smoke_drifts_thins_and_clears(rig):
    rig.tell(shot("musket"), facing=0)
    rig.run(STRIKE + 0.4)
    early = rig.picture(smoke_only=True)
    rig.run(1.5)
    late = rig.picture(smoke_only=True)
    assert 0 < late.max() < early.max()
    assert late.nonzero()[1].mean() < early.nonzero()[1].mean() - 2
    rig.run(SMOKE_LIFE)
    assert not rig.picture().any()
    assert not rig.timeline.cues


def test_dice_keep_their_faces_back_until_they_stop(fort):
    one, other = Rig(*fort), Rig(*fort)
    for seconds, alike in (0.25, True), (0.4, False):
        for rig, face in (one, 2), (other, 5):
            if not rig.timeline.now:
                rig.tell(shot(face=face))
            rig.run(seconds)
        assert (one.picture() == other.picture()).all() == alike


def test_dynamite_arcs_and_its_dust_lies_where_the_skid_ended(rig, heard):
    rig.tell(Exploded(0, (), True, 0, 0.0, (MAN, FOE, (110.0, 90.0)), 10.0))
    rig.run(0.53)
    assert rig.picture()[:, :, 0].argmax() % 400 < rig.camera.pixel((0, MAN[1] - 5))[1]
    rig.run(2)
    x, y, _ = rig.picture().nonzero()
    assert math.dist(rig.camera.point((x.mean(), y.mean())), (110, 90)) < 3
    assert names(heard) == ["fuse", "blast"]


@pytest.mark.parametrize("calm", [False, True])
def test_a_fire_flickers_unless_motion_is_reduced(fort, heard, calm):
    settings.current().reduced_motion = calm
    rules, view = fort
    house = next(n for n, piece in enumerate(view.table.layout.pieces) if isinstance(piece, Building))
    rig = Rig(rules, replace(view, table=replace(view.table, burning=(house,))))
    first = rig.picture()
    rig.run(2)
    assert (rig.picture() == first).all() == calm
    assert names(heard) == ["fire", "fire"]


def test_a_house_does_not_burn_before_the_die_has_stopped(rig):
    view = rig.timeline.view
    rig.timeline.add((shot(),), replace(view, table=replace(view.table, burning=(0,))))
    assert not rig.timeline.scene().table.burning
    rig.run(0.6)
    assert rig.timeline.scene().table.burning


def test_with_reduced_motion_a_shot_is_a_still_picture_and_nobody_sways(rig):
    settings.current().reduced_motion = True
    assert {(actor.figure.facing, actor.nudge) for actor in walk(rig)} == {(0, (0, 0))}
    rig.tell(shot())
    rig.run(STRIKE + 0.05)
    first = rig.picture()
    rig.run(0.4)
    assert first.any()
    assert (rig.picture() == first).all()
    rig.camera.zoom_by(3)
    rig.camera.pan_to_show([(60, 40)])
    rig.camera.update(0.001)
    assert rig.camera.centre == (60, 40)


def test_speed_and_volume_are_the_settings(rig, heard):
    rig.timeline.speed = 4.0
    assert settings.current().speed == 4
    for volume in 0.3, 0:
        settings.current().volume = volume
        rig.tell(shot())
        rig.run(0.5)
    assert [volume for _, volume, *_ in heard] == [0.3, 0.3]


def test_twenty_guns_are_one_roar_and_a_few_reports(rig, heard):
    rig.tell(together(*[shot("musket")] * 20))
    rig.run(2)
    assert names(heard).count("volley") == 1
    assert 2 <= names(heard).count("musket") <= 6


def test_a_cut_leaves_no_smoke_or_sound_for_the_next_viewer(rig, heard):
    rig.tell(shot())
    rig.timeline.jump_to(rig.timeline.view, [])
    rig.run(0.5)
    assert not heard
    assert not rig.picture().any()


def test_his_own_hidden_men_make_no_sound_for_the_enemy_to_overhear(rig, heard):
    rig.tell(Moved(0, (MAN, (90.0, 60.0))), hidden=True)
    rig.tell(together(Moved(1, (FOE, (120.0, 60.0))), secret=True))
    rig.run(2)
    assert not heard


@pytest.fixture
def unpainted(monkeypatch):
    """Boards have a blank table, which saves painting one."""
    blank = Painting(1, pygame.Surface((400, 400), depth=32), {}, None)
    monkeypatch.setattr(
        board,
        "painter_for",
        lambda layout: SimpleNamespace(painting=lambda scale: blank, close_up=lambda *_: None),
    )
    pygame.display.init()
    yield
    pygame.display.quit()


def hosted(sites):
    match = patrol(sites=sites)
    return match, Session(Host(match))


def test_skipping_is_silent(unpainted, heard):
    match, session = hosted(((112, 30), (112, 70)))
    session.skip()
    for _ in range(6):
        session.submit((decide(match, "scripted"),))
        session.board.update(FRAME)
    session.host.close()
    assert not heard


def test_games_that_differ_only_in_hidden_men_look_and_sound_alike_in_every_frame(unpainted, heard):
    def recording(sites):
        match, session = hosted(sites)
        gui, frames = Gui(pygame.Surface((480, 270), depth=32)), []
        for _ in range(3):
            session.submit((decide(match, "scripted"),))
            for _ in range(12):
                session.board.update(0.1)
                gui.begin(gui.surface)
                draw_effects(gui, session.board.draw(gui, gui.area), session.board.timeline)
                frames.append((hash(pygame.image.tobytes(gui.surface, "RGB")), tuple(heard)))
                heard.clear()
        session.host.close()
        assert all(unit.hidden for unit in match.state.units[2:])
        return frames

    frames = recording(((138, 16), (106, 79)))
    assert frames == recording(((140, 14), (104, 80)))
    assert len({picture for picture, _ in frames}) > 8
    assert any(sounds for _, sounds in frames)


def test_every_sound_has_a_file_and_every_file_is_played():
    assert {path.stem for path in (ASSETS / "sounds").iterdir()} == {*MIN_INTERVALS, "bell"}
    for name in MIN_INTERVALS:
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
            assert 0.1 < file.getnframes() / file.getframerate() <= 2


def test_the_rounds_headline_keeps_off_a_sign(rig):
    rig.tell(RoundBegan(2))
    rig.run(0.2)
    usual, sign = rig.picture().any(axis=2), pygame.Rect(280, 30, 80, 20)
    moved = rig.picture(signs=[rig.gui.in_points(sign)]).any(axis=2)
    assert usual[280:360, 30:50].any()
    assert not moved[280:360, 30:50].any()
    assert moved.sum() == pytest.approx(usual.sum(), rel=0.1)
