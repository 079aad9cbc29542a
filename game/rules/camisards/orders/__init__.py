"""The decisions of the Camisards war, in the shapes that the screen knows."""

from functools import partial

from game.rules.camisards.arson import check_can_burn, house_touched
from game.rules.camisards.combat import contacts
from game.rules.camisards.ground import near
from game.rules.camisards.orders import escorts, fighting, footwork, preparing
from game.rules.camisards.sheets import group_sheet
from game.rules.camisards.shooting import loaders
from game.rules.camisards.state import Camisards, Man, Moving, Shooting, Splitting
from game.rules.camisards.targets import has_a_shot, sightings
from game.rules.camisards.terms import Arson
from game.rules.camisards.turn import EndPhase, movers
from game.rules.camisards.words import counted
from game.rules.core.engine import passes
from game.rules.core.orders import Acting, Group, Orders

TOGETHER = 2
"""Men within so many paces of one another are picked as a group."""


def orders(state: Camisards) -> Orders:
    sheet = partial(group_sheet, state)
    match state.decision:
        case Moving():
            men, hauls = [state.figures[figure] for figure in movers(state)], escorts.hauling(state)
            # Leading is one man's work, so he is picked alone, and before the rest.
            leaders = escorts.leaders(state, men)
            rest = [man for man in men if man not in leaders]
            return Acting(
                "Movement." if men or hauls else "All have moved: click End moves.",
                tuple(man.id for man in (*leaders, *rest)),
                partial(footwork.tools, state),
                EndPhase(),
                "End moves",
                (*(Group("A group", (man.id,)) for man in leaders), *_groups(rest)),
                sheet,
                () if men else hauls,
                asks_twice=bool(leaders) or any(_would_idle(state, man) for man in rest),
            )
        case Shooting(seat=seat):
            men = [m for m in state.men(seat) if has_a_shot(state, m) or passes(check_can_burn, state, m.id)]
            empty = len(loaders(state, seat))
            loading = f" {counted(empty, 'man', 'men')} will then load." * bool(empty)
            prompt = "Shooting." if men else f"Nobody else has a shot: click End fire.{loading}"
            groups = (Group("The firing line", tuple(man.id for man in men)),) * (len(men) > 1)
            tools = partial(fighting.shooting_tools, state)
            return Acting(prompt, tuple(man.id for man in men), tools, EndPhase(), "End fire", groups, sheet)
        case Splitting(seat=seat):
            own = [man for man, _ in contacts(state, seat)]
            torn = tuple(dict.fromkeys(man for man in own if own.count(man) > 1))
            tools = partial(fighting.splitting_tools, state)
            return Acting("Close combat.", torn, tools, EndPhase(), "Fight", asks_twice=False)
    return preparing.orders(state)


def _would_idle(state: Camisards, man: Man) -> bool:
    """Standing is an order in itself for a man who can fire, load or burn from where he is."""
    burns = state.terms.find(Arson, man.side) and house_touched(state, man) is not None
    return man.loaded and not burns and not any(sightings(state, man))


def _groups(men: list[Man]) -> tuple[Group, ...]:
    groups, left = [], list(men)
    while left:
        knot = [left.pop(0)]
        for man in knot:
            knot += (joining := near(man.base, left, TOGETHER))
            left = [other for other in left if other not in joining]
        groups.append(Group("A group", tuple(sorted(man.id for man in knot))))
    return tuple(groups)
