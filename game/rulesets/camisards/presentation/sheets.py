"""What the screen shows of the Camisards' table: each man's sheet, the props, and how each side stands."""

from collections import Counter

from game.presentation.looks import Look, Prop
from game.presentation.objective_marks import civilian_props
from game.presentation.objective_text import vp_status
from game.presentation.orders import Selection
from game.presentation.sheets import Sheet, SheetItem
from game.rulesets.camisards.rules.charts import PACE, WARD, Weapon
from game.rulesets.camisards.rules.escorting import CONVOY
from game.rulesets.camisards.rules.rout import losses_to_bear
from game.rulesets.camisards.rules.state import Camisards, Man, Moving, Shooting
from game.rulesets.camisards.rules.terrain import guards, opponents
from game.words import counted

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
    ("Paces", "Lengths are in paces, or ps. A pace is 2.5 cm."),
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
    items = tuple(_item(man, state.rulebook.weapon[arm]) for arm in man.arms)
    if man.rank == WARD:
        guarded = bool(guards(state, man.base, man.side))
        items += (
            SheetItem(
                "unit", f"Guard in {state.numbers.guard_range} ps", "yes" if guarded else "none", not guarded
            ),
        )
    is_fighting = man.status == "standing" and opponents(state, man)
    idle = "in melee" if is_fighting else "no shot" if isinstance(now, Shooting) else "waits"
    look = look_of(state, man)
    return Sheet(look, role, man.lives, man.wounds, items, None, acted, tokens, stats_of(man), idle)


def stats_of(man: Man) -> str:
    return f"Aim {man.aim}, Fight {man.fight}, Nerve {man.nerve}"


def look_of(state: Camisards, man: Man) -> Look:
    weapon = state.rulebook.weapon[man.arms[0]].picture if man.arms else "none"
    return Look(man.look, weapon, man.mounted, man.id % 3, man.is_hero)


def group_sheet(state: Camisards, chosen: Selection) -> Sheet:
    men = [state.figures[figure] for figure in chosen]
    items = []
    for arm, count in Counter(man.arms[0] for man in men if man.arms).most_common(4):
        weapon = state.rulebook.weapon[arm]
        empty = sum(state.gun_of(man) is weapon and not man.loaded for man in men)
        items.append(
            SheetItem(
                weapon.picture, f"{count} x {weapon.name}", f"{empty} empty" if empty else "", bool(empty)
            )
        )
    heroes = f"Heroes: {sum(man.is_hero for man in men)}"
    return Sheet(look_of(state, men[0]), f"{len(men)} picked", 1, 0, tuple(items), None, False, facts=heroes)


def props(state: Camisards) -> tuple[Prop, ...]:
    numbers = state.numbers
    about = "A soldier who touches him as his go begins can lead him towards any edge, on a D6 of "
    found = list(civilian_props(state, f"{about}{numbers.lead_on}+."))
    if (convoy := state.convoy) and not convoy.through:
        near = f"with a friend within {numbers.guard_range} paces, and halts for an unengaged enemy as near"
        about = f"It moves {numbers.slow_move} paces {near}."
        colour = state.side(convoy.side).colour
        found.append(
            Prop("convoy", convoy.at, state.numbers.convoy_radius, convoy.facing, colour, CONVOY, about)
        )
    return tuple(found)


def standing_of(state: Camisards, side: str) -> tuple[str, ...]:
    if not state.round:
        return ()
    lines = vp_status(state, side)
    if state.outcome:
        return lines
    if (left := losses_to_bear(state, side)) > 0:
        return *lines, "Rout test after", counted(left, "more loss", "more losses")
    return *lines, "Tests for rout", "every round"


def _item(man: Man, weapon: Weapon) -> SheetItem:
    if not weapon.ranges:
        return SheetItem(weapon.picture, weapon.title, f"{weapon.fight:+}" * bool(weapon.fight))
    ranges = tuple((reach * PACE, band) for reach, band in zip(weapon.ranges, ("Short", "Long"), strict=True))
    return SheetItem(weapon.picture, weapon.title, "ready" if man.loaded else "empty", not man.loaded, ranges)
