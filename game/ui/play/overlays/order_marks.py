"""Shows on the table what a person can do, and what his next click would."""

from game.errors import Refusal
from game.presentation.orders import Plan, Sightline
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Disc, bearing, towards
from game.ui.art.figures.sprites import figure_sprite
from game.ui.board.pen import Pen, stamp
from game.ui.play.input.deployment_input import DeploymentInput
from game.ui.play.input.order_input import OrderInput
from game.ui.toolkit import theme

Sightlines = tuple[Sightline, ...] | None


class OrderMarks:
    """Draws the rings round the men who can act, and the paths, ghosts and blasts of a plan."""

    def __init__(self, pen: Pen, rules: RuleSet, user_input: OrderInput | DeploymentInput):
        self.pen, self.rules, self.user_input, self.view = pen, rules, user_input, user_input.view

    def draw(self, preview: Plan | Refusal | None, sightlines: Sightlines, pulse: float) -> None:
        user_input = self.user_input
        if isinstance(user_input, DeploymentInput):
            for figure, spot in user_input.draft.items():
                base = user_input.base(figure, spot)
                self._ghost(figure, base, 1)
                if figure == user_input.figure:
                    self.pen.brackets(base, theme.GOLD, 3, gap=8)
        else:
            self._choices(user_input, pulse)
        if isinstance(preview, Plan):
            self._plan(preview, sightlines)
        elif preview:
            self._refusal(preview)

    def _choices(self, user_input: OrderInput, pulse: float) -> None:
        chosen, able = user_input.selection, user_input.orders.figures
        # Men of a picked group who have nothing left to do would take no order.
        working = {*chosen} & {*able} or chosen
        for figure in self.view.standing:
            if chosen == (figure.id,):
                self.pen.brackets(figure.base, theme.GOLD, 3, gap=8 + pulse)
            elif figure.id in working:
                self.pen.brackets(figure.base, theme.GOLD, 1.5)
            elif figure.id in able:
                self.pen.ring(figure.base, theme.WHITE, 1.5, gap=4)

    def _plan(self, plan: Plan, sightlines: Sightlines) -> None:
        pen, figure = self.pen, self.user_input.figure if plan.actor is None else plan.actor
        if plan.area:
            pen.tint(plan.area, theme.GOLD, 40)
            pen.outline(plan.area, theme.GOLD, 2, dashed=True)
        for march in plan.marches:
            pen.line(march.path, theme.GOLD, 1, edged=False)
        for march in plan.marches:
            pen.ghost(march.ghost)
        if figure is None:
            return
        if figure != self.user_input.figure and plan.aims:
            pen.brackets(self.view.figures[figure].base, theme.GOLD, 1.5)
        ghost = plan.ghost or (plan.marches[0].ghost if plan.marches else None)
        start = ghost.at if ghost else self.view.figures[figure].at
        for shot in plan.shots:
            pen.line(shot, theme.GOLD, 1, edged=False)
            pen.dot(shot[1], theme.GOLD)
        for piece in plan.pieces:
            pen.piece(piece, theme.GOLD, 3)
        if plan.blast:
            pen.tint(plan.blast, theme.BLOOD, 90)
            pen.outline(plan.blast, theme.BLOOD, 2)
        for spot in plan.scatter:
            pen.dot(spot, theme.DANGER, 1.6)
        for other, exposed, of in sightlines or ():
            base, end = self.view.figures[other].base, of or start
            if exposed:
                line = towards(end, base.at, 2), towards(base.at, end, base.radius)
                pen.line(line, theme.BLOOD, 1, edged=False)
                pen.badge(base, "aim", theme.BLOOD, theme.WHITE)
            else:
                pen.badge(base, "eye", theme.SKY, theme.DARK)
        if len(plan.path) > 1:
            pen.line(plan.path, theme.GOLD, 2.5)
        for aim in plan.aims:
            pen.line((towards(start, aim, self.view.figures[figure].radius), aim), theme.GOLD, 2)
            pen.ring(Disc(aim, 1.5), theme.GOLD, 2, gap=5)
        if plan.ghost:
            facing = bearing(*plan.path[-2:]) // 15 * 15 if len(plan.path) > 1 else 270
            self._ghost(figure, plan.ghost, 0.75, facing)
            pen.ring(plan.ghost, theme.SKY, 1.5, gap=2)

    def _refusal(self, refusal: Refusal) -> None:
        if refusal.piece is not None:
            self.pen.piece(refusal.piece, theme.BLOOD)
        if refusal.spot:
            self.pen.dot(refusal.spot, theme.BLOOD, 4)

    def _ghost(self, figure: int, base: Disc, opacity: float, facing: int = 270) -> None:
        man, camera = self.view.figures[figure], self.pen.camera
        look, colour = self.rules.sheet(self.view, figure).look, self.view.side(man.side).colour
        sprite = figure_sprite(look, colour, facing, man.radius, camera.scale)
        stamp(self.pen.surface, sprite, camera.pixel(base.at), opacity)
