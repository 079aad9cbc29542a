"""The tools for shots and close combat, each with its card of odds."""

import math
from collections import Counter
from functools import partial

from game.errors import Refusal
from game.presentation.orders import OddsCard, Plan, Pointer, Selection, Tool, offer
from game.rules.engine import able
from game.rules.rolls import Modifier, percent
from game.rules.rulebook import HOUSE_RULE
from game.rulesets.camisards.presentation.arson_tools import burn, burner_at
from game.rulesets.camisards.rules.arson import check_can_burn
from game.rulesets.camisards.rules.combat import (
    Pair,
    SetAgainst,
    combat_roll,
    contacts,
    foes_of,
    other_foes,
    split,
)
from game.rulesets.camisards.rules.shooting import Fire, check_can_fire, shooting_roll, take_aim
from game.rulesets.camisards.rules.state import Camisards, Man, Splitting
from game.rulesets.camisards.rules.targets import Sighting, sightings
from game.rulesets.camisards.rules.terrain import sight
from game.rulesets.camisards.suggestions.volleys import volley
from game.rulesets.tool_parts import pointed_figure
from game.table.geometry import between
from game.words import counted, either

THROUGH = "through a house's doors or windows"


def shooting_tools(state: Camisards, chosen: Selection) -> tuple[Tool, ...]:
    picked = [state.figures[figure] for figure in chosen]
    firers, burners = able(state, picked, check_can_fire), able(state, picked, check_can_burn)
    if not firers and not burners:
        check_can_fire(state, chosen[0])
    armed, tools = any(any(sightings(state, man)) for man in firers), []
    if firers:
        tools.append(_firing(state, firers, burners, armed))
    if burners:
        prompt = f"{burners[0].name} can set a house on fire: click the one that he touches."
        tools.append(offer("burn", "Burn", prompt, partial(burn, state, burners), suggested=not armed))
    return tuple(tools)


def _firing(state: Camisards, men: list[Man], burners: list[Man], armed: bool) -> Tool:
    def plan(pointer: Pointer) -> Plan:
        if pointer.figure is None and burner_at(state, burners, pointer):
            return burn(state, burners, pointer)
        return _volley(state, men, pointer) if men[1:] else _shot(state, men[0], pointer)

    if not armed:
        prompt = f"No shot for {'these men' if men[1:] else men[0].name}: point at an enemy to see why."
    elif burners:
        prompt = f"Click an enemy to fire, or the house that {burners[0].name} touches to burn it."
    elif men[1:]:
        prompt = "Click an enemy: the volley is shared among those round him. Or click one of your men."
    else:
        prompt = f"{men[0].name}: click an enemy to fire."
    return offer("volley", "Volley" if men[1:] else "Fire", prompt, plan, tags=partial(_tags, state, men))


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


def _totals(state: Camisards) -> Modifier:
    return Modifier(f"Wounds on {state.numbers.passes_on}; a close call on {state.numbers.close_call}", "2D6")


def _shot(state: Camisards, man: Man, pointer: Pointer) -> Plan:
    target = state.figures[pointed_figure(pointer)]
    roll = shooting_roll(shot := take_aim(state, man, target.id))
    lines = _totals(state), *roll.modifiers
    chances = ("to wound", float(roll.chance("wound"))), ("close call", float(roll.chance("close_call")))
    return Plan(
        (Fire(((man.id, target.id),)),),
        "fire" + f" {THROUGH}" * _is_through_a_house(state, man, target),
        label=f"{shot.range} ps",
        aims=(target.at,),
        card=OddsCard(target.name, target.side, lines, chances=chances),
        piece=sight(state, man, target).piece,
    )


def _volley(state: Camisards, men: list[Man], pointer: Pointer) -> Plan:
    target = state.figures[pointed_figure(pointer)]
    shots = volley(state, men, target)
    if not shots:
        shooting_roll(take_aim(state, men[0], target.id))
    lines_of_all = [line for shot in shots for line in shooting_roll(shot.shot).modifiers]
    house = dict.fromkeys(line for line in lines_of_all if line.reason.startswith(HOUSE_RULE))
    rolled = Counter(line for line in lines_of_all if line not in house)
    firing, targets = counted(len(shots), "man", "men"), len({shot.aim[1] for shot in shots})
    lines = (
        Modifier(f"{firing} fire{'s' * (not shots[1:])} at {counted(targets, 'enemy', 'enemies')}", ""),
        _totals(state),
        *(Modifier(f"{why} ({count} of them)", effect) for (why, effect), count in rolled.most_common(7)),
        *house,
        Modifier("Wounds to expect", _expected(shots)),
    )
    any_wound = 1 - math.prod(1 - shot.wound for shot in shots)
    through = sum(_is_through_a_house(state, *(state.figures[man] for man in shot.aim)) for shot in shots)
    return Plan(
        (Fire(tuple(shot.aim for shot in shots)),),
        f"fire, {through} {THROUGH}" if through else "fire the volley",
        card=OddsCard("A volley", target.side, lines, chances=(("to wound at least one", any_wound),)),
        shots=tuple((state.figures[man].at, state.figures[foe].at) for (man, foe), _, _ in shots),
    )


def fight_card(state: Camisards, figure: int, pairings: tuple[Pair, ...] = ()) -> OddsCard:
    """The fight that a man in contact would be in."""
    fights = split(state, state.figures[figure].side, pairings)
    fight = next(fight for fight in fights if any(man.id == figure for man in fight.attackers))
    roll, foe = combat_roll(state, fight), fight.defenders[0]
    several = f" (1 of {len(fights)} fights)" * (len(fights) > 1)
    ours, theirs = counted(len(fight.attackers), "man", "men"), f"{len(fight.defenders)}{several}"
    lines = (
        Modifier(f"{ours} against {theirs}", "2D6 a side"),
        Modifier("Win by 2 to wound", ""),
        *roll.modifiers,
    )
    chances = ("to wound", float(roll.chance(2))), ("to be wounded", float(roll.chance(-2)))
    return OddsCard(foe.name, foe.side, lines, chances=chances)


def splitting_tools(state: Camisards, chosen: Selection) -> tuple[Tool, ...]:
    man, now = state.figures[chosen[0]], state.decision
    if not isinstance(now, Splitting) or all(own != man.id for own, _ in contacts(state, now.seat)):
        raise Refusal("Pick one of your men who is in contact.")

    def plan(pointer: Pointer) -> Plan:
        order = SetAgainst(man.id, pointed_figure(pointer))
        order.check(state)
        pairings = order.added_to(now.pairs)
        if state.figures[order.enemy] not in (his := foes_of(state, man, pairings)):
            raise Refusal(f"{man.name} must fight {his[0].name}, who would be left without a foe.")
        fights = split(state, now.seat, pairings)
        lines = tuple((a.at, d.at) for fight in fights for a in fight.attackers for d in fight.defenders)
        card = fight_card(state, man.id, pairings)
        return Plan((order,), "set him against this man", card=card, shots=lines)

    foes, others = foes_of(state, man, now.pairs), other_foes(state, man, now.pairs)
    names = [foe.name for foe in others[:2]]
    choice = f"Click {either(names)} instead, or Fight." if names else "Click Fight."
    prompt = f"{man.name} will fight {' and '.join(foe.name for foe in foes[:2])}. {choice}"
    tags = {foe.id: "His fight" for foe in foes} | {foe.id: "Or him" for foe in others}
    return (offer("brawl", "Take on", prompt, plan, tags=tags.copy),)
