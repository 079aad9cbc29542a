"""The tags that belong to a position and not to an order: banners, signs and the recent deeds."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.art import emblems
from game.ui.board.camera import Camera
from game.ui.board.deeds import Deed
from game.ui.board.scene import Scene
from game.ui.board.tags.banners import draw_banner, draw_sign, place_banners, place_signs
from game.ui.board.tags.deed_list import DeedList
from game.ui.board.tags.free_space import FreeSpace, draw_tie
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui


class TableTags:
    """The tags of one scene, placed in free space for one position of the camera."""

    def __init__(self, gui: Gui, camera: Camera, scene: Scene, space: FreeSpace, deeds: Sequence[Deed]):
        self.banners = list(place_banners(gui, camera, scene, space))
        self.signs = list(place_signs(gui, camera, scene.signs, space))
        self.deeds = DeedList(gui, camera, space, deeds)

    @property
    def rects(self) -> list[FRect]:
        return [tag.rect for tags in (self.banners, self.signs) for tag in tags] + self.deeds.rects

    def draw_ties(self, gui: Gui) -> None:
        """Draws the lines from tags to their subjects, which go under the men's emblems."""
        for banner in self.banners:
            draw_tie(gui, banner.rect, banner.subject, emblems.colour(banner.colour))
        for sign in self.signs:
            draw_tie(gui, sign.rect.inflate(16, 16), sign.subject, theme.PARCHMENT)
        self.deeds.draw_ties(gui)

    def draw(self, gui: Gui) -> None:
        for banner in self.banners:
            draw_banner(gui, banner)
        for sign in self.signs:
            # A sign gives way to a player who wants to see what is under it.
            if not sign.rect.inflate(24, 24).collidepoint(gui.points(gui.mouse)):
                draw_sign(gui, sign)
        self.deeds.draw(gui)
