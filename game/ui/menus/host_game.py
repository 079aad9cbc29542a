"""The page on which a host gives out the seats, and says where he listens."""

from functools import partial

import pygame
from pygame import FRect

from game.host import Host
from game.network.addresses import USUAL_PORT, Address, own_addresses
from game.network.client import Client
from game.network.host_process import OwnLink
from game.network.hosting import Hosting
from game.rules.occupants import HUMAN, REMOTE
from game.rulesets.bots import BOTS
from game.ui.shared.page import draw_page
from game.ui.shared.seat_rows import ROW, SeatRows
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell
from game.ui.toolkit.text_field import TextFields

NEW = "Each remote seat gets an invitation, which you copy on the next screen and send to its player."
AGAIN = "This game has been hosted before. At the same address, its guests come back by themselves."
LISTEN = "This computer's address on your home network or VPN. Nothing listens until you start."
ADDRESS = "Only if guests reach you by another address, as through a forwarded port."


class HostGame(Screen):
    """The seats and the addresses of a game that is about to be hosted."""

    def __init__(self, hosting: Hosting):
        self._hosting, self._own = hosting, own_addresses()
        if not hosting.was_hosted:
            hosting.invite_all_but(1)
        self._seats = SeatRows(hosting.seats, hosting.seats.__setitem__, (HUMAN, REMOTE, *BOTS))
        self._addresses = TextFields(260, live=True)

    def intercept(self, event: pygame.Event) -> bool:
        return self._seats.intercept(event) or self._addresses.intercept(event)

    def draw(self, app: Shell, gui: Gui) -> None:
        hosting, page = self._hosting, draw_page(app, gui, "Host a game")
        room = FRect(page.centerx - 420, page.top, 840, page.height)
        gui.text(hosting.title, (room.left, room.top + 16), theme.Style("title", 26), width=room.width)
        gui.text(
            AGAIN if hosting.was_hosted else NEW,
            (room.left, room.top + 48),
            theme.PROSE,
            theme.MUTED,
            width=room.width,
        )
        self._seats.draw(gui, room.move(0, 76), hosting.sides)
        top = room.top + 100 + ROW * len(hosting.sides)
        for key, label, about in ("listen", "Listen at", LISTEN), ("address", "Address for guests", ADDRESS):
            gui.text(label, (room.left, top + 18), theme.NAME, theme.GOLD)
            field = FRect(room.left + 200, top, room.width - 392, 36)
            self._addresses.draw(
                gui,
                key,
                field,
                getattr(hosting, key),
                partial(setattr, hosting, key),
                "The same" * (key == "address"),
            )
            gui.text(about, (field.left, top + 52), theme.BODY, theme.MUTED, width=room.right - field.left)
            if key == "listen":
                other, tip = FRect(room.right - 184, top, 184, 36), "Goes through this computer's addresses"
                widgets.button(gui, "next-address", other, "Another network", self._next_address, tip=tip)
            top += 84
        why_not = None if hosting.was_hosted or hosting.sides_of(REMOTE) else "Make at least one seat remote."
        start = FRect(room.right - 320, top + 10, 320, 54)
        if source := hosting.source:
            here, tip = (
                start.move_to(left=room.left),
                "Opens the game with no guests, for people at this computer",
            )
            widgets.button(
                gui,
                "play-here",
                here,
                "Play it here",
                lambda: app.to_game(Host.resume(source)),
                icon="human",
                tip=tip,
            )
        widgets.button(
            gui,
            "finish",
            start,
            "Start hosting",
            partial(self._start, app),
            icon="play",
            why_not=why_not,
            lit=True,
            style=theme.HEADING,
            once=True,
        )

    def _next_address(self) -> None:
        now = Address.parse(self._hosting.listen) if self._hosting.listen.strip() else Address("", USUAL_PORT)
        after = self._own.index(now.host) + 1 if now.host in self._own else 0
        self._hosting.listen = str(now._replace(host=self._own[after % len(self._own)]))

    def _start(self, app: Shell) -> None:
        app.to_network_game(Client(OwnLink(self._hosting.open())))
