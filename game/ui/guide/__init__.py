"""Teaching: the guided first game, and one-time hints. What is taught is data, in `assets/guide`."""

from game.ui.app import App


def start(app: App) -> None:
    """Begins the guided game."""
    # Imported late, since the game's screen imports this package for its hints.
    from game.ui.guide.course import course
    from game.ui.guide.screen import GuidedGame

    app.show(GuidedGame(course()))
