"""What the mouse points at on the table, and all that is shown because of it."""

import time

from pygame import FRect

from game.errors import Refusal
from game.presentation.orders import OddsCard, Plan
from game.rules.state import Figure
from game.table.geometry import Point
from game.ui.board.pen import Pen
from game.ui.play.overlays import cards
from game.ui.play.overlays.labels import Captions, draw_labels, draw_sight_label
from game.ui.play.overlays.order_marks import OrderMarks
from game.ui.play.overlays.sight_preview import SightPreview
from game.ui.play.session import Session
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell

Preview = Plan | Refusal | None


class Hover:
    """Works out what a click at the mouse would do, and draws the table with that shown on it."""

    def __init__(self, session: Session):
        self._session, self._board = session, session.board
        self.at: Point | None = None
        self._preview: Preview = None
        self._sight_preview = SightPreview()
        self._captions: Captions = []
        self._asked_of: object = None
        """The chosen man and the input that had the orders when the mouse last moved."""
        self._last_card: tuple[object, OddsCard] | None = None
        """The last card of odds, with the input that it was shown for, since nobody else may see it."""

    @property
    def subject(self) -> Figure | None:
        """Whom the aids are about: the man pointed at, or else the one who has the orders."""
        return self._board.figure_at(self.at) or self._session.chosen

    @property
    def card(self) -> OddsCard | None:
        """The card of odds that the player last looked at in this decision."""
        shown_to, card = self._last_card or (None, None)
        return card if shown_to is self._session.user_input else None

    @property
    def asks_for_a_card(self) -> bool:
        has_odds = isinstance(self._preview, Plan) and self._preview.card
        return bool(has_odds or self._board.figure_at(self.at))

    def meant_point(self, gui: Gui, at: Point) -> Point:
        """The point that the mouse means. A target's tag stands for him where the ground takes no order."""
        order_input, mouse = self._session.order_input, gui.points(gui.mouse)
        if order_input and not (self._board.drag_start or self._board.figure_at(at)):
            for place, figure in self._captions:
                is_pointed_at = place.collidepoint(mouse) and figure in order_input.tags
                if is_pointed_at and isinstance(self.preview_at(at), Refusal):
                    target: Figure = order_input.view.figures[figure]
                    return target.at
        return at

    def preview_at(self, at: Point) -> Preview:
        """What a click at a point would do."""
        user_input, under = self._session.user_input, self._board.figure_at(at)
        preview = user_input.preview(at, under.id if under else None) if user_input else None
        if isinstance(preview, Plan) and preview.card:
            self._last_card = user_input, preview.card
        return preview

    def draw_table(self, app: Shell, gui: Gui, area: FRect) -> None:
        board, user_input, began = self._board, self._session.user_input, time.perf_counter()
        order_input = self._session.order_input
        if not app.mouse_is_idle:
            self._asked_of = self._session.chosen, user_input
        self._preview = self.preview_at(self.at) if self.at and "ruler" not in board.aids.on else None
        if isinstance(self._preview, Refusal) and (self._is_stale or not board.is_on_the_table(self.at)):
            # Nobody asked: the mouse is where the last order left it, or on its way to a button.
            self._preview = None
        plan = self._preview if isinstance(self._preview, Plan) else None
        sightlines = self._sight_preview.watch(plan, began)

        def marks(pen: Pen) -> None:
            weapon = order_input.weapon if order_input and not board.figure_at(self.at) else None
            board.aids.draw(gui, pen, board.timeline.view, self.subject, weapon)
            if user_input:
                OrderMarks(pen, board.rules, user_input).draw(self._preview, sightlines, board.timeline.pulse)

        pen = board.draw(gui, area, user_input.shadings if user_input else (), marks)
        if order_input:
            # A plan can hide the very tag that asked for it.
            self._captions = draw_labels(gui, board, order_input, plan, sightlines) or self._captions
        elif plan and plan.ghost and sightlines is not None:
            draw_sight_label(gui, board, plan.ghost, sightlines)
        board.draw_effects(gui, pen)
        gui.surface.set_clip(None)

    def draw_card(self, gui: Gui, area: FRect) -> None:
        """Draws the card by the mouse, unless it would hide the result of the order just given there."""
        only_picks = isinstance(self._preview, Plan) and not (self._preview.commands or self._preview.card)
        if not self._is_stale or (self._board.timeline.is_idle and not only_picks):
            cards.draw_card(gui, area, self._board, self._session.user_input, self._preview, self.at)

    @property
    def _is_stale(self) -> bool:
        return self._asked_of != (self._session.chosen, self._session.user_input)
