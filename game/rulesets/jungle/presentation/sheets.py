"""What the screen shows of the jungle's table: men, units, loads, the card, and the score."""

from collections import Counter

from game.presentation.looks import Look, Prop
from game.presentation.objective_marks import civilian_props, objective_signs
from game.presentation.objective_text import GoalWords, goal_lines, goal_words, score_line
from game.presentation.orders import Selection
from game.presentation.sheets import Banner, FaceUpCard, Sheet, SheetItem, Sign
from game.rules.objectives.kinds import ConvoyLeaves
from game.rulesets.jungle.presentation import seizing
from game.rulesets.jungle.rules.charts import INCH, Weapon
from game.rulesets.jungle.rules.loads import from_the_far_end
from game.rulesets.jungle.rules.melee import has_sword
from game.rulesets.jungle.rules.state import AMBUSH, IN_INCHES, STAND, TRAIN, Card, Jungle, Man, Watch
from game.rulesets.jungle.rules.terrain import in_melee
from game.rulesets.jungle.rules.victory import has_men, score, turns_on_the_loads
from game.table.geometry import Disc
from game.table.lanes import lane
from game.words import counted, plural

MORALE = {"halt": "Halted", "retire": "Retiring", "flee": "Fleeing"}
POSTURES = {
    STAND: "standing",
    "crawl": "crawling",
    "walk": "walking",
    "fast": "walking fast",
    "run": "running",
}
LEGEND = (
    (
        "Click",
        "The ground, to move the unit; an enemy, to fire a volley. Or drag the unit. 1 to 4 set the pace.",
    ),
    ("One man", "Click him to order him alone; Shift adds others. Right click goes back to the unit."),
    ("Tokens", "Black is an empty weapon or a melee; red, a bad leg. A unit's banner gives its morale."),
)


def sheet(state: Jungle, figure: int) -> Sheet:
    man, card = state.figures[figure], state.decision
    unit = state.units[man.unit]
    side_arm = SheetItem("club", "Clubs", f"{state.numbers.club:+}")
    if has_sword(state, man):
        side_arm = SheetItem("sword", "Sword", f"{state.numbers.edged:+}")
    items, lives = (_arms(state.weapon_of(man), [man]), side_arm), state.troop_of(man.unit).wounds
    is_drawn = isinstance(card, Card) and card.unit == man.unit
    acted = is_drawn and bool(man.busy or man.target is not None)
    marks = {"empty": not man.loaded, "bad-leg": man.bad_leg, "charge": figure in in_melee(state)}
    tokens = tuple(token for token, applies in marks.items() if applies)
    posture = "prone" if man.prone else POSTURES[man.pace]
    facts = ("wounded, " * man.wounded + "bad leg, " * man.bad_leg + posture).capitalize()
    cards = state.deck.count(man.unit)
    idle = "waits" if is_drawn else f"{counted(cards, 'card') if cards else 'no card'} left"
    return Sheet(_look(state, man), unit.name, lives, man.wounds, items, None, acted, tokens, facts, idle)


def group_sheet(state: Jungle, chosen: Selection) -> Sheet:
    men = [state.figures[figure] for figure in chosen]
    unit, weapons = state.units[men[0].unit], Counter(man.weapon for man in men).most_common()
    items = tuple(
        _arms(state.rulebook.weapon[weapon], [man for man in men if man.weapon == weapon])
        for weapon, _ in weapons
    )
    role = f"{len(men)} {plural(state.troop_of(unit.id).title)}" + ", veterans" * unit.veteran
    facts = f"{unit.rating} cards; {MORALE.get(unit.morale, 'hidden' if unit.hidden else 'steady').lower()}"
    return Sheet(_look(state, men[0]), role, 2, 0, items, None, False, facts=facts)


def banners(state: Jungle) -> tuple[Banner, ...]:
    card, flown = state.decision, []
    for unit in state.units:
        if men := state.men_of(unit.id):
            empty, shaken = sum(not man.loaded for man in men), unit.morale in MORALE
            remarks = [("unit", str(len(men)))]
            if hurt := sum(man.wounded > 0 for man in men):
                remarks.append(("wound", f"{hurt} hurt"))
            if empty:
                remarks.append(("empty", str(empty)))
            if fighting := sum(man.id in in_melee(state) for man in men):
                remarks.append(("charge", f"{fighting} in melee"))
            if shaken:
                remarks.append((unit.morale, MORALE[unit.morale]))
            if unit.watch:
                remarks.append(("hold", _awaited(unit.watch)))
            elif unit.hidden:
                remarks.append(("hidden", "Hidden"))
            lit = isinstance(card, Card) and card.unit == unit.id
            flown.append(Banner(tuple(man.id for man in men), unit.name, tuple(remarks), lit, shaken))
    return tuple(flown)


def _awaited(watch: Watch) -> str:
    if watch.inches:
        return f"{'loads' if watch.loads_only else 'anyone'}, {watch.inches} in"
    return "on signal" if watch.on_signal else "until spotted"


def props(state: Jungle) -> tuple[Prop, ...]:
    about = (
        f"He walks on as a round ends, with an escort and no enemy within {state.numbers.escort_range} in."
    )
    moves = state.numbers.load_moves
    loads = (
        Prop(
            "ox-cart" if load.kind == "cart" else "mule",
            load.at,
            load.radius,
            load.facing,
            state.side(load.side).colour,
            load.name,
            f"Worth {load.worth}; {moves - load.moves} of its {moves} moves left this round.",
        )
        for load in state.on_table
    )
    return *loads, *civilian_props(state, about)


def face_up_card(state: Jungle) -> FaceUpCard | None:
    card = state.decision
    shown = card.unit if isinstance(card, Card) else state.drawn
    return (
        None
        if shown is None
        else FaceUpCard(state.units[shown].side, state.units[shown].name, len(state.deck))
    )


@goal_words.register
def _words(state: Jungle) -> GoalWords:
    return GoalWords(IN_INCHES, "most of the loads")


def is_only_about_loads(state: Jungle) -> bool:
    return len(state.goal.objectives) == 1 and turns_on_the_loads(state)


def status(state: Jungle, side: str | None) -> str:
    if not is_only_about_loads(state):
        return goal_lines(state, side)
    total, delivered, captured = score(state)
    most = total // 2 + 1
    if side == AMBUSH:
        return (
            f"You lose if loads worth {most} get through ({delivered} so far). "
            f"End a round with {most} captured to win ({captured} now). Round {state.last_round} is the last."
        )
    who = "Get" if side == TRAIN else "The train must get"
    goal = f"{who} loads worth {most} off the far end by round {state.last_round} ({delivered} so far)."
    return f"{goal} The ambushers have captured {captured}; at {most} they win."


def score_text(state: Jungle, side: str) -> str:
    if not is_only_about_loads(state):
        return score_line(state, side)
    total, delivered, captured = score(state)
    if side == AMBUSH:
        return f"They hold loads worth {captured} of {total}." if captured else "They hold no load."
    if has_men(state, TRAIN) and not has_men(state, AMBUSH) and delivered < total:
        return f"Nobody can stop the loads now, so all count: {total} of {total}."
    return f"Loads worth {delivered} of {total} got through." if delivered else "No load got through."


def signs(state: Jungle) -> tuple[Sign, ...]:
    route = lane(state.terms.route)
    end = Disc(route.point(route.length - state.numbers.cart_radius), state.numbers.cart_radius)
    # From far off the loads are lost among their escort.
    loads = (load for load in state.on_table if load.side == TRAIN)
    first = sorted(loads, key=lambda load: from_the_far_end(state, load.at))[:1]
    # A load has one sign at most.
    leading = {
        sign.by: sign
        for sign in (*(Sign(load.base, "The first load") for load in first), *seizing.signs(state))
    }
    return Sign(end, "Loads leave here"), *leading.values(), *objective_signs(state, but=(ConvoyLeaves,))


def _look(state: Jungle, man: Man) -> Look:
    troop = state.troop_of(man.unit).picture
    role = troop if troop != "european" else "dutch" if man.side == TRAIN else "portuguese"
    prone = man.prone or (man.pace == "crawl" and not man.mounted)
    return Look(role, state.weapon_of(man).picture, man.mounted, man.id % 3, man.leader, prone)


def _arms(weapon: Weapon, men: list[Man]) -> SheetItem:
    empty, (short, *long) = sum(not man.loaded for man in men), weapon.dice
    ranges = (
        (weapon.short_range * INCH, f"{short}D6"),
        *((6 * count * INCH, f"{count}D6") for count in long),
    )
    if len(men) == 1:
        return SheetItem(weapon.picture, weapon.title, "empty" if empty else "ready", bool(empty), ranges)
    status = f"{empty} empty" if empty else ""
    return SheetItem(weapon.picture, f"{len(men)} {plural(weapon.name)}", status, bool(empty), ranges)
