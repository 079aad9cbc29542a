"""Shows on the table what a person can do, and what his next click would."""

from pygame import FRect, Surface

from game.errors import Refusal
from game.rules.core.orders import Plan, Shading
from game.rules.core.ruleset import RuleSet
from game.table.geometry import Disc, Point, bearing, between, towards
from game.ui import theme, widgets
from game.ui.game.commander import Commander
from game.ui.game.placer import Placer
from game.ui.gui import Gui
from game.ui.paint.figures import figure_sprite
from game.ui.table.ink import Ink
from game.ui.table.pieces import stamp


class Marks:
    def __init__(self, gui: Gui, ink: Ink, rules: RuleSet, hands: Commander | Placer):
        self.gui, self.ink, self.rules, self.hands, self.view = gui, ink, rules, hands, hands.view
        self.area = FRect(gui.points(ink.camera.view.topleft), gui.points(ink.camera.view.size))

    def draw(self, preview: Plan | Refusal | None) -> None:
        hands = self.hands
        if isinstance(hands, Placer):
            for figure, spot in hands.draft.items():
                base = Disc(spot, self.view.figures[figure].radius)
                self._ghost(figure, base, 255)
                self.ink.ring(base, theme.GOLD if figure == hands.figure else theme.WHITE, 2, gap=4)
        else:
            self._choices(hands)
        if isinstance(preview, Plan):
            self._plan(preview)
        elif preview:
            self._refusal(preview)
        if isinstance(hands, Commander):
            for figure, text in hands.tags.items():
                base = self.view.figures[figure].base
                self._tag(text, (base.at[0], base.at[1] - base.radius), -13)
        if isinstance(preview, Plan) and preview.label:
            self._label(preview)

    def _choices(self, hands: Commander) -> None:
        for figure in hands.orders.figures:
            if figure != hands.figure:
                self.ink.ring(self.view.figures[figure].base, theme.WHITE, 1, gap=3)
        if hands.figure is not None:
            self.ink.ring(self.view.figures[hands.figure].base, theme.GOLD, 3, gap=6)
        for shading in hands.shadings:
            self._name(shading)

    def _name(self, shading: Shading) -> None:
        if shading.label and shading.region.area:
            left, _, right, bottom = shading.region.bounds
            self._tag(shading.label, shading.region.nearest(((left + right) / 2, bottom + 20)), 0, theme.SKY)

    def _plan(self, plan: Plan) -> None:
        ink, figure = self.ink, self.hands.figure
        if figure is None:
            return
        start = plan.ghost.at if plan.ghost else self.view.figures[figure].at
        if plan.piece is not None:
            ink.piece(plan.piece, theme.GOLD)
        if plan.blast:
            ink.wash(plan.blast, theme.BLOOD, 90)
            ink.outline(plan.blast, theme.BLOOD, 2)
        for spot in plan.scatter:
            ink.dot(spot, theme.DANGER, 1.6)
        for other, _, exposed in plan.sightlines:
            base = self.view.figures[other].base
            colour = theme.BLOOD if exposed else theme.WHITE
            ink.line(
                (towards(start, base.at, 2), towards(base.at, start, base.radius)), colour, 1, edged=False
            )
            ink.ring(base, colour, 1.5, gap=3)
        if len(plan.path) > 1:
            ink.line(plan.path, theme.GOLD, 2.5)
        for aim in plan.aims:
            ink.line((towards(start, aim, self.view.figures[figure].radius), aim), theme.GOLD, 2)
            ink.ring(Disc(aim, 1.5), theme.GOLD, 2, gap=5)
        if plan.ghost:
            self._ghost(
                figure, plan.ghost, 190, bearing(*plan.path[-2:]) // 15 * 15 if len(plan.path) > 1 else 270
            )
            ink.ring(plan.ghost, theme.GOLD, 1.5, gap=2)

    def _label(self, plan: Plan) -> None:
        if plan.ghost:
            below = plan.ghost.at[0], plan.ghost.at[1] + plan.ghost.radius
            self._tag(plan.label, below, 22, theme.GOLD)
            exposed = sum(line.exposed for line in plan.sightlines)
            sight = (
                f"Sees and is seen by {len(plan.sightlines)}"
                if plan.sightlines
                else "Out of sight of every enemy"
            )
            self._tag(sight + f"; no cover from {exposed}" * bool(exposed), below, 43)
        elif plan.aims and self.hands.figure is not None:
            self._tag(
                plan.label,
                between(self.view.figures[self.hands.figure].at, plan.aims[-1], 0.5),
                0,
                theme.GOLD,
            )

    def _refusal(self, refusal: Refusal) -> None:
        if refusal.piece is not None:
            self.ink.piece(refusal.piece, theme.BLOOD)
        if refusal.spot:
            self.ink.dot(refusal.spot, theme.BLOOD, 4)

    def _ghost(self, figure: int, base: Disc, alpha: int, facing: int = 270) -> None:
        man, camera = self.view.figures[figure], self.ink.camera
        look, colour = self.rules.sheet(self.view, figure).look, self.view.side(man.side).colour
        sprite: Surface = figure_sprite(look, colour, facing, man.radius, camera.scale).copy()
        sprite.set_alpha(alpha)
        stamp(self.ink.surface, sprite, camera.pixel(base.at))

    def _tag(self, text: str, at: Point, down: float, fill: theme.Colour = theme.DARK) -> None:
        x, y = self.gui.points(self.ink.camera.pixel(at))
        if self.area.collidepoint(x, y):
            widgets.tag(
                self.gui,
                text,
                (x, y + down),
                fill,
                theme.PARCHMENT if fill == theme.DARK else theme.DARK,
                self.area,
            )
