"""The app: the loop that gives the window's events and frames to a screen, and the routes between screens.

Each route imports its screen late, so that the title screen opens at once.
"""

import math
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.errors import BadInput, Refusal
from game.storage import background_writer
from game.storage.files import campaign_saves_folder
from game.storage.settings import settings_file
from game.table.geometry import Point
from game.ui.toolkit import keys, memory, theme
from game.ui.toolkit.gui import Gui, Hotspot
from game.ui.toolkit.screen import PRESSES, Apply, Screen
from game.ui.toolkit.text_field import TextFields
from game.ui.toolkit.widgets import bubble
from game.ui.toolkit.window import fill_screen, open_window, pixel_density

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign
    from game.host import Host
    from game.network.client import Client
    from game.playtest.balance.version import Version
    from game.rules.scenario.model import Scenario
    from game.rules.scenario.variations import Data

FRAME_RATE = 60
MOST_LINES = 4
"""The most problems of a bad file that a notice lists."""
MOUSE_JITTER = 4
"""The pixels that the mouse may move and still count as resting."""


class App:
    """The window, the screen that it shows, and the screens that wait beneath that one."""

    def __init__(self, size: tuple[int, int] | None = None):
        memory.share_one_heap()
        self._window = open_window(size)
        self._file = settings_file()
        self._told: str | None = None
        self._full_screen = False
        self.gui = Gui(self._window.get_surface())
        self.screen = Screen()
        self._beneath: list[Screen] = []
        self.editor: Screen | None = None
        """The editor whose scenario is being played, and to which the game returns."""
        self._has_left = False
        """Whether a screen has closed for good since the last frame."""
        self.running = True
        self._notice: tuple[str, FRect, bool] | None = None
        self._notice_left = 0.0
        self._left_at: Point | None = None
        self._clicked: str | None = None
        """The id of the button that the last click was on."""
        self.is_double_click = False
        """Whether the last press of the mouse quickly followed another in the same place."""

    def show(self, screen: Screen) -> None:
        """Closes every open screen, and shows this one."""
        self._close_screens()
        self._turn_to(screen)
        self._has_left = True

    def visit(self, screen: Screen) -> None:
        """Shows a screen while the present one waits, unclosed, for `come_back`."""
        self._beneath.append(self.screen)
        self._turn_to(screen)

    def come_back(self) -> None:
        """Closes the present screen, and shows the one that has waited since `visit`."""
        self.screen.close()
        self._turn_to(self._beneath.pop())

    def quit(self) -> None:
        """Stops the program, once every game is saved or the player has agreed to lose what is not."""
        from game.ui.menus.unsaved import Unsaved

        if background_writer.flush_all():
            self.visit(Unsaved())
        else:
            self.running = False

    def attempt(self, action: Callable[[], object]) -> None:
        """Carries out an action, and tells the player if its input is bad or the rules refuse it."""
        try:
            action()
        except Refusal as refusal:
            self.say(refusal.reason)
        except BadInput as error:
            lines = str(error).splitlines()
            if (more := len(lines) - MOST_LINES) > 0:
                lines[MOST_LINES:] = [f"There are {more} more; `bandolero check` lists them all."]
            self.say("\n".join(lines))

    def say(self, text: str, *, trouble: bool = True, near: FRect | None = None) -> None:
        """Shows a notice for a few seconds, by the mouse unless `near` says where."""
        self._notice = text, near or self.gui.cursor, trouble
        self._notice_left = 2.0 + len(text) / 30

    def clear_notice(self) -> None:
        self._notice = None

    @property
    def notice(self) -> str | None:
        return self._notice[0] if self._notice else None

    @property
    def mouse_is_idle(self) -> bool:
        """Whether the mouse has stayed still since the last click or key. No tooltip is shown then."""
        return self._left_at is not None

    def run(self, screen: Screen) -> int:
        """Runs until the player quits, and returns the exit status. A bug leads to the crash screen."""
        # Bots and painting run on threads; this lets the window take its turn promptly.
        sys.setswitchinterval(0.001)
        self.screen = screen
        try:
            self._loop()
        except Exception as bug:
            from game.ui.menus.crash import Crash

            self.screen, self.running = Crash(bug, [*self._beneath, self.screen][0]), True
            self._beneath.clear()
            self._loop()
            return 1
        finally:
            self._close_screens()
            self._file.flush()
            self._window.destroy()
            if trouble := background_writer.flush_all():
                print(f"bandolero: the last orders were not saved: {trouble}", file=sys.stderr)
        return 0

    def frame(self, seconds: float) -> None:
        for event in pygame.event.get():
            if self._dispatch(event):
                # What the buttons do has changed, and another event may be waiting for them.
                self.gui.clear_cache()
                self._draw()
        self._notice_left -= seconds
        if self._notice_left < 0:
            self._notice = None
        for screen in self._beneath:
            screen.update_beneath()
        self.screen.update(self, seconds)
        self._follow_settings()
        self._draw()
        self._window.flip()
        if self._has_left:
            self._has_left = False
            memory.release()

    def to_title(self) -> None:
        from game.ui.menus.title import Title

        # The game's last autosave must be on disk before the title looks for it.
        self.screen.close()
        self.editor = None
        self.show(Title())

    def leave_game(self) -> None:
        """Goes back to the editor if the game was started there, and otherwise to the title."""
        if editor := self.editor:
            self.editor = None
            self.show(editor)
        else:
            self.to_title()

    def to_new_game(self, path: Path | None = None, *, is_to_host: bool = False) -> None:
        from game.ui.menus.new_game import NewGame

        self.editor = None
        self.show(NewGame(path, is_to_host=is_to_host))

    def to_hosting(self, source: "Scenario | Path", options: Mapping[str, object]) -> None:
        """Offers to host a save, or a new game of a scenario with some options."""
        from game.network.hosting import Hosting
        from game.ui.menus.host_game import HostGame

        self.show(
            HostGame(Hosting.resume(source) if isinstance(source, Path) else Hosting.start(source, options))
        )

    def to_joining(self) -> None:
        from game.ui.menus.join_game import JoinGame

        self.show(JoinGame())

    def to_network_game(self, client: "Client", name: str = "") -> None:
        """Shows a game over a network once it has come. Until then, Back leads to the present screen."""
        from game.ui.play.network.connecting import Connecting

        self.visit(Connecting(client, name, self.come_back))

    def to_open_file(self) -> None:
        from game.ui.menus.open_file import OpenFile

        self.show(OpenFile())

    def to_file(self, path: Path) -> None:
        """Resumes a save, or offers a new game of a scenario or a campaign."""
        from game.campaign.campaign_file import is_a_campaign
        from game.storage.save_file import looks_like_a_save

        if looks_like_a_save(str(path)):
            self.to_save(path)
        else:
            (self.to_campaigns if is_a_campaign(path) else self.to_new_game)(path)

    def to_saves(self, *, is_to_host: bool = False) -> None:
        from game.ui.menus.saved_games import SavedGames

        self.show(SavedGames(is_to_host=is_to_host))

    def to_save(self, path: Path, *, watch: bool = False) -> None:
        """Plays on from a save, hosts it again if it has guests, or with `watch` shows its replay."""
        from game.campaign import saved_campaigns
        from game.campaign.campaign import Campaign
        from game.host import Host
        from game.storage import save_file, saves

        if saved_campaigns.ENVELOPE.fits(path) or path.parent == campaign_saves_folder():
            self.to_campaign(Campaign.resume(path))
        elif watch:
            self.to_replay(Host(save_file.load(path)))
        elif saves.has_keys(path):
            self.to_hosting(path, {})
        else:
            self.to_game(Host.resume(path))

    def to_campaigns(self, path: Path | None = None) -> None:
        from game.ui.campaign.start import CampaignStart

        # The campaign that is being left must be on disk before the list looks for it.
        self.screen.close()
        self.show(CampaignStart(path))

    def to_campaign(self, campaign: "Campaign") -> None:
        """Shows a campaign's fight if one is under way, and otherwise its road."""
        from game.ui.campaign.screen import RoadScreen

        if campaign.is_in_a_fight:
            self.to_game(campaign.host())
        else:
            self.show(RoadScreen(campaign))

    def to_settings(self) -> None:
        from game.ui.menus.settings import SettingsPage

        self.visit(SettingsPage())

    def to_guide(self, rules: str) -> None:
        """Begins the guided game of a rule set."""
        from game.ui.play.guide.course import course

        self.to_game(course(rules).begin())

    def to_rules(self) -> None:
        from game.ui.rulebook.screen import RulebookScreen

        self.visit(RulebookScreen(self.screen.bookmark()))

    def to_preview(
        self,
        version: "Version | None" = None,
        back: Callable[[], None] | None = None,
        apply: Apply | None = None,
    ) -> None:
        """Opens the Preview screen. Given a scenario, it previews that one, and `back` leaves it."""
        from game.ui.preview.screen import PreviewScreen

        self.show(PreviewScreen(version, back, apply))

    def to_balance(self, version: "Version", apply: Apply, keep: Callable[[list[str]], None]) -> None:
        from game.ui.preview.balance_screen import BalanceScreen

        self.visit(BalanceScreen(version, apply, keep))

    def to_editor(self, scenario: "Path | Data | None" = None) -> None:
        """Opens the editor on a scenario's file or its data, or else on the choice of what to edit."""
        from game.ui.editor.document.document import Document
        from game.ui.editor.screen import EditorScreen
        from game.ui.editor.start import EditorStart

        if scenario is None:
            self.show(EditorStart())
        else:
            self.show(
                EditorScreen(Document.open(scenario) if isinstance(scenario, Path) else Document(scenario))
            )

    def to_game(self, host: "Host", *, choose_players: bool = False) -> None:
        """Shows a game. With `choose_players` its menu is open, where the seats are given out."""
        from game.ui.play.guide.course import course_taught_in
        from game.ui.play.guided_screen import GuidedGame
        from game.ui.play.screen import GameScreen

        screen = GuidedGame(course, host) if (course := course_taught_in(host)) else GameScreen(host)
        screen.dialog = "menu" if choose_players else None
        self.show(screen)

    def to_replay(self, host: "Host") -> None:
        from game.ui.play.replay import ReplayScreen

        self.visit(ReplayScreen(host, self.come_back))

    def _turn_to(self, screen: Screen) -> None:
        self.screen, self._notice = screen, None
        self.gui.hotspots.clear()
        self.gui.clear_cache()

    def _close_screens(self) -> None:
        self.screen.close()
        while self._beneath:
            self._beneath.pop().close()

    def _follow_settings(self) -> None:
        settings = self._file.settings
        if settings.full_screen != self._full_screen:
            try:
                fill_screen(self._window, settings.full_screen)
            except BadInput as error:
                self.say(str(error))
                settings.full_screen = self._full_screen
            self._full_screen = settings.full_screen
            self.gui.clear_cache()
        self._file.write_if_changed()
        if self._file.trouble and self._file.trouble != self._told:
            self.say(self._file.trouble, near=FRect(0, 0, self.gui.area.width, 56))
        self._told = self._file.trouble

    def _loop(self) -> None:
        clock = pygame.Clock()
        while self.running:
            self.frame(min(0.1, clock.tick(FRAME_RATE) / 1000))

    def _draw(self) -> None:
        gui = self.gui
        gui.begin(self._window.get_surface(), self._file.settings.scale, pixel_density(self._window))
        self.screen.draw(self, gui)
        TextFields.end_if_hidden(gui)
        spot = gui.under_mouse()
        if self._notice:
            text, near, trouble = self._notice
            bubble(gui, text, near, theme.DANGER if trouble else theme.GOLD, 420)
        elif spot and not self.mouse_is_idle and (tip := spot.why_not or spot.tip):
            colour = theme.DANGER if spot.why_not else theme.PARCHMENT
            bubble(gui, tip, gui.in_points(spot.rect), colour)

    def _dispatch(self, event: pygame.Event) -> bool:
        """Delivers an event, and returns whether it may have changed what is on the screen."""
        if getattr(event, "window", None) not in (None, self._window):
            self.attempt(partial(self.screen.handle_other_window, event))
            return False
        if getattr(event, "pos", None):
            self.gui.mouse = event.pos = tuple(round(value * self.gui.density) for value in event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            # SDL counts clicks that are far enough apart to be on two men.
            self.is_double_click = getattr(event, "clicks", 1) > 1 and self.mouse_is_idle
        if event.type in PRESSES:
            self._left_at = self.gui.mouse
        elif self._left_at and math.dist(self._left_at, self.gui.mouse) > MOUSE_JITTER * self.gui.density:
            self._left_at = None
        self.attempt(partial(self._deliver, event))
        # A notch of the wheel also comes as a press of button 4 or 5, which changes nothing.
        return event.type in PRESSES and getattr(event, "button", 0) <= pygame.BUTTON_RIGHT

    def _deliver(self, event: pygame.Event) -> None:
        spot, actions = None, keys.actions_of(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._notice, spot = None, self.gui.under_mouse()
            if self._is_stray_click(spot):
                return
        elif actions:
            self._notice = None
            spot = next((spot for spot in reversed(self.gui.hotspots) if spot.id in actions), None)

        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            while self._beneath:
                self.come_back()
            if self.screen.may_close(self):
                self.quit()
        elif self.screen.intercept(event):
            pass
        elif event.type == pygame.DROPFILE and self.screen.opens_dropped_files:
            self.to_file(Path(event.file))
        elif "full-screen" in actions:
            self._file.settings.full_screen = not self._full_screen
        elif spot is None and actions & {"settings", "rules"}:
            (self.to_rules if "rules" in actions else self.to_settings)()
        elif spot is None:
            if actions or event.type != pygame.KEYDOWN or keys.is_unmodified(event):
                self.screen.handle(self, event)
        elif spot.why_not:
            self.say(spot.why_not, near=self.gui.in_points(spot.rect))
        elif spot.action:
            spot.action()

    def _is_stray_click(self, spot: Hotspot | None) -> bool:
        """Whether a click is the second of a double click, and would do something that the first did not."""
        name = spot.id if spot else None
        if not self.is_double_click:
            self._clicked = name
            return False
        if spot and spot.once and name == self._clicked:
            self.say("A double click counts as one click.", trouble=False, near=self.gui.in_points(spot.rect))
        return name != self._clicked or bool(spot and spot.once)
