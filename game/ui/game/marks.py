"""Shows on the table what a person can do, and what his next click would."""

import math
from functools import lru_cache

from pygame import Surface

from game.errors import Refusal
from game.rules.core.orders import Plan, Sightline
from game.rules.core.ruleset import RuleSet
from game.table.geometry import Disc, Point, bearing, between, towards
from game.table.regions import Region
from game.ui import theme
from game.ui.game.commander import Commander
from game.ui.game.placer import Placer
from game.ui.game.tags import Tags
from game.ui.gui import Gui
from game.ui.paint.figures import figure_sprite
from game.ui.table.ink import Ink, stamp

Sightlines = tuple[Sightline, ...] | None


class Marks:
    def __init__(self, gui: Gui, ink: Ink, rules: RuleSet, hands: Commander | Placer):
        self.gui, self.ink, self.rules, self.hands, self.view = gui, ink, rules, hands, hands.view

    def draw(self, preview: Plan | Refusal | None, sightlines: Sightlines, now: float) -> None:
        hands = self.hands
        if isinstance(hands, Placer):
            for figure, spot in hands.draft.items():
                base = Disc(spot, self.view.figures[figure].radius)
                self._ghost(figure, base, 255)
                self.ink.ring(base, theme.GOLD if figure == hands.figure else theme.WHITE, 2, gap=4)
        else:
            self._choices(hands, now)
        if isinstance(preview, Plan):
            self._plan(preview, sightlines)
        elif preview:
            self._refusal(preview)
        if isinstance(hands, Commander):
            self._label(hands, preview if isinstance(preview, Plan) else None, sightlines)

    def _choices(self, hands: Commander, now: float) -> None:
        for figure in hands.orders.figures:
            if figure != hands.figure:
                self.ink.ring(self.view.figures[figure].base, theme.WHITE, 1, gap=3)
        if hands.figure is not None:
            self.ink.ring(
                self.view.figures[hands.figure].base, theme.GOLD, 3.5, gap=8 + 2 * math.sin(5 * now)
            )

    def _plan(self, plan: Plan, sightlines: Sightlines) -> None:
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
        for other, exposed in sightlines or ():
            base = self.view.figures[other].base
            if exposed:
                ink.line(
                    (towards(start, base.at, 2), towards(base.at, start, base.radius)),
                    theme.BLOOD,
                    1,
                    edged=False,
                )
            ink.ring(base, theme.BLOOD if exposed else theme.WHITE, 1.5, gap=3)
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

    def _label(self, hands: Commander, plan: Plan | None, sightlines: Sightlines) -> None:
        tags = Tags(self.gui, self.ink.camera, (figure.base for figure in self.view.standing))
        # The odds from where he stands would mislead while he is weighing another spot.
        for figure, text in hands.tags.items() if not (plan and plan.ghost) else ():
            tags.beside(text, self.view.figures[figure].base)
        for region, label in hands.shadings:
            if label and region.area and hands.figure is not None:
                tags.beside(label, Disc(_farthest(region, self.view.figures[hands.figure].at), 0), theme.SKY)
        if plan and plan.label and plan.ghost:
            lines = [(plan.label, theme.GOLD)]
            if sightlines is not None:
                exposed = sum(line.exposed for line in sightlines)
                sight = (
                    f"Sees, and is seen by, {len(sightlines)}"
                    if sightlines
                    else "Out of sight of every enemy"
                )
                lines.append((sight + f"; no cover from {exposed}" * bool(exposed), theme.DARK))
            tags.under(plan.ghost, *lines)
        elif plan and plan.label and hands.figure is not None:
            middle = between(self.view.figures[hands.figure].at, plan.aims[-1], 0.5)
            tags.beside(plan.label, Disc(middle, 0), theme.GOLD, always=True)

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


@lru_cache(maxsize=4)
def _farthest(region: Region, start: Point) -> Point:
    return max(
        (point for part in region.parts() for point in part[0]), key=lambda point: math.dist(point, start)
    )
