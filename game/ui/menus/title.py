"""The title screen."""

import time
from collections.abc import Callable
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path
from threading import Thread

import pygame
from pygame import FRect

from game.data import ASSETS
from game.storage.files import campaign_saves_folder, saves_folder, saves_newest_first
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import PRESSES, Screen, Shell

USUAL_LOADING = 3.0
"""The seconds for which a click waits for the rules to load. It takes longer only while they are compiled."""
COMPILING = (
    "Bandolero is getting ready for this computer. That takes up to half a minute, the first time only."
)
COURSES = (
    ("learn", "gold", "Gold", "revolver", "A gunfight in Mexico, man by man. Start here."),
    ("learn-jungle", "jungle", "The jungle", "cart", "Brazil, 1630: bring a cart through an ambush."),
    ("learn-camisards", "camisards", "The Camisards", "scythe", "France, 1703: lead a rebel raid on a farm."),
)
"""For each guided game: its button's id, its rule set, and the button's label, icon and line of words."""


class Title(Screen):
    """The main menu, which loads the rules in the background while it is shown."""

    opens_dropped_files = True

    def __init__(self) -> None:
        self._latest = next(iter(saves_newest_first(saves_folder(), campaign_saves_folder())), None)
        self._frames, self._opened = 0, time.monotonic()
        self._imports = Thread(target=import_module, args=("game.host",), name="imports")

    def update(self, app: Shell, seconds: float) -> None:
        self._frames += 1
        if self._frames == 2:
            # The rules load while the player reads the title.
            self._imports.start()

    def intercept(self, event: pygame.Event) -> bool:
        # These events may import a screen, and two threads that import one package can find it half made.
        if event.type not in (*PRESSES, pygame.DROPFILE) or not self._imports.is_alive():
            return False
        self._imports.join(max(0, self._opened + USUAL_LOADING - time.monotonic()))
        return self._imports.is_alive()

    @property
    def _is_compiling(self) -> bool:
        return self._imports.is_alive() and time.monotonic() > self._opened + USUAL_LOADING

    def draw(self, app: Shell, gui: Gui) -> None:
        gui.surface.blit(_backdrop(gui.surface.size), (0, 0))
        left, top = 96, gui.area.centery - 368
        gui.text("Bandolero", (left + 3, top + 54), theme.Style("title", 92), theme.DARK)
        gui.text("Bandolero", (left, top + 50), theme.Style("title", 92), theme.GOLD)
        gui.text("Miniatures rules, played as on a real table:", (left + 4, top + 128), theme.PROMPT)
        gui.text("no grid, true sight and cover, honest dice.", (left + 4, top + 153), theme.PROMPT)

        none = None if self._latest else "No game has been saved yet."
        resume = partial(app.to_save, self._latest or Path())
        buttons: tuple[tuple[str, str, str, Callable[[], None], str | None], ...] = (
            ("continue", "Continue", "play", resume, none),
            ("new", "New game", "shoot", app.to_new_game, None),
            ("campaign", "Campaign", "flag", app.to_campaigns, None),
            ("load", "Saved games", "load", app.to_saves, None),
            ("open", "Open a file", "save", app.to_open_file, None),
            ("rules", "Rules", "rules", app.to_rules, None),
            ("preview", "Preview a scenario", "eye", app.to_preview, None),
            ("edit", "Scenario editor", "ruler", app.to_editor, None),
            ("settings", "Settings", "menu", app.to_settings, None),
            ("quit", "Quit", "close", app.quit, None),
        )
        pitch = 510 / len(buttons)
        for row, (name, label, icon, action, refusal) in enumerate(buttons):
            rect = FRect(left + 4, top + 186 + pitch * row, 330, pitch - 7)
            lit = name == "continue" and not refusal
            why_not = COMPILING if self._is_compiling else refusal
            widgets.button(
                gui, name, rect, label, action, icon=icon, why_not=why_not, lit=lit, style=theme.HEADING
            )
        self._draw_courses(app, gui, FRect(left + 364, top + 186, 380, 334))
        self._draw_network(app, gui, FRect(left + 364, top + 532, 380, 157))
        if self._is_compiling:
            widgets.bubble(gui, COMPILING, FRect(left + 940, top + 600, 0, 0), theme.GOLD)
        credit = "Rules after the pmcd-mobilisatie blog, Stephen Lawrence,"
        credit += " and “Missionnaires bottés et Camisards”."
        credit += " Icons: game-icons.net, CC BY 3.0."
        gui.paragraph(credit, FRect(left + 4, gui.area.bottom - 60, 400, 40), theme.SMALL, theme.MUTED)

    def _draw_courses(self, app: Shell, gui: Gui, panel: FRect) -> None:
        gui.box(panel, theme.LEATHER, theme.GOLD, 8)
        room = panel.inflate(-32, -28)
        gui.text("Learn to play", (room.left, room.top + 12), theme.HEADING, theme.GOLD)
        gui.text("Three games, each with a five-minute lesson.", (room.left, room.top + 38), theme.PROSE)
        why_not = COMPILING if self._is_compiling else None
        for row, (name, rules, label, icon, about) in enumerate(COURSES):
            rect = FRect(room.left, room.top + 62 + 84 * row, room.width, 48)
            begin, lit = partial(app.to_guide, rules), not (row or self._latest)
            widgets.button(
                gui, name, rect, label, begin, icon=icon, why_not=why_not, lit=lit, style=theme.HEADING
            )
            gui.text(about, (rect.left + 2, rect.bottom + 14), theme.BODY, theme.MUTED, width=rect.width)

    def _draw_network(self, app: Shell, gui: Gui, panel: FRect) -> None:
        gui.box(panel, theme.LEATHER, theme.LINE, 8)
        room, why_not = panel.inflate(-32, -28), COMPILING if self._is_compiling else None
        gui.text("Over a network", (room.left, room.top + 12), theme.HEADING, theme.GOLD)
        gui.text("One of you hosts, and invites the others.", (room.left, room.top + 38), theme.PROSE)
        left, right = widgets.columns(FRect(room.left, room.bottom - 56, room.width, 52), 2)
        host = partial(app.to_new_game, is_to_host=True)
        widgets.button(gui, "host", left, "Host", host, icon="house", why_not=why_not, style=theme.HEADING)
        widgets.button(
            gui, "join", right, "Join", app.to_joining, icon="unit", why_not=why_not, style=theme.HEADING
        )


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int]) -> pygame.Surface:
    """The picture, filling the window, and falling into shadow behind the words."""
    picture = pygame.image.load(ASSETS / "title.jpg")
    scale = max(size[0] / picture.width, size[1] / picture.height) + 0.001
    cover = pygame.transform.smoothscale_by(picture, scale)
    backdrop = pygame.Surface(size)
    backdrop.blit(cover, cover.get_rect(center=backdrop.get_rect().center))
    shadow = pygame.Surface((8, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((240, 236, 222, 160, 60, 14, 0, 0)):
        shadow.set_at((x, 0), (*theme.DARK, alpha))
    backdrop.blit(pygame.transform.smoothscale(shadow, size), (0, 0))
    return backdrop
