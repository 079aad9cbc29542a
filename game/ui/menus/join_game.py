"""The page on which a guest gives his invitation."""

from functools import partial

import pygame
from pygame import FRect

from game.network.client import Client
from game.network.invitation import LONGEST, Invitation
from game.network.link import NetworkLink
from game.rules.occupants import LONGEST_NAME
from game.ui.shared.page import draw_page
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell
from game.ui.toolkit.text_field import TextFields, clipboard

ABOUT = (
    "Ask the host for your invitation, copy it, and click Paste. You need no copy of the scenario, but you "
    "must both have the same version of Bandolero."
)


class JoinGame(Screen):
    """A field for the invitation, and one for the player's name."""

    def __init__(self) -> None:
        self._invitation = self._name = ""
        self._long, self._short = TextFields(LONGEST, live=True), TextFields(LONGEST_NAME, live=True)

    def intercept(self, event: pygame.Event) -> bool:
        return self._long.intercept(event) or self._short.intercept(event)

    def draw(self, app: Shell, gui: Gui) -> None:
        page = draw_page(app, gui, "Join a game")
        room = FRect(page.centerx - 400, page.top + 60, 800, 60)
        gui.paragraph(ABOUT, room, theme.PROMPT)
        gui.text("Invitation", (room.left, room.top + 100), theme.HEADING, theme.GOLD)
        field, keep = (
            FRect(room.left, room.top + 120, room.width - 150, 84),
            partial(setattr, self, "_invitation"),
        )
        self._long.draw(gui, "invitation", field, self._invitation, keep, "bandolero://…")
        paste = FRect(field.right + 10, field.top, 140, 44)
        widgets.button(
            gui,
            "paste",
            paste,
            "Paste",
            lambda: keep(clipboard()[:LONGEST]),
            icon="copy",
            lit=not self._invitation,
        )
        gui.text("Your name", (room.left, field.bottom + 36), theme.HEADING, theme.GOLD)
        name = FRect(room.left, field.bottom + 56, 320, 40)
        self._short.draw(
            gui, "name", name, self._name, partial(setattr, self, "_name"), "What the others will see"
        )
        join, why_not = (
            FRect(room.left, name.bottom + 40, 320, 54),
            None if self._invitation else "Paste your invitation first.",
        )
        widgets.button(
            gui,
            "finish",
            join,
            "Join the game",
            partial(self._join, app),
            icon="play",
            why_not=why_not,
            lit=not why_not,
            style=theme.HEADING,
        )

    def _join(self, app: Shell) -> None:
        app.to_network_game(Client(NetworkLink(Invitation.parse(self._invitation))), self._name.strip())
