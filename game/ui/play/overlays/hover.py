"""What the mouse points at on the table, and all that is shown because of it."""

import time

from pygame import FRect

from game.errors import Refusal
from game.presentation.orders import Card, Plan
from game.rules.state import Figure
from game.table.geometry import Point
from game.ui.board.animation.results import draw_effects
from game.ui.board.pen import Ink
from game.ui.play.input.order_input import Commander
from game.ui.play.overlays import cards
from game.ui.play.overlays.labels import Captions, draw_danger, draw_labels
from game.ui.play.overlays.order_marks import Marks
from game.ui.play.overlays.preview_planner import Planner, Preview
from game.ui.play.overlays.sight_preview import Lookout
from game.ui.play.session import Session
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell


class Hover:
    def __init__(self, session: Session):
        self._session, self._board = session, session.board
        self.at: Point | None = None
        self._preview: Preview = None
        self._planner = Planner(self.ask)
        self._planned_for: object = None
        self._lookout = Lookout()
        self._captions: Captions = []
        self._asked_of: object = None
        """Who had the orders when the mouse last stirred."""
        self._last_card: tuple[object, Card] | None = None
        """With the hands that it was shown to: it is nobody else's to see."""

    @property
    def subject(self) -> Figure | None:
        """Whom the aids are about: the man pointed at, or else the one who has the orders."""
        return self._board.figure_at(self.at) or self._session.chosen

    @property
    def card(self) -> Card | None:
        """The odds that he last looked at in this decision."""
        shown_to, card = self._last_card or (None, None)
        return card if shown_to is self._session.hands else None

    @property
    def asks_for_a_card(self) -> bool:
        return bool(
            self._board.figure_at(self.at) or (isinstance(self._preview, Plan) and self._preview.card)
        )

    def meant(self, gui: Gui, at: Point) -> Point:
        """A target's tag or banner stands for him, where the ground under it would take no order."""
        hands, mouse = self._session.hands, gui.points(gui.mouse)
        if isinstance(hands, Commander) and not (self._board.carrying or self._board.figure_at(at)):
            for place, figure in self._captions:
                if place.collidepoint(mouse) and figure in hands.tags and isinstance(self.ask(at), Refusal):
                    target: Figure = hands.view.figures[figure]
                    return target.at
        return at

    def ask(self, at: Point) -> Preview:
        """What a click there would do."""
        hands, under = self._session.hands, self._board.figure_at(at)
        preview = hands.preview(at, under.id if under else None) if hands else None
        if isinstance(preview, Plan) and preview.card:
            self._last_card = hands, preview.card
        return preview

    def draw_table(self, app: Shell, gui: Gui, area: FRect) -> None:
        board, hands, began = self._board, self._session.hands, time.perf_counter()
        if not app.idle:
            self._asked_of = self._session.chosen, hands
        self._preview = self._plan(app, began)
        if isinstance(self._preview, Refusal) and (self._is_stale or not board.is_on_the_table(self.at)):
            # Nobody asked: the mouse is where the last order left it, or on its way to a button.
            self._preview = None
        plan = self._preview if isinstance(self._preview, Plan) else None
        sightlines = self._lookout.watch(plan, began)

        def marks(ink: Ink) -> None:
            weapon = hands.weapon if isinstance(hands, Commander) and not board.figure_at(self.at) else None
            board.aids.draw(gui, ink, board.stage.view, self.subject, weapon)
            if hands:
                Marks(ink, board.rules, hands).draw(self._preview, sightlines, board.stage.now)

        ink = board.draw(gui, area, hands.shadings if hands else (), marks)
        if isinstance(hands, Commander):
            # A plan can hide the very tag that asked for it.
            self._captions = draw_labels(gui, board, hands, plan, sightlines) or self._captions
        elif plan and plan.ghost and sightlines is not None:
            draw_danger(gui, board, plan.ghost, sightlines)
        draw_effects(gui, ink, board.stage)
        gui.surface.set_clip(None)

    def draw_card(self, gui: Gui, area: FRect) -> None:
        """Not over the result of the order that left the mouse there."""
        if self._board.stage.rested or not self._is_stale:
            cards.draw_card(gui, area, self._board, self._session.hands, self._preview, self.at)

    def _plan(self, app: Shell, began: float) -> Preview:
        """A click, a key or another man under the mouse makes it another order, which cannot lag behind."""
        at = None if "ruler" in self._board.aids.on else self.at
        before, self._planned_for = self._planned_for, (self._session.hands, self._board.figure_at(at))
        if at and before == self._planned_for and not app.idle:
            return self._planner.follow(at, began)
        return self._planner.at_once(at)

    @property
    def _is_stale(self) -> bool:
        return self._asked_of != (self._session.chosen, self._session.hands)
