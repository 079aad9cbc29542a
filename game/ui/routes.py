"""The ways from screen to screen. Each imports its screen late, so that the title opens at once."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.app import App

if TYPE_CHECKING:
    from game.rules.match import Match
    from game.rules.scenario.model import Scenario


def to_title(app: App) -> None:
    from game.ui.menus.title import Title

    # The game's last autosave must be on disk before the title looks for it.
    app.screen.close()
    app.show(Title())


def to_set_up(app: App, path: Path | None = None) -> None:
    from game.ui.menus.new_game import SetUp

    app.show(SetUp(path))


def to_open_file(app: App) -> None:
    from game.ui.menus.open_file import OpenFile

    app.show(OpenFile())


def to_file(app: App, path: Path) -> None:
    """Resumes a save, or offers a new game of a scenario."""
    from game.storage import save_file

    if save_file.looks_like_a_save(str(path)):
        to_save(app, path)
    else:
        to_set_up(app, path)


def to_saves(app: App) -> None:
    from game.ui.menus.saved_games import SavedGames

    app.show(SavedGames())


def to_settings(app: App) -> None:
    from game.ui.menus.settings import SettingsPage

    app.visit(SettingsPage())


def to_guide(app: App) -> None:
    from game.ui.play import guide

    guide.start(app)


def to_rules(app: App) -> None:
    from game.ui import rulebook

    rulebook.show(app)


def to_preview(app: App, scenario: "Scenario | None" = None, back: Callable[[], None] | None = None) -> None:
    """With a scenario, it previews that one, and `back` leads to wherever it came from."""
    from game.ui.preview.screen import PreviewScreen

    app.show(PreviewScreen(scenario, back))


def to_editor(app: App) -> None:
    from game.ui.editor.start import EditorStart

    app.show(EditorStart())


def to_game(
    app: App, match: "Match", loaded_from: Path | None = None, *, choose_players: bool = False
) -> None:
    from game.ui.play.guide.course import course
    from game.ui.play.guided_screen import GuidedGame
    from game.ui.play.screen import GameScreen

    guided = course().is_taught_in(match)
    screen = GuidedGame(course(), match, loaded_from) if guided else GameScreen(match, loaded_from)
    screen.dialog = "menu" if choose_players else None
    app.show(screen)


def to_rematch(app: App, match: "Match") -> None:
    from game.rules.dice import random_seed
    from game.rules.match import Match

    to_game(app, Match(match.scenario, match.options, random_seed(), match.seats))


def to_replay(app: App, match: "Match") -> None:
    from game.ui.play.replay import ReplayScreen

    app.visit(ReplayScreen(match, app.come_back))


def to_save(app: App, path: Path, *, watch: bool = False) -> None:
    from game.storage import save_file

    match = save_file.load(path)
    if watch:
        to_replay(app, match)
    else:
        to_game(app, match, path)
