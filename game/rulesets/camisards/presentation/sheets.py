"""What the screen shows of the Camisards' table: each man's sheet, the props, and how each side stands."""

from collections import Counter

from game.presentation.looks import Look, Prop
from game.presentation.orders import Selection
from game.presentation.sheets import Sheet, SheetItem
from game.rulesets.camisards.rules.army_lists import WARD
from game.rulesets.camisards.rules.escorting import CONVOY, civilian_name
from game.rulesets.camisards.rules.rout import losses_to_bear
from game.rulesets.camisards.rules.shooting import RANGES
from game.rulesets.camisards.rules.state import FOOT, GUNS, PACE, WAGON, Camisards, Man, Moving, Shooting
from game.rulesets.camisards.rules.terrain import guards
from game.rulesets.camisards.rules.victory import is_scored
from game.words import counted

IN_HAND = (*GUNS, "scythe", "halberd", "half-pike", "sword")
LEGEND = (
    (
        "These rules",
        "The scenarios are the source's. Its combat rules are lost, so the core and the lists are ours.",
    ),
    (
        "Click",
        "The ground, to move; an enemy, to charge or fire. Men who stand together are picked together.",
    ),
    ("One man", "Click him again to order him alone; Shift adds others. Or drag the group."),
    ("Paces", "Lengths are in paces, or ps. A base on foot is one pace across."),
    ("Tokens", "A black token is an empty gun or a sentinel; a red one is a demoralised man."),
)


def sheet(state: Camisards, figure: int) -> Sheet:
    man, now = state.figures[figure], state.decision
    done = bool(man.moved) if isinstance(now, Moving) else isinstance(now, Shooting) and man.spent
    acted = done and state.deciding == man.side
    watching = man.sentinel and state.alarm is None
    marks = {"shaken": man.demoralised, "empty": not man.loaded, "sentinel": watching}
    tokens = tuple(token for token, applies in marks.items() if applies)
    role = ", ".join((man.rank.capitalize(), *man.traits, *["demoralised"] * man.demoralised))
    items = tuple(_item(man, arm) for arm in man.arms)
    if man.rank == WARD:
        guarded = bool(guards(state, man.base, man.side))
        items += (SheetItem("unit", "Guard in 2 ps", "yes" if guarded else "none", not guarded),)
    return Sheet(look_of(man), role, man.lives, man.wounds, items, None, acted, tokens, stats_of(man))


def stats_of(man: Man) -> str:
    return f"Aim {man.aim}, Fight {man.fight}, Nerve {man.nerve}"


def look_of(man: Man) -> Look:
    weapon = next((arm for arm in man.arms if arm in IN_HAND), "none")
    return Look(man.look, weapon, man.mounted, man.id % 3, man.is_hero)


def group_sheet(state: Camisards, chosen: Selection) -> Sheet:
    men = [state.figures[figure] for figure in chosen]
    items = []
    for arm, count in Counter(man.arms[0] for man in men if man.arms).most_common(4):
        empty = sum(man.gun == arm and not man.loaded for man in men)
        name = f"{count} x {arm.replace('-', ' ')}"
        items.append(SheetItem(arm, name, f"{empty} empty" if empty else "", bool(empty)))
    heroes = f"Heroes: {sum(man.is_hero for man in men)}"
    return Sheet(look_of(men[0]), f"{len(men)} picked", 1, 0, tuple(items), None, False, facts=heroes)


def props(state: Camisards) -> tuple[Prop, ...]:
    about = "Move a soldier up to touch him. Next round he can lead him towards any edge, on a D6 of 4+."
    found = [
        Prop("civilian", each.at, FOOT, each.facing, None, civilian_name(index), about)
        for index, each in enumerate(state.civilians)
        if not each.evacuated
    ]
    if (convoy := state.convoy) and not convoy.through:
        about = "It moves 6 paces with a friend within 2 paces, and halts for an enemy as near."
        colour = state.side(convoy.side).colour
        found.append(Prop("convoy", convoy.at, WAGON, convoy.facing, colour, CONVOY, about))
    return tuple(found)


def standing_of(state: Camisards, side: str) -> tuple[str, ...]:
    if not state.round:
        return ()
    lines = (f"{state.group(side).vp} VP",) if is_scored(state) else ()
    if state.outcome:
        return lines
    if (left := losses_to_bear(state, side)) > 0:
        return *lines, "Rout test after", counted(left, "more loss", "more losses")
    return *lines, "Tests for rout", "every round"


def _item(man: Man, arm: str) -> SheetItem:
    name = arm.replace("-piece", " piece").capitalize()
    if arm not in RANGES:
        return SheetItem(arm, name)
    ranges = tuple((reach * PACE, band) for reach, band in zip(RANGES[arm], ("Short", "Long"), strict=True))
    return SheetItem(arm, name, "loaded" if man.loaded else "empty", not man.loaded, ranges)
