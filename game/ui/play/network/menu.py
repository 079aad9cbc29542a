"""The menu over a game on a network: who is connected, the invitations, conceding and leaving."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.errors import BadInput
from game.network.messages import Player, Rename, StandIn, Withdraw
from game.rules.engine import why_not
from game.rules.occupants import HUMAN, LONGEST_NAME
from game.rules.state import Side
from game.ui.art.emblems import emblem
from game.ui.play.network.session import NetworkSession
from game.ui.shared.seat_rows import ROW
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell
from game.ui.toolkit.text_field import TextFields

FOR_THE_HOST = (
    "Send each guest his own invitation. If you stop, Continue hosts the game again, and they come back."
)
FOR_A_GUEST = "The game goes on while this is open. If you leave, your invitation brings you back."


class PlayersMenu:
    """A row for each side. It remembers the button that has asked whether the player is sure."""

    def __init__(self, session: NetworkSession):
        self._session, self._guest = session, session.guest
        self.names = TextFields(LONGEST_NAME)
        self._asking: str | None = None

    def draw(self, app: Shell, gui: Gui, close: Callable[[], None]) -> None:
        seat, is_owner = self._session.seat, self._guest.client.link.is_owner
        sides, open_help = seat.view.sides, gui.action("help") or close
        room = widgets.dialog(gui, "Players", 1300, 210 + ROW * len(sides))
        self.names.fields.clear()
        for row, side in enumerate(sides):
            self._draw_row(app, gui, FRect(room.left, room.top + ROW * row, room.width, ROW - 8), side)
        about = FOR_THE_HOST if is_owner else FOR_A_GUEST
        about = f"The game is over. Its seed was {seat.seed}." if seat.view.outcome else about
        gui.text(about, (room.centerx, room.bottom - 72), theme.BODY, theme.MUTED, "center", room.width)
        leave, settings, how, back = widgets.columns(FRect(room.left, room.bottom - 46, room.width, 46), 4)
        widgets.button(
            gui, "title", leave, "Stop hosting" if is_owner else "Leave", app.to_title, icon="close"
        )
        widgets.button(gui, "settings", settings, "Settings", app.to_settings, icon="menu")
        widgets.button(gui, "help", how, "Help", partial(self._close, open_help), icon="rules")
        widgets.button(gui, "back", back, "To the game", partial(self._close, close), icon="play", lit=True)

    def _draw_row(self, app: Shell, gui: Gui, row: FRect, side: Side) -> None:
        player, is_own = self._guest.told.status.players[side.id], side.id in self._guest.people
        gui.image(emblem(side.colour, gui.px(24)), (row.left + 12, row.centery))
        gui.text(side.name, (row.left + 32, row.centery), theme.NAME, width=210)
        name = FRect(row.left + 250, row.top, 220, row.height)
        if is_own:
            self.names.draw(
                gui, f"name-{side.id}", name, player.name, partial(self._rename, side.id), "Your name"
            )
        else:
            gui.text(player.name, (name.left + 8, name.centery), theme.BODY, width=name.width - 8)
        colour = theme.DANGER if player.is_absent and player.player == HUMAN else theme.MUTED
        gui.text(_standing(player, is_own), (name.right + 16, row.centery), theme.LABEL, colour, width=190)
        buttons = widgets.columns(FRect(row.right - 550, row.top, 550, row.height), 3)
        if is_own:
            self._draw_concede(gui, buttons[-1], side.id)
        elif player.invitation and not self._session.seat.view.outcome:
            self._draw_for_the_host(app, gui, buttons, side, player)

    def _draw_concede(self, gui: Gui, rect: FRect, side: str) -> None:
        session, tip = self._session, "Takes this side's figures off the table for good"
        refusal, concede = (
            why_not(session.seat.view, session.rules.concede(side)),
            partial(session.concede, side),
        )
        self._ask_twice(
            gui, f"concede-{side}", rect, "Concede", concede, tip, refusal.reason if refusal else None
        )

    def _draw_for_the_host(
        self, app: Shell, gui: Gui, buttons: list[FRect], side: Side, player: Player
    ) -> None:
        request, copy = self._guest.client.request, partial(_copy, app, player.invitation, side)
        is_his = player.player == HUMAN
        widgets.button(
            gui,
            f"copy-{side.id}",
            buttons[0],
            "Copy invitation",
            copy,
            icon="copy",
            lit=is_his and player.is_absent,
        )
        tip = "Spends this invitation, drops its holder, and makes a new one"
        withdraw = partial(request, Withdraw(side=side.id))
        self._ask_twice(gui, f"withdraw-{side.id}", buttons[1], "Withdraw it", withdraw, tip)
        swap = partial(request, StandIn(side=side.id, is_on=is_his))
        label, icon = ("Give to a bot", "bot") if is_his else ("Give it back", "human")
        widgets.button(gui, f"stand-in-{side.id}", buttons[2], label, swap, icon=icon, once=True)

    def _ask_twice(
        self,
        gui: Gui,
        name: str,
        rect: FRect,
        label: str,
        action: Callable[[], None],
        tip: str,
        reason: str | None = None,
    ) -> None:
        is_sure = self._asking == name
        press = partial(self._close, action) if is_sure else partial(setattr, self, "_asking", name)
        widgets.button(
            gui,
            name,
            rect,
            "Sure?" if is_sure else label,
            press,
            why_not=reason,
            tip=tip,
            lit=is_sure,
            once=True,
        )

    def _rename(self, side: str, name: str) -> None:
        self._guest.client.request(Rename(side=side, name=name))

    def _close(self, action: Callable[[], object]) -> None:
        self._asking = None
        action()


def _standing(player: Player, is_own: bool) -> str:
    if player.player != HUMAN:
        is_back = bool(player.invitation) and not player.is_absent
        return f"{player.player.capitalize()} bot{'; guest is back' * is_back}"
    return "At this computer" if is_own else "Not connected" if player.is_absent else "Connected"


def _copy(app: Shell, invitation: str, side: Side) -> None:
    try:
        pygame.scrap.put_text(invitation)
    except pygame.error:
        raise BadInput(f"The clipboard cannot be used. The invitation is {invitation}") from None
    app.say(f"Copied. Send it only to the player of {side.spoken}.", trouble=False)
