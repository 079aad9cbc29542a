"""The decisions of the Camisards war, in the shapes that the screen knows."""

from functools import partial

from game.rules.camisards.arson import check_can_burn
from game.rules.camisards.combat import contacts
from game.rules.camisards.ground import near
from game.rules.camisards.orders import fighting, footwork, preparing
from game.rules.camisards.sheets import group_sheet
from game.rules.camisards.state import Camisards, Man, Moving, Shooting, Splitting
from game.rules.camisards.targets import has_a_shot
from game.rules.camisards.turn import EndPhase, movers
from game.rules.core.engine import passes
from game.rules.core.orders import Acting, Group, Orders

TOGETHER = 2
"""Men within so many paces of one another are picked as a group."""


def orders(state: Camisards) -> Orders:
    sheet = partial(group_sheet, state)
    match state.decision:
        case Moving():
            figures = movers(state)
            men, hauls = [state.figures[figure] for figure in figures], footwork.hauling(state)
            prompt = "Movement." if figures or hauls else "All have moved: click End moves."
            tools, groups = partial(footwork.tools, state), _groups(men)
            return Acting(
                prompt,
                tuple(figures),
                tools,
                EndPhase(),
                "End moves",
                groups,
                sheet,
                () if men else hauls,
                asks_twice=False,
            )
        case Shooting(seat=seat):
            men = [m for m in state.men(seat) if has_a_shot(state, m) or passes(check_can_burn, state, m.id)]
            prompt = (
                "Shooting." if men else "Nobody else has a shot: click End fire, and empty guns are loaded."
            )
            groups = (Group("The firing line", tuple(man.id for man in men)),) * (len(men) > 1)
            tools = partial(fighting.shooting_tools, state)
            return Acting(prompt, tuple(man.id for man in men), tools, EndPhase(), "End fire", groups, sheet)
        case Splitting(seat=seat):
            own = [man for man, _ in contacts(state, seat)]
            torn = tuple(dict.fromkeys(man for man in own if own.count(man) > 1))
            tools = partial(fighting.splitting_tools, state)
            return Acting("Close combat.", torn, tools, EndPhase(), "Fight", asks_twice=False)
    return preparing.orders(state)


def _groups(men: list[Man]) -> tuple[Group, ...]:
    groups, left = [], list(men)
    while left:
        knot = [left.pop(0)]
        for man in knot:
            knot += (joining := near(man.base, left, TOGETHER))
            left = [other for other in left if other not in joining]
        groups.append(Group("A group", tuple(sorted(man.id for man in knot))))
    return tuple(groups)
