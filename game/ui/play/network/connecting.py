"""The page that is shown until a host has let this window in."""

from collections.abc import Callable
from contextlib import suppress

from pygame import FRect

from game.errors import Refusal
from game.network.client import Client
from game.network.guest import Guest
from game.network.messages import Rename
from game.ui.play.network.screen import NetworkScreen
from game.ui.shared.page import draw_page
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell
from game.words import capital


class Connecting(Screen):
    """Gives way to the game once that has come, or else says why it has not."""

    def __init__(self, client: Client, name: str = "", back: Callable[[], None] | None = None):
        """The player asks to be called by `name`, if it is given. `back` defaults to the title screen."""
        self._client: Client | None = client
        self._name, self._back = name, back

    def update(self, app: Shell, seconds: float) -> None:
        if not (client := self._client):
            return
        client.poll()
        if client.game:
            self._client = None
            with suppress(Refusal):
                for side in client.game.sides if self._name else ():
                    client.request(Rename(side=side, name=self._name))
            app.show(NetworkScreen(Guest(client)))

    def draw(self, app: Shell, gui: Gui) -> None:
        is_owner = bool(self._client and self._client.link.is_owner)
        room = draw_page(app, gui, "Host a game" if is_owner else "Join a game", self._back)
        if self._client and self._client.failure:
            words = FRect(room.centerx - 400, room.centery - 80, 800, 160)
            gui.paragraph(f"{capital(self._client.failure)}.", words, theme.PROMPT, theme.DANGER)
        else:
            gui.text(
                "Setting the table up…" if is_owner else "Calling the host…",
                room.center,
                theme.PROMPT,
                anchor="center",
            )

    def close(self) -> None:
        if self._client:
            self._client.link.close()
