"""Turns each decision of the Camisards war into the orders that the screen offers."""

from dataclasses import replace
from functools import partial

from game.presentation.orders import Acting, Orders, SelectionGroup
from game.records import changed
from game.rules.objectives.kinds import Arson
from game.rulesets.camisards.presentation import (
    attack_tools,
    combat_tools,
    escort_tools,
    exit_tools,
    move_tools,
    set_up_tools,
)
from game.rulesets.camisards.presentation.arson_tools import is_set_to_burn
from game.rulesets.camisards.presentation.sheets import group_sheet
from game.rulesets.camisards.rules.arson import house_touched
from game.rulesets.camisards.rules.combat import other_foes
from game.rulesets.camisards.rules.shooting import loaders
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man, Moving, Shooting, Splitting
from game.rulesets.camisards.rules.targets import sightings
from game.rulesets.camisards.rules.terrain import opponents
from game.rulesets.camisards.rules.turn import EndPhase, can_shoot_or_burn, movers
from game.words import counted

TOGETHER = 2
"""Men within so many paces of one another are picked as a group."""


def orders(state: Camisards) -> Orders:
    match state.decision:
        case Moving(seat=seat):
            return replace(_moving(state), fights=partial(combat_tools.fight_tags, state, seat))
        case Shooting(seat=seat):
            return replace(_shooting(state, seat), fights=partial(combat_tools.fight_tags, state, seat))
        case Splitting(seat=seat, pairs=pairs):
            free = (man for man in state.men(seat) if man.id not in dict(pairs))
            torn = tuple(man.id for man in free if opponents(state, man) and other_foes(state, man, pairs))
            tools = partial(combat_tools.splitting_tools, state)
            names = [state.figures[figure].name for pair in pairs[-1:] for figure in pair]
            prompt = f"{' takes on '.join(names) or 'Close combat'}." + " Click Fight." * (not torn)
            fights = partial(combat_tools.fight_tags, state, seat, pairs)
            return Acting(
                prompt,
                torn,
                tools,
                EndPhase(),
                "Fight",
                asks_twice=False,
                ends_itself=not torn,
                fights=fights,
            )
    return set_up_tools.orders(state)


def _shooting(state: Camisards, seat: str) -> Acting:
    men = [man for man in state.men(seat) if can_shoot_or_burn(state, man)]
    # Men who have come to burn a house are picked first, so that a volley does not spend them.
    burners = tuple(man.id for man in men if is_set_to_burn(state, man))
    firers = tuple(man.id for man in men if man.id not in burners)
    groups = SelectionGroup("At the houses", burners), SelectionGroup("The firing line", firers)
    empty = len(loaders(state, seat))
    loading = f" {counted(empty, 'man', 'men')} will then reload." * bool(empty)
    return Acting(
        "Shooting." if men else f"Nobody else has a shot: click End fire.{loading}",
        (*burners, *firers),
        partial(attack_tools.shooting_tools, state),
        EndPhase(),
        "End fire",
        tuple(group for group in groups if group.figures and men[1:]),
        partial(group_sheet, state),
        ends_itself=not men,
    )


def _moving(state: Camisards) -> Acting:
    men, hauls = [state.figures[figure] for figure in movers(state)], escort_tools.hauling(state)
    ward = exit_tools.escaping_ward(state, men) if exit_tools.escapes(state, men) else None
    # Escaping and leading are one man's work, so he is picked alone, and before the rest.
    singled = [ward] if ward else escort_tools.leaders(state, men)
    escort = escort_tools.escort(state)
    rest = sorted((man for man in men if man not in singled), key=lambda man: man not in escort)
    if ward:
        prompt = f"{ward.name} can escape now."
    elif men or escort:
        prompt = "Movement."
    elif hauls and hauls[0].refusal:
        prompt = f"{hauls[0].refusal.reason} Click End moves, or Undo."
    else:
        prompt = "All have moved: click End moves."
    return Acting(
        prompt,
        tuple(man.id for man in (*singled, *rest)),
        partial(move_tools.tools, state),
        EndPhase(),
        "End moves",
        (*(SelectionGroup("A group", (man.id,)) for man in singled), *_groups(rest)),
        partial(group_sheet, state),
        hauls,
        asks_twice=bool(singled or escort) or any(_would_idle(state, man) for man in rest),
        finish_can_be_undone=not (singled or escort) and _leads_to_shooting(state),
        ends_itself=not (men or escort),
    )


def _leads_to_shooting(state: Camisards) -> bool:
    """Whether the side would have a shot to take or a house to burn, if it ended its moves now."""
    assert state.decision
    seat = state.decision.seat
    shooting = changed(state, steps=(Shooting(seat), *state.steps[1:]))
    return any(can_shoot_or_burn(shooting, man) for man in state.men(seat))


def _would_idle(state: Camisards, man: Man) -> bool:
    """Whether a man would waste his go by standing, as he cannot fire, load or burn from where he is."""
    burns = state.goal.find(Arson, man.side) and house_touched(state, man) is not None
    return man.loaded and not burns and not any(sightings(state, man))


def _groups(men: list[Man]) -> tuple[SelectionGroup, ...]:
    groups, left = [], list(men)
    while left:
        group = [left.pop(0)]
        for man in group:
            group += (joining := IN_PACES.within(man.base, left, TOGETHER))
            left = [other for other in left if other not in joining]
        groups.append(SelectionGroup("A group", tuple(sorted(man.id for man in group))))
    return tuple(groups)
