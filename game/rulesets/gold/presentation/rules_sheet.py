"""The rules sheet of the game pack. Its numbers come from the tables that play uses."""

from collections.abc import Iterator, Sequence

from game.presentation.house_rule_text import house_rules_topic, titled_row
from game.presentation.objective_text import goal_rules
from game.presentation.print_content import Cell, Chart, Topic, passing_faces
from game.rules.objectives.kinds import Seize
from game.rules.rolls import at_least
from game.rulesets.gold.presentation import watch
from game.rulesets.gold.rules.charts import GoldNumbers, GoldRulebook, Weapon
from game.rulesets.gold.rules.dynamite import landing_roll
from game.rulesets.gold.rules.fire_table import face_needed
from game.rulesets.gold.rules.fort import DOORSTEP, ROUND_THE_CART
from game.rulesets.gold.rules.gates import forcing_roll
from game.rulesets.gold.rules.state import ACTIONS, JEFE, PEASANT, Gold, Man
from game.table.geometry import tenths
from game.table.map.ground_types import WET, kind_of
from game.table.pieces import Fence, Piece, Platform, Stairs
from game.words import counted, times


def rules_sheet(state: Gold) -> Iterator[Topic]:
    yield from house_rules_topic(state.rulebook)
    yield Topic("A round", list(_round(state)))
    yield _actions(state)
    yield _shooting(state.rulebook)
    yield Topic("Sight and cover [house]", [_sight(state)])
    yield _brawls(state.rulebook)
    if any(man.dynamite for man in state.figures):
        yield _dynamite(state.numbers)
    if state.band:
        yield Topic("The band", list(_band(state)))
    yield from watch.topics(state)
    yield Topic("Winning", victory(state))


def weapon_charts(state: Gold, men: Sequence[Man]) -> Iterator[Topic]:
    """The topics on fighting, with only the weapons and ranks of some men."""
    own = state.rulebook.only({weapon for man in men for weapon in man.weapons}, {man.rank for man in men})
    if any(weapon.ranges for weapon in own.weapons):
        yield _shooting(own)
    yield _brawls(own)
    if any(man.dynamite for man in men):
        yield _dynamite(state.numbers)


def _has(state: Gold, kind: type[Piece]) -> bool:
    return any(isinstance(piece, kind) for piece in state.table.layout.pieces)


def _sight(state: Gold) -> str:
    return (
        "Measure from base edge to base edge. High walls, high rocks, houses and shut gates block sight; men "
        "do not. A target has cover in brush, wood, jungle or scree, on a hill, or if terrain "
        f"{'or the cart ' * bool(state.cart)}in his half of the range hides part of him."
        + " A high wall, or a low one on a platform, is a parapet for a man on it." * _has(state, Platform)
        + " A fence is no cover." * _has(state, Fence)
    )


def victory(state: Gold) -> list[str]:
    if not state.goal.is_a_plain_fight:
        reach, move = state.numbers.escort_range, state.numbers.civilian_move
        return [
            *goal_rules(state, f"{reach:g} cm", f"{move:g} cm", "the most wounds to spare"),
            *_seizing(state),
        ]
    near = f" within {state.numbers.by_the_cart:g} cm of the cart" * bool(state.cart)
    patience = 0 if state.goal.turns else state.numbers.quiet_rounds
    quiet = f", or {patience} rounds in a row with no wound and no closing" * bool(patience)
    limit = (
        f"[house] After round {state.last_round}{quiet}, the team "
        f"with the most wounds to spare{near} wins, and a tie is a draw."
    )
    if not state.band:
        return ["A team wins when no rival is left.", limit]
    quiet = f", or if it is still there after {patience} quiet rounds" * bool(patience)
    outlasts = f", or if it is still there after round {state.last_round}" * state.terms.band_wins_at_limit
    return [
        f"A team wins when {'no rival is left and ' * (len(state.order) > 1)}the band is dead or gone.",
        limit,
        f"[house] The band wins if every team falls{outlasts}{quiet}.",
        *_seizing(state),
    ]


def _seizing(state: Gold) -> Iterator[str]:
    if state.goal.find(Seize):
        yield (
            f"[house] The band seizes the gold if one of it touches the cart, with no team figure within "
            f"{state.numbers.seize_range:g} cm of that, as {counted(state.numbers.seize_rounds, 'round')} "
            "running end."
        ) + " It then wins." * state.goal.is_a_plain_fight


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
    if state.band and (state.terms.fort or state.cart):
        goal = "an entrance ([reading] the nearest; those inside stay put)"
        goal = goal if state.terms.fort else "the cart ([house] in place of a fort)"
        yield f"As the round ends, each bandolero who was not activated drifts one move towards {goal}."
    if len(state.order) > 1:
        yield "The first player then becomes the last."
    if len(state.sides) > 2:
        yield "[house] In his turn a player may offer another a truce. It is made openly, and binds nobody."


def _actions(state: Gold) -> Topic:
    numbers = state.numbers
    own = "".join(f" {rank.title}: {rank.move:g} cm on foot." for rank in state.rulebook.ranks if rank.move)
    wounded = "half" if numbers.wounded_move == 50 else f"{numbers.wounded_move}% of that"
    has_horses = bool(state.horses) or any(man.mounted for man in state.figures)
    rows = [
        (
            "Move",
            f"{numbers.foot_move:g} cm on foot{f' or {numbers.horse_move:g} mounted' * has_horses}; "
            f"{wounded} if wounded.{own} "
            + f"Stairs cost {numbers.stairs_cost:g} cm. " * _has(state, Stairs)
            + f"[house] A low wall or a fence costs {numbers.low_wall_cost:g} cm"
            + "; horses cross fences, and stay out of rooms and off walls and stairs" * has_horses
            + ".",
        ),
        ("Climb", "Up or down. [house] Right over a high wall takes both actions."),
        ("Clear a jam", "[reading] Not before his next activation; it counts as moving."),
        ("Brawl", "[reading] Once in an activation."),
    ]
    if has_horses:
        rows.append(("Mount", f"[house] Or dismount; any loose horse within {numbers.mount_range:g} cm."))
    if any(kind_of(piece) in WET for piece in state.table.layout.pieces):
        water = (
            f"Each centimetre of river or swamp counts as {numbers.water_cost}, except at a ford or bridge."
        )
        rows.insert(1, ("Wade", f"[house] {water}"))
    if state.table.layout.gates:
        faces = passing_faces(forcing_roll(state.rulebook))
        forcing = f"; the fort's gate is forced from outside by {faces} on a D6" * bool(state.terms.fort)
        rows.append(("Gate", f"[house] Open or shut it within {numbers.gate_range:g} cm{forcing}."))
    if state.cart:
        pulls = f"{times(numbers.cart_pulls)} a round at most"
        rows.append(("Cart", f"[house] A man on foot pulls it for one move, {pulls}."))
    about = f"A figure has {ACTIONS} actions, of which one at most is shooting or dynamite."
    return Topic("Actions", [about, Chart(("Action", "Rule"), rows)])


def _shooting(rulebook: GoldRulebook) -> Topic:
    numbers, guns = rulebook.numbers, [weapon for weapon in rulebook.weapons if weapon.ranges]
    columns, changed = numbers.columns, {rule.row for rule in rulebook.house_rules}
    rows: list[tuple[Cell, ...]] = [
        (
            titled_row(rulebook, gun),
            *(f"{tenths(far):g}" for far in gun.ranges),
            *[""] * (6 - len(gun.ranges)),
        )
        for gun in guns
    ]
    # Peasants and El Jefe rank as bandoleros, unless the scenario has changed any of the three.
    are_alike = "bandolero" in rulebook.rank and not changed & {"bandolero", JEFE, PEASANT}
    alike = (JEFE, PEASANT) if are_alike else ()
    ranks = [rank for rank in rulebook.ranks if rank.id not in alike]
    for rank in ranks:
        needs = (f"{face_needed(rulebook, rank.id, sides)}+" for sides in columns)
        rows.append((f"{titled_row(rulebook, rank)} wounds on", *needs))
    rifles, pairs = (
        " or ".join(gun.name for gun in guns if getattr(gun, key)) for key in ("rifle", "paired")
    )
    shifts = [
        ("The target is in cover", numbers.cover_shift),
        *[(f"A rifle ([reading] {rifles}) under {numbers.point_blank:g} cm", numbers.point_blank_shift)]
        * bool(rifles),
        ("Two shots from one weapon, on both", numbers.twice_shift),
        *[(f"A second {pairs}, on the second", numbers.second_gun_shift)] * bool(pairs),
    ]
    lives = ", ".join(f"{'a ' * rank.name.islower()}{rank.name} at {rank.wounds}" for rank in ranks)
    return Topic(
        "Shooting",
        [
            "Take one shot, an aimed shot, two from one weapon, or two guns. Name the targets first.",
            Chart(("Range up to, cm", *(f"D{sides}" for sides in columns)), rows),
            Chart(("Then shift right", "Columns"), shifts),
            f"[reading] Shifts add up and may run into empty cells, but not past the D{columns[-1]}.",
            f"Aiming gives +{numbers.aim_bonus} if he moves neither before nor after, and needs a "
            f"D{numbers.aim_from} or more ([reading] before shifts). A natural 1 "
            "jams the weapon ([reading] and "
            "cancels its second shot). A total one short of hitting a rider hits "
            "his horse, and he goes on on "
            "foot.",
            *filter(None, [" ".join(trait for gun in guns for trait in _traits(gun))]),
            f"Wounds put a man out: {lives}.",
        ],
    )


def _traits(gun: Weapon) -> Iterator[str]:
    if gun.dice > 1:
        yield f"A {gun.name} rolls {gun.dice} dice for each shot, and each is judged apart."
    if gun.both_barrels:
        dice = "two dice" if gun.dice == 1 else f"{2 * gun.dice} dice"
        yield f"A {gun.name} rolls {dice} up to {gun.both_barrels:g} cm ([reading] each can wound or jam)."
        yield "[house] It cannot shoot twice at that range."
    if not gun.jams:
        yield f"A {gun.name} never jams."


def _brawls(rulebook: GoldRulebook) -> Topic:
    numbers, dice = rulebook.numbers, sorted({weapon.brawl for weapon in rulebook.weapons})
    arms = [", ".join(each.name for each in rulebook.weapons if each.brawl == sides) for sides in dice]
    about = (
        f"Enemies within {numbers.brawl_range:g} cm each roll a weapon's die ([reading] his best, or a "
        f"D{numbers.bare_hands}). The attacker wounds if he rolls higher; [reading] "
        "the defender never does. A "
        f"defender taken from the rear has -{numbers.rear_penalty}. [house] The rear is his back half, where "
        "the attacker must have begun; a man may turn as his activation ends."
    )
    return Topic("Brawls", [about, *[Chart([f"D{sides}" for sides in dice], [arms])] * bool(dice)])


def _dynamite(numbers: GoldNumbers) -> Topic:
    return Topic(
        "Dynamite",
        [
            f"Name a spot within {numbers.throw_range:g} cm and roll the deviation die ([reading] on target "
            f"{landing_roll(numbers).chance(True)} of the time). Otherwise it strays "
            f"{numbers.deviation_dice}D6 cm. Everyone within {numbers.blast:g} cm is wounded by "
            f"{passing_faces(at_least(numbers.blast_wounds_on))} on a D6; in a room, everyone in it is "
            f"instead, by {passing_faces(at_least(numbers.blast_indoors_on))}.",
            "[house] It may be lobbed over walls, but into or out of a house only by a door or window in "
            "sight; it rebounds off high terrain, which also shields men; rank and cover do not count.",
        ],
    )


def _band(state: Gold) -> Iterator[str]:
    goal = "fort" if state.terms.fort else "cart"
    yield (
        "[reading] A bandolero attacks neither the band nor the team of the player who activates him; he "
        "acts once in a turn, and not again in the round until all have acted as often."
    )
    if state.terms.fort or state.cart:
        near = DOORSTEP if state.terms.fort else ROUND_THE_CART + DOORSTEP
        yield (
            f"He goes farther from the {goal} only in pursuit ([reading] of a team figure in sight). "
            f"[house] Within {near:g} cm of it he moves freely."
        ) + (
            f" Farther out, one who neither attacks nor closes {state.numbers.closing:g} "
            "cm drifts all the same, "
            "unless he touches the cart or is El Jefe."
        ) * (not state.terms.band_has_turn)
    if any(man.rank == JEFE for man in state.band):
        until = "gets up as each round ends, until"
        if any(man.rank == JEFE and man.status == "waiting" for man in state.band):
            until = "rides in at the end of the round in which"
        yield (
            f"[house] El Jefe {until} half the band ({(len(state.band) + 1) // 2}) are down; when half are "
            "down and so is he, the band leaves."
        )
    if state.terms.rising:
        yield (
            f"[house] If fewer than {state.numbers.rising_below} for each surviving team "
            "stand as a round ends, D6 of the "
            "fallen rise."
        )
