"""Shows on the table what a person can do, and what his next click would."""

import math

from game.errors import Refusal
from game.presentation.orders import Plan, Sightline
from game.rulesets.ruleset import RuleSet
from game.storage import settings
from game.table.geometry import Disc, bearing, towards
from game.ui.art.figures.sprites import figure_sprite
from game.ui.board.pen import Ink, stamp
from game.ui.play.input.deployment_input import Placer
from game.ui.play.input.order_input import Commander
from game.ui.toolkit import theme

Sightlines = tuple[Sightline, ...] | None


class Marks:
    def __init__(self, ink: Ink, rules: RuleSet, hands: Commander | Placer):
        self.ink, self.rules, self.hands, self.view = ink, rules, hands, hands.view

    def draw(self, preview: Plan | Refusal | None, sightlines: Sightlines, now: float) -> None:
        hands = self.hands
        if isinstance(hands, Placer):
            for figure, spot in hands.draft.items():
                base = Disc(spot, self.view.figures[figure].radius)
                self._ghost(figure, base, 1)
                self.ink.ring(base, theme.GOLD if figure == hands.figure else theme.WHITE, 2, gap=4)
        else:
            self._choices(hands, now)
        if isinstance(preview, Plan):
            self._plan(preview, sightlines)
        elif preview:
            self._refusal(preview)

    def _choices(self, hands: Commander, now: float) -> None:
        chosen, alone = hands.selection, len(hands.selection) == 1
        pulse = 0 if settings.current().reduced_motion else 2 * math.sin(5 * now)
        for figure in self.view.standing:
            if figure.id in chosen and alone:
                self.ink.ring(figure.base, theme.GOLD, 3.5, gap=8 + pulse)
            elif figure.id in chosen:
                # Not gold, which one side wears.
                self.ink.ring(figure.base, theme.WHITE, 1.5, gap=2.5)
            elif figure.id in hands.orders.figures and len(chosen) < 2:
                self.ink.ring(figure.base, theme.WHITE, 1, gap=3)

    def _plan(self, plan: Plan, sightlines: Sightlines) -> None:
        ink, figure = self.ink, self.hands.figure
        if plan.area:
            ink.wash(plan.area, theme.GOLD, 40)
            ink.outline(plan.area, theme.GOLD, 2, dashed=True)
        for march in plan.marches:
            ink.line(march.path, theme.GOLD, 1, edged=False)
        for march in plan.marches:
            ink.ghost(march.ghost)
        if figure is None:
            return
        ghost = plan.ghost or (plan.marches[0].ghost if plan.marches else None)
        start = ghost.at if ghost else self.view.figures[figure].at
        for shot in plan.shots:
            ink.line(shot, theme.GOLD, 1, edged=False)
            ink.dot(shot[1], theme.GOLD)
        if plan.piece is not None:
            ink.piece(plan.piece, theme.GOLD)
        if plan.blast:
            ink.wash(plan.blast, theme.BLOOD, 90)
            ink.outline(plan.blast, theme.BLOOD, 2)
        for spot in plan.scatter:
            ink.dot(spot, theme.DANGER, 1.6)
        for other, exposed, of in sightlines or ():
            base, end = self.view.figures[other].base, of or start
            if exposed:
                ink.line(
                    (towards(end, base.at, 2), towards(base.at, end, base.radius)),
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
                figure, plan.ghost, 0.75, bearing(*plan.path[-2:]) // 15 * 15 if len(plan.path) > 1 else 270
            )
            ink.ring(plan.ghost, theme.GOLD, 1.5, gap=2)

    def _refusal(self, refusal: Refusal) -> None:
        if refusal.piece is not None:
            self.ink.piece(refusal.piece, theme.BLOOD)
        if refusal.spot:
            self.ink.dot(refusal.spot, theme.BLOOD, 4)

    def _ghost(self, figure: int, base: Disc, opacity: float, facing: int = 270) -> None:
        man, camera = self.view.figures[figure], self.ink.camera
        look, colour = self.rules.sheet(self.view, figure).look, self.view.side(man.side).colour
        sprite = figure_sprite(look, colour, facing, man.radius, camera.scale)
        stamp(self.ink.surface, sprite, camera.pixel(base.at), opacity)
