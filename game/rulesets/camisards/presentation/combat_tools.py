"""The odds of close combat, and the tool for choosing who fights whom."""

from game.errors import Refusal
from game.presentation.orders import FightTag, OddsCard, Plan, Pointer, Selection, Tool, offer
from game.rules.rolls import Modifier
from game.rulesets.camisards.rules.combat import (
    Pair,
    SetAgainst,
    combat_roll,
    contacts,
    foes_of,
    other_foes,
    split,
)
from game.rulesets.camisards.rules.state import Camisards, Splitting
from game.rulesets.tool_parts import by_weight, fight_odds, pointed_figure
from game.words import counted, either


def fight_tags(state: Camisards, side: str, pairings: tuple[Pair, ...] = ()) -> tuple[FightTag, ...]:
    """For each fight that a side's men would be in, the chances that they wound and are wounded."""
    tags = []
    for fight in split(state, side, pairings):
        roll, pairs = (
            combat_roll(state, fight),
            ((a.at, d.at) for a in fight.attackers for d in fight.defenders),
        )
        tags.append(fight_odds(pairs, float(roll.chance(2)), float(roll.chance(-2))))
    return tuple(tags)


def fight_card(state: Camisards, figure: int, pairings: tuple[Pair, ...] = ()) -> OddsCard:
    """The fight that a man in contact would be in, and what all his side's fights promise."""
    rolls = {fight: combat_roll(state, fight) for fight in split(state, state.figures[figure].side, pairings)}
    fight = next(fight for fight in rolls if any(man.id == figure for man in fight.attackers))
    roll, foe = rolls[fight], fight.defenders[0]
    dealt, taken = (float(sum(each.chance(lead) for each in rolls.values())) for lead in (2, -2))
    in_all = Modifier(f"Wounds in all {len(rolls)} fights", f"{dealt:.1f} v {taken:.1f}")
    lines = (
        *[in_all] * (len(rolls) > 1),
        Modifier(
            f"{counted(len(fight.attackers), 'man', 'men')} against {len(fight.defenders)}", "2D6 a side"
        ),
        *by_weight([roll.modifiers]),
        Modifier("Win by 2 to wound", ""),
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
        card, fights = fight_card(state, man.id, pairings), fight_tags(state, now.seat, pairings)
        return Plan((order,), "set him against this man", card=card, fights=fights)

    foes, others = foes_of(state, man, now.pairs), other_foes(state, man, now.pairs)
    names = [foe.name for foe in others[:2]]
    choice = f"Click {either(names)} instead, or Fight." if names else "Click Fight."
    prompt = f"{man.name} will fight {' and '.join(foe.name for foe in foes[:2])}. {choice}"
    tags = {foe.id: "His fight" for foe in foes} | {foe.id: "Or him" for foe in others}
    return (offer("brawl", "Take on", prompt, plan, tags=tags.copy),)
