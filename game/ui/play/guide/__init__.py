"""Teaching: the guided first game, and one-time hints. What is taught is data, in `assets/guide`."""

from game.ui.app import App


def start(app: App) -> None:
    """Begins the guided game."""
    # Imported late, since the game's screen imports this package for its hints.
    from game.ui.play.guide.course import course
    from game.ui.play.guided_screen import GuidedGame

    app.show(GuidedGame(course()))
