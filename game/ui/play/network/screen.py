"""The screen of a game over a network."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import FRect

from game.errors import BadInput, Refusal
from game.network.guest import Guest
from game.rules.occupants import HUMAN, REMOTE
from game.storage import settings
from game.table.geometry import Point
from game.ui.play.network import chat
from game.ui.play.network.chat import Chat
from game.ui.play.network.menu import PlayersMenu
from game.ui.play.network.session import NetworkSession
from game.ui.play.panels.common_panels import regions
from game.ui.play.screen import GameScreen
from game.ui.toolkit import speaker, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell
from game.words import capital

QUIET_SPELL = 3.0
"""The seconds for which the turn must have been another's, for its coming back to ring the bell."""
DROPPED = "The connection to the host is lost. Trying again; no order will be lost."


class NetworkScreen(GameScreen):
    """A game's screen with the chat, a menu of the players, and a bell for the player's turn."""

    def __init__(self, guest: Guest):
        self.guest, self._network = guest, NetworkSession(guest)
        super().__init__(guest, self._network)
        self.chat, self._players = Chat(guest, self.board), PlayersMenu(self._network)
        self._panels.foot = chat.HEIGHT
        self._was_his_at = -QUIET_SPELL
        self._told_of_failure = self._has_tried_to_save = False
        self._unsaved = ""
        if guest.client.link.is_owner and not guest.told.finished:
            self.dialog = "menu"

    def update_beneath(self) -> None:
        guest = self.guest
        guest.poll()
        self.chat.update()
        self._panels.absent = {side for side, each in guest.told.status.players.items() if each.is_absent}
        self._ring_if_it_is_his_turn()
        if guest.told.finished and not self._has_tried_to_save:
            self._has_tried_to_save = True
            try:
                guest.keep_the_finished_game()
            except BadInput as error:
                self._unsaved = str(error)

    def update(self, app: Shell, seconds: float) -> None:
        client = self.guest.client
        self.update_beneath()
        if client.refusal:
            app.say(client.refusal)
            client.refusal = ""
        if client.failure and not (self._told_of_failure or self.guest.told.finished):
            self.dialog, self._told_of_failure = "failure", True
        try:
            super().update(app, seconds)
        except Refusal as refusal:
            app.say(refusal.reason)

    def intercept(self, event: pygame.Event) -> bool:
        return self._players.names.intercept(event) or self.chat.field.intercept(event)

    def handle(self, app: Shell, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and _chat_room(app.gui).collidepoint(
            app.gui.points(app.gui.mouse)
        ):
            self.chat.scroll(event.y)
        else:
            super().handle(app, event)

    def rescue(self) -> Path | None:
        self.close()
        return None

    def _prompt(self) -> str:
        if self.chat.is_pointing:
            return "Click the spot that you want the others to look at."
        view = self.board.timeline.logged_view
        if not view.deciding or self.guest.player(view.deciding) != REMOTE or "ruler" in self.board.aids.on:
            return super()._prompt()
        player, side = self.guest.told.status.players[view.deciding], view.side(view.deciding).spoken
        who = f"{player.name} ({side})" if player.name else f"the player of {side}"
        if player.is_absent:
            return f"Waiting for {who}, who is not connected."
        return f"{capital(who)} has the turn."

    def _warning(self) -> str:
        client, trouble = self.guest.client, self.guest.told.status.trouble or self._unsaved
        if not self.guest.told.finished and (client.failure or not client.link.is_up):
            return f"{capital(client.failure)}." if client.failure else DROPPED
        return f"This game is not being saved: {trouble}." if trouble else super()._warning()

    def _draw_guide(self, gui: Gui, table: FRect) -> FRect:
        self.chat.draw_marks(gui, table)
        self.chat.draw(gui, room := _chat_room(gui))
        super()._draw_guide(gui, FRect(table.topleft, (table.width, room.top - table.top)))
        return table

    def _draw_menu(self, app: Shell, gui: Gui, close: Callable[[], None]) -> None:
        self._players.draw(app, gui, close)

    def _draw_dialog(self, app: Shell, gui: Gui) -> None:
        super()._draw_dialog(app, gui)
        if self.dialog == "failure":
            words = f"{capital(self.guest.client.failure)}."
            widgets.message(gui, "You have left the game", words, self._opener(None))

    def _grab(self, at: Point) -> bool:
        return not self.chat.is_pointing and super()._grab(at)

    def _click(self, app: Shell) -> None:
        if self.chat.is_pointing:
            self.chat.point_at(self.board.camera.point(app.gui.mouse))
        else:
            super()._click(app)

    def _cancel(self) -> bool:
        was_pointing, self.chat.is_pointing = self.chat.is_pointing, False
        return was_pointing or super()._cancel()

    def _ring_if_it_is_his_turn(self) -> None:
        view, now = self.guest.told.entries[-1].state, time.monotonic()
        if not view.deciding or self.guest.player(view.deciding) != HUMAN:
            return
        if self.session.stops_for_hidden_men or not self.guest.rules.standing_order(view):
            if now > self._was_his_at + QUIET_SPELL and (volume := settings.current().volume):
                speaker.play("bell", volume)
            self._was_his_at = now


def _chat_room(gui: Gui) -> FRect:
    sidebar = regions(gui).sidebar
    return FRect(sidebar.left, sidebar.bottom - chat.HEIGHT, sidebar.width, chat.HEIGHT)
