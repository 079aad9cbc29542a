"""What the app asks of a screen, and what a screen may ask of the app."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

import pygame
from pygame import FRect

from game.ui.toolkit.gui import Gui

if TYPE_CHECKING:
    # These bring in the rules, which the title screen must not wait for.
    from game.campaign.campaign import Campaign
    from game.host import Host
    from game.network.client import Client
    from game.playtest.balance.version import Version
    from game.presentation.orders import OddsCard
    from game.presentation.print_content import Topic
    from game.rules.scenario.model import Scenario
    from game.rules.scenario.variations import Data

PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT)
"""The kinds of event by which a person does something."""


class Bookmark(NamedTuple):
    """Where the rules open: a rule set's page, a card whose lines lead to their rules, and a game's own."""

    page: str | None = None
    card: "OddsCard | None" = None
    this_game: "Sequence[Topic]" = ()
    is_changed: bool = False
    """Whether the game has house rules of its own, which the rule set's page does not tell."""


class Applied(NamedTuple):
    """A change of the balancer's that has been applied: what to tell the user, and how to take it back."""

    news: str
    undo: Callable[[], None]


Apply = Callable[["Version"], Applied]


class Screen:
    """What fills the window. The app draws it once a frame, and gives it the events that no button takes."""

    opens_dropped_files = False
    """Whether a scenario or a save that is dropped on the window takes this screen's place."""

    def update(self, app: "Shell", seconds: float) -> None:
        """Lets time pass, once a frame."""

    def update_beneath(self) -> None:
        """Does what cannot wait, once a frame, while another screen is shown over this one."""

    def draw(self, app: "Shell", gui: Gui) -> None:
        raise NotImplementedError

    def intercept(self, event: pygame.Event) -> bool:
        """Takes an event before any button sees it, as a text field does."""
        return False

    def handle(self, app: "Shell", event: pygame.Event) -> None:
        """Takes an event that no button wanted."""

    def handle_other_window(self, event: pygame.Event) -> None:
        """Takes an event of a second window that this screen has opened."""

    def may_close(self, app: "Shell") -> bool:
        """Whether the window may shut at once. A screen that says no asks its user, and quits by itself."""
        return True

    def close(self) -> None:
        """Finishes whatever work the screen has under way."""

    def rescue(self) -> Path | None:
        """Saves what can be saved after a bug, and returns the file."""
        return None

    def bookmark(self) -> "Bookmark":
        """Where the rules should open."""
        return Bookmark()


class Shell(Protocol):
    """`game.ui.app.App`, as a screen sees it. Each `to_` method opens the screen that it names."""

    gui: Gui
    screen: Screen
    running: bool
    is_double_click: bool
    editor: Screen | None

    @property
    def notice(self) -> str | None: ...
    @property
    def mouse_is_idle(self) -> bool: ...
    def say(self, text: str, *, trouble: bool = True, near: FRect | None = None) -> None: ...
    def clear_notice(self) -> None: ...
    def attempt(self, action: Callable[[], object]) -> None: ...
    def show(self, screen: Screen) -> None: ...
    def visit(self, screen: Screen) -> None: ...
    def come_back(self) -> None: ...
    def quit(self) -> None: ...

    def to_title(self) -> None: ...
    def leave_game(self) -> None: ...
    def to_new_game(self, path: Path | None = None, *, is_to_host: bool = False) -> None: ...
    def to_hosting(self, source: "Scenario | Path", options: Mapping[str, object]) -> None: ...
    def to_joining(self) -> None: ...
    def to_network_game(self, client: "Client", name: str = "") -> None: ...
    def to_open_file(self) -> None: ...
    def to_file(self, path: Path) -> None: ...
    def to_saves(self, *, is_to_host: bool = False) -> None: ...
    def to_save(self, path: Path, *, watch: bool = False) -> None: ...
    def to_campaigns(self, path: Path | None = None) -> None: ...
    def to_campaign(self, campaign: "Campaign") -> None: ...
    def to_settings(self) -> None: ...
    def to_guide(self, rules: str) -> None: ...
    def to_rules(self) -> None: ...
    def to_preview(
        self,
        version: "Version | None" = None,
        back: Callable[[], None] | None = None,
        apply: Apply | None = None,
    ) -> None: ...
    def to_balance(self, version: "Version", apply: Apply, keep: Callable[[list[str]], None]) -> None: ...
    def to_editor(self, scenario: "Path | Data | None" = None) -> None: ...
    def to_game(self, host: "Host", *, choose_players: bool = False) -> None: ...
    def to_replay(self, host: "Host") -> None: ...
