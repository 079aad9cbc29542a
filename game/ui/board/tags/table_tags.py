"""The tags that belong to a position and not to an order: call-outs, banners, signs and recent deeds."""

from collections.abc import Collection, Iterator, Sequence

from pygame import FRect

from game.ui.art import emblems
from game.ui.board.camera import Camera
from game.ui.board.deeds import Deed
from game.ui.board.insignia import Insignia
from game.ui.board.scene import Scene
from game.ui.board.tags.banners import draw_banner, draw_sign, place_banners, place_signs
from game.ui.board.tags.callouts import Callouts
from game.ui.board.tags.deed_list import DeedList
from game.ui.board.tags.free_space import GAPS, FreeSpace, draw_tie
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui


class TableTags:
    """The tags of one scene, placed in free space for one position of the camera."""

    def __init__(
        self,
        gui: Gui,
        camera: Camera,
        scene: Scene,
        insignia: Insignia,
        space: FreeSpace,
        deeds: Sequence[Deed],
        *,
        able: Collection[int],
        markers: Sequence[str],
    ):
        """With `markers`, by the figures' ids, each man who has room beside him is tagged with his own."""
        self._markers = list(_place_markers(gui, camera, scene, space, markers))
        self.callouts = Callouts(gui, insignia, space, able, scene.signs)
        called = {callout.man.figure.base for callout in self.callouts.placed}
        signs = tuple(sign for sign in scene.signs if sign.by not in called)
        earlier = [callout.rect for callout in self.callouts.placed]
        self.signs = list(place_signs(gui, camera, signs, space, earlier))
        self.banners = list(place_banners(gui, camera, scene, space))
        self.deeds = DeedList(gui, camera, space, deeds)

    @property
    def rects(self) -> list[FRect]:
        tags = [tag.rect for tags in (self.callouts.placed, self.banners, self.signs) for tag in tags]
        return tags + self.deeds.rects + [rect for _, rect, _ in self._markers]

    def draw_ties(self, gui: Gui) -> None:
        """Draws the lines from tags to their subjects, which go under the men's emblems."""
        for banner in self.banners:
            draw_tie(gui, banner.rect, banner.subject, emblems.colour(banner.colour))
        for sign in self.signs:
            draw_tie(gui, sign.rect.inflate(16, 16), sign.subject, theme.PARCHMENT, 2.4)
        for _, rect, man in self._markers:
            draw_tie(gui, rect, man, theme.WHITE)
        self.deeds.draw_ties(gui)

    def draw(self, gui: Gui) -> None:
        self.callouts.draw(gui)
        for banner in self.banners:
            draw_banner(gui, banner)
        for sign in self.signs:
            # A sign gives way to a player who wants to see what is under it.
            if not sign.rect.inflate(24, 24).collidepoint(gui.points(gui.mouse)):
                draw_sign(gui, sign)
        for marker, rect, _ in self._markers:
            widgets.tag(gui, marker, rect.center, theme.WHITE)
        self.deeds.draw(gui)


def _place_markers(
    gui: Gui, camera: Camera, scene: Scene, space: FreeSpace, markers: Sequence[str]
) -> Iterator[tuple[str, FRect, FRect]]:
    """Each marker, with its place and that of its man."""
    for figure, actor in scene.actors.items() if markers else ():
        man = camera.box(gui, actor.figure.base, 3)
        is_shown = figure < len(markers) and actor.figure.status == "standing" and space.area.colliderect(man)
        if is_shown and (rect := space.near(man, widgets.tag_size(gui, markers[figure]), GAPS[:4])):
            yield markers[figure], rect, man
