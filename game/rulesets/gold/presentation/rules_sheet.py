"""The rules sheet of the game pack. Its numbers come from the tables that play uses."""

from collections.abc import Iterator
from dataclasses import replace

from game.presentation.print_content import Cell, Chart, Topic, passing_faces
from game.rulesets.gold.rules import dynamite
from game.rulesets.gold.rules.band import FEW_PER_TEAM
from game.rulesets.gold.rules.brawl import ARMS_LENGTH, FROM_THE_REAR
from game.rulesets.gold.rules.fire_table import AIM_FROM, POINT_BLANK, Mode, ShotTarget, shooting_roll
from game.rulesets.gold.rules.fort import DOORSTEP, ROUND_THE_CART
from game.rulesets.gold.rules.gates import FORCING, GATE_RANGE
from game.rulesets.gold.rules.horses import MOUNT_RANGE, PULLS
from game.rulesets.gold.rules.movement import CLOSING
from game.rulesets.gold.rules.state import ACTIONS, FOOT, HORSE, RANKS, Gold
from game.rulesets.gold.rules.terrain import WALKING, allowance
from game.rulesets.gold.rules.victory import BY_THE_CART, LAST_ROUND, QUIET_ROUNDS
from game.rulesets.gold.rules.weapons import (
    BARE_HANDS,
    BOTH_BARRELS,
    BRAWL_DICE,
    COLUMNS,
    FIRE_TABLE,
    RIFLES,
    spoken,
    titled,
)

SIGHT = (
    "Measure from base edge to base edge. High walls, high rocks, houses and shut gates block sight; men do "
    "not. A target has cover in brush, wood, jungle or scree, or if terrain or the cart in his half of the "
    "range hides part of him. A high wall is a parapet for a man on a platform behind it."
)


def rules_sheet(state: Gold, late_jefe: bool) -> Iterator[Topic]:
    yield Topic("A round", list(_round(state)))
    yield _actions(state)
    yield _shooting()
    yield Topic("Sight and cover [house]", [SIGHT])
    yield _brawls()
    if any(man.dynamite for man in state.figures):
        yield _dynamite()
    if state.band:
        yield Topic("The band", list(_band(state, late_jefe)))
    yield Topic("Winning", victory(state))


def victory(state: Gold) -> list[str]:
    near = f" within {BY_THE_CART:g} cm of the cart" * bool(state.cart)
    limit = (
        f"[house] After round {LAST_ROUND}, or {2 * QUIET_ROUNDS} rounds in a row without a wound, the team "
        f"with the most wounds to spare{near} wins, and a tie is a draw."
    )
    if not state.band:
        return ["A team wins when no rival is left.", limit]
    outlasts = f", or if it is still there after round {LAST_ROUND}" * state.terms.band_wins_at_limit
    return [
        f"A team wins when {'no rival is left and ' * (len(state.order) > 1)}the band is dead or gone.",
        f"[house] The band wins if every team falls{outlasts}; it gives up after {QUIET_ROUNDS} rounds in a "
        "row without a wound.",
        limit,
    ]


def _round(state: Gold) -> Iterator[str]:
    dice = state.terms.band_dice
    yield "Each player in turn activates his own figures."
    if state.band and state.terms.band_has_turn:
        yield f"[house] The band has the last turn, and activates up to {dice}D6 men for each surviving team."
    elif state.band:
        yield (
            f"He then activates ([reading] up to) {dice}D6 of the band against his rivals. A player whose "
            f"team is gone still takes his turn, with {dice + 1}D6. [house] The game master takes the last "
            "team's roll."
        )
    if state.band:
        yield (
            "As the round ends, each bandolero who was not activated drifts one move towards an entrance "
            "([reading] the nearest; those inside stay put)."
        )
    if len(state.order) > 1:
        yield "The first player then becomes the last."


def _actions(state: Gold) -> Topic:
    foot, horse = (allowance(replace(state.figures[0], radius=base, wounds=0)) for base in (FOOT, HORSE))
    rows = [
        (
            "Move",
            f"{foot:g} cm on foot or {horse:g} mounted; half if wounded. Stairs cost "
            f"{WALKING.stairs_cost:g} cm. [house] A low wall costs {WALKING.low_wall_cost:g} cm; horses "
            "stay out of rooms and off walls and stairs.",
        ),
        ("Climb", "Up or down. [house] Right over a high wall takes both actions."),
        ("Clear a jam", "[reading] Not before his next activation; it counts as moving."),
        ("Brawl", "[reading] Once in an activation."),
        ("Mount", f"[house] Or dismount; any loose horse within {MOUNT_RANGE:g} cm."),
    ]
    if state.table.layout.gates:
        forcing = f"a fort's gate is forced from outside by {passing_faces(FORCING)} on a D6"
        rows.append(("Gate", f"[house] Open or shut it within {GATE_RANGE:g} cm; {forcing}."))
    if state.cart:
        rows.append(("Cart", f"[house] A man on foot pulls it for one move, {PULLS} times a round at most."))
    about = f"A figure has {ACTIONS} actions, of which one at most is shooting or dynamite."
    return Topic("Actions", [about, Chart(("Action", "Rule"), rows)])


def _shift(weapon: str, mode: Mode, target: ShotTarget) -> int:
    """How many columns a mode and a target shift the last shot to the right."""
    return COLUMNS.index(shooting_roll(weapon, "hero", mode, (target,) * mode.shots).dice[-1])


def _shooting() -> Topic:
    rows: list[tuple[Cell, ...]] = [
        (titled(weapon), *reaches, *[""] * (len(COLUMNS) - len(reaches)))
        for weapon, reaches in FIRE_TABLE.items()
    ]
    hits = [
        (f"{name.capitalize()} wounds on", *(f"{sides - rank.top_faces + 1}+" for sides in COLUMNS))
        for name, rank in RANKS.items()
    ]
    rifle = f"A rifle ([reading] {' or '.join(map(spoken, RIFLES))}) under {POINT_BLANK} cm"
    shifts = [
        ("The target is in cover", _shift("revolver", Mode.SINGLE, ShotTarget(1, cover=True))),
        (rifle, _shift("musket", Mode.SINGLE, ShotTarget(1))),
        ("Two shots from one weapon, on both", _shift("revolver", Mode.DOUBLE, ShotTarget(1))),
        ("A second revolver, on the second", _shift("revolver", Mode.TWO_GUNS, ShotTarget(1))),
    ]
    lives = ", ".join(f"a {name} at {rank.lives}" for name, rank in RANKS.items())
    return Topic(
        "Shooting",
        [
            "Take one shot, an aimed shot, two from one weapon, or two guns. Name the targets first.",
            Chart(("Range up to, cm", *(f"D{sides}" for sides in COLUMNS)), [*rows, *hits]),
            Chart(("Then shift right", "Columns"), shifts),
            f"[reading] Shifts add up and may run into empty cells, but not past the D{COLUMNS[-1]}.",
            f"Aiming gives +1 if he moves neither before nor after, and needs a D{AIM_FROM} or more "
            "([reading] before shifts). A natural 1 jams the weapon ([reading] and cancels its second "
            "shot). A total one short of hitting a rider hits his horse, and he goes on on foot.",
            f"A shotgun rolls two dice up to {BOTH_BARRELS} cm ([reading] each can wound or jam). [house] "
            "It cannot shoot twice at that range.",
            f"Wounds put a man out: {lives}.",
        ],
    )


def _brawls() -> Topic:
    dice = sorted({*BRAWL_DICE.values()})
    arms = [", ".join(spoken(arm) for arm in BRAWL_DICE if BRAWL_DICE[arm] == sides) for sides in dice]
    about = (
        f"Enemies within {ARMS_LENGTH:g} cm each roll a weapon's die ([reading] his best, or a "
        f"D{BARE_HANDS}). The attacker wounds if he rolls higher; [reading] the defender never does. A "
        f"defender taken from the rear has -{FROM_THE_REAR}. [house] The rear is his back half, where "
        "the attacker must have begun; a man may turn as his activation ends."
    )
    return Topic("Brawls", [about, Chart([f"D{sides}" for sides in dice], [arms])])


def _dynamite() -> Topic:
    return Topic(
        "Dynamite",
        [
            f"Name a spot within {dynamite.THROW:g} cm and roll the deviation die ([reading] on target "
            f"{dynamite.ON_TARGET.chance(True)} of the time). Otherwise it strays "
            f"{dynamite.DEVIATION_DICE}D6 cm. Everyone within {dynamite.BLAST:g} cm is wounded by "
            f"{passing_faces(dynamite.IN_THE_OPEN)} on a D6; in a room, everyone in it is instead, by "
            f"{passing_faces(dynamite.IN_A_ROOM)}.",
            "[house] It may be lobbed over walls, but into or out of a house only by a door or window in "
            "sight; it rebounds off high terrain, which also shields men; rank and cover do not count.",
        ],
    )


def _band(state: Gold, late_jefe: bool) -> Iterator[str]:
    goal = "fort" if state.terms.fort else "cart"
    yield (
        "[reading] A bandolero attacks neither the band nor the team of the player who activates him; he "
        "acts once in a turn, and not again in the round until all have acted as often."
    )
    if state.terms.fort or state.cart:
        near = DOORSTEP if state.terms.fort else ROUND_THE_CART + DOORSTEP
        yield (
            f"He goes farther from the {goal} only in pursuit ([reading] of a team figure in sight). "
            f"[house] Within {near:g} cm of it he moves freely, and one who neither attacks nor closes "
            f"{CLOSING:g} cm drifts all the same."
        )
    if any(man.role == "jefe" for man in state.band):
        until = "gets up as each round ends, until"
        if late_jefe:
            until = "rides in at the end of the round in which"
        yield (
            f"[house] El Jefe {until} half the band ({(len(state.band) + 1) // 2}) are down; when half are "
            "down and so is he, the band leaves."
        )
    if state.terms.rising:
        yield (
            f"[house] If fewer than {FEW_PER_TEAM} for each surviving team stand as a round ends, D6 of the "
            "fallen rise."
        )
