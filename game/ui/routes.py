"""The routes between screens. Each imports its screen late, so that the title screen opens at once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.files import campaign_saves_folder
from game.ui.toolkit.screen import Apply, Screen

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign
    from game.host import Host
    from game.network.client import Client
    from game.playtest.balance.version import Version
    from game.rules.scenario.model import Scenario
    from game.rules.scenario.variations import Data


class Routes(ABC):
    """The part of the app that opens each screen by name."""

    screen: Screen
    editor: Screen | None = None
    """The editor whose scenario is being played, and to which the game returns."""

    @abstractmethod
    def show(self, screen: Screen) -> None: ...

    @abstractmethod
    def visit(self, screen: Screen) -> None: ...

    @abstractmethod
    def come_back(self) -> None: ...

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
