"""The rules inside the game: the pages of `docs/rules`, typeset in the window."""

from typing import TYPE_CHECKING, Protocol, runtime_checkable

from game.ui.app import App

if TYPE_CHECKING:
    from game.presentation.orders import Card


@runtime_checkable
class Reader(Protocol):
    """A screen that knows where the book should open."""

    def bookmark(self) -> "tuple[str, Card | None]":
        """A rule set's page, and a card whose lines are to lead to their rules."""


def show(app: App) -> None:
    """Lays the book over the screen, which waits for it."""
    from game.ui.rulebook.screen import Rulebook

    page, card = app.screen.bookmark() if isinstance(app.screen, Reader) else (None, None)
    app.visit(Rulebook(page, card))
