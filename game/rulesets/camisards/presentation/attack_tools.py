"""The tools for shots and volleys, each with its card of odds."""

import math
from functools import partial

from game.presentation.orders import OddsCard, Plan, Pointer, Selection, Tool, offer
from game.rules.engine import able
from game.rules.rolls import Modifier, percent
from game.rulesets.camisards.presentation.arson_tools import burn, burner_at, houses_in_reach, is_set_to_burn
from game.rulesets.camisards.rules.arson import check_can_burn
from game.rulesets.camisards.rules.shooting import Aim, Fire, check_can_fire, shooting_roll, take_aim
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.targets import Sighting, sightings
from game.rulesets.camisards.rules.terrain import sight
from game.rulesets.camisards.suggestions.volleys import volley
from game.rulesets.tool_parts import by_weight, cover_pieces, pointed_figure
from game.table.geometry import between
from game.words import counted

THROUGH = "through a house's doors or windows"


def shooting_tools(state: Camisards, chosen: Selection) -> tuple[Tool, ...]:
    picked = [state.figures[figure] for figure in chosen]
    firers, burners = able(state, picked, check_can_fire), able(state, picked, check_can_burn)
    if not firers and not burners:
        check_can_fire(state, chosen[0])
    armed = any(any(sightings(state, man)) for man in firers)

    def plan(pointer: Pointer) -> Plan:
        if not firers or (pointer.figure is None and burner_at(state, burners, pointer)):
            return burn(state, burners, pointer)
        return _volley(state, firers, pointer) if firers[1:] else _shot(state, firers[0], pointer)

    def burn_first(pointer: Pointer) -> Plan:
        return burn(state, burners, pointer) if pointer.figure is None else plan(pointer)

    tags, tools = partial(_tags, state, firers), []
    if firers:
        label = "Volley" if firers[1:] else "Fire"
        tools.append(offer("volley", label, _firing_prompt(firers, burners, armed), plan, tags=tags))
    if burners:
        who = f"{len(burners)} men" if burners[1:] else burners[0].name
        prompt = f"{who} can set a house on fire: click it{', or an enemy to fire instead' * armed}."
        first = not armed or all(is_set_to_burn(state, man) for man in picked)
        lit = partial(houses_in_reach, state, burners)
        tools.append(offer("burn", "Burn", prompt, burn_first, tags=tags, shading=lit, suggested=first))
    return tuple(tools)


def _firing_prompt(men: list[Man], burners: list[Man], armed: bool) -> str:
    if not armed:
        return f"No shot for {'these men' if men[1:] else men[0].name}: point at an enemy to see why."
    if burners:
        return f"Click an enemy to fire, or the house that {burners[0].name} touches to burn it."
    if men[1:]:
        return "Click an enemy: the volley is shared among those round him. Or click one of your men."
    return f"{men[0].name}: click an enemy to fire."


def _expected(shots: list[Sighting]) -> str:
    hits = sum(shot.wound for shot in shots)
    return "<0.1" if 0 < hits < 0.1 else f"{hits:.1f}"


def _tags(state: Camisards, men: list[Man]) -> dict[int, str]:
    """One man's odds on each enemy, or a volley's wounds on the enemy who draws its best shot."""
    if len(men) == 1:
        return {sighting.aim[1]: percent(sighting.wound) for sighting in sightings(state, men[0])}
    if not (shots := volley(state, men)):
        return {}
    target = state.figures[max(shots, key=lambda shot: shot.wound).aim[1]]
    return {target.id: f"{_expected(volley(state, men, target))} wounds"}


def _is_through_a_house(state: Camisards, man: Man, target: Man) -> bool:
    """Whether a shot passes through a house that neither man is in, where its roof hides the line."""
    spots = (between(man.at, target.at, share / 12) for share in range(13))
    first, *passed, last = map(state.table.map.house_at, spots)
    return bool({*passed} - {None, first, last})


def _cover(state: Camisards, aims: list[Aim]) -> tuple[int, ...]:
    """The pieces that cover the targets of some shots. A house covers all who are in it."""
    pairs = [(state.figures[man], state.figures[foe]) for man, foe in aims]
    houses = (state.table.map.house_at(foe.at) for _, foe in pairs)
    between_them = cover_pieces(sight(state, *pair) for pair in pairs)
    return tuple(sorted({*between_them, *(house for house in houses if house is not None)}))


def _totals(state: Camisards) -> Modifier:
    return Modifier(f"Wounds on {state.numbers.passes_on}; a close call on {state.numbers.close_call}", "2D6")


def _shot(state: Camisards, man: Man, pointer: Pointer) -> Plan:
    target = state.figures[pointed_figure(pointer)]
    roll = shooting_roll(shot := take_aim(state, man, target.id))
    lines = *by_weight([roll.modifiers]), _totals(state)
    chances = ("to wound", float(roll.chance("wound"))), ("close call", float(roll.chance("close_call")))
    return Plan(
        (Fire(((man.id, target.id),)),),
        "fire" + f" {THROUGH}" * _is_through_a_house(state, man, target),
        label=f"{shot.range} ps",
        aims=(target.at,),
        card=OddsCard(target.name, target.side, lines, chances=chances),
        pieces=_cover(state, [(man.id, target.id)]),
    )


def _volley(state: Camisards, men: list[Man], pointer: Pointer) -> Plan:
    target = state.figures[pointed_figure(pointer)]
    shots = volley(state, men, target)
    if not shots:
        shooting_roll(take_aim(state, men[0], target.id))
    firing, targets = counted(len(shots), "man", "men"), len({shot.aim[1] for shot in shots})
    ranges = sorted({math.ceil(pick(shot.shot.range for shot in shots)) for pick in (min, max)})
    lines = (
        Modifier("Wounds to expect", _expected(shots)),
        Modifier(
            f"{firing} fire{'s' * (not shots[1:])} at {counted(targets, 'enemy', 'enemies')}",
            f"{' to '.join(map(str, ranges))} ps",
        ),
        *by_weight([shooting_roll(shot.shot).modifiers for shot in shots]),
        _totals(state),
    )
    any_wound = 1 - math.prod(1 - shot.wound for shot in shots)
    through = sum(_is_through_a_house(state, *(state.figures[man] for man in shot.aim)) for shot in shots)
    return Plan(
        (Fire(tuple(shot.aim for shot in shots)),),
        f"fire, {through} {THROUGH}" if through else "fire the volley",
        card=OddsCard("A volley", target.side, lines, chances=(("to wound at least one", any_wound),)),
        shots=tuple((state.figures[man].at, state.figures[foe].at) for (man, foe), _, _ in shots),
        pieces=_cover(state, [shot.aim for shot in shots]),
    )
