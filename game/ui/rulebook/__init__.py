"""The rules inside the game: the pages of `docs/rules`, typeset in the window."""

from typing import TYPE_CHECKING

from game.ui.app import App

if TYPE_CHECKING:
    from game.rules.core.orders import Card


def show(app: App, page: str | None = None, card: "Card | None" = None) -> None:
    """Lays the book over the screen, open at a rule set's page. A card's lines lead to their rules."""
    from game.ui.rulebook.screen import Rulebook

    Rulebook(app.screen, page, card).open(app)
