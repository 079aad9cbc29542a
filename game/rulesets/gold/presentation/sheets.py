"""What the screen shows of gold's table: each figure's sheet, and the props."""

from operator import attrgetter

from game.presentation.looks import Look, Prop
from game.presentation.objective_marks import civilian_props
from game.presentation.sheets import Sheet, SheetItem
from game.rules.objectives.kinds import ConvoyLeaves, Seize
from game.rulesets.gold.rules.actions_left import is_spent
from game.rulesets.gold.rules.band import band_remains, short_of_half
from game.rulesets.gold.rules.charts import Weapon
from game.rulesets.gold.rules.shooting import pairs_among
from game.rulesets.gold.rules.state import ACTIONS, BAND, JEFE, Gold, Man, Turn
from game.rulesets.gold.rules.terrain import allowance
from game.table.geometry import tenths
from game.words import counted, times

LEGEND = (
    ("Click", "The ground, to move; an enemy, to attack; one of your men, to give him orders."),
    ("Tokens", "Red drops are wounds, a black badge is a jammed gun, and a tick means that he has acted."),
)


def sheet(state: Gold, figure: int) -> Sheet:
    man, turn = state.figures[figure], state.decision
    actions, acted = ACTIONS, False
    if isinstance(turn, Turn) and figure in turn.activated:
        actions = turn.active.actions if turn.active and turn.active.figure == figure else 0
        acted = not actions or is_spent(state, figure)
    elif isinstance(turn, Turn) and turn.quota is not None and man.side == BAND:
        acted = man.activations > min((other.activations for other in state.men(BAND)), default=0)
    items = [_item(state, weapon, index in man.jammed) for index, weapon in enumerate(state.weapons_of(man))]
    if man.dynamite:
        items.append(SheetItem("dynamite", "Dynamite", f"x{man.dynamite}"))
    if man.wounds and man.status == "standing":
        move = "half move" if state.numbers.wounded_move == 50 else f"{allowance(state, man):g} cm"
        items.append(SheetItem("move", "Wounded", move, trouble=True))
    if man.side == BAND and state.alarm is None:
        watch = ("Sentry", f"sees {man.post.sees:g} cm") if man.post else ("Asleep", "")
        items.append(SheetItem("sentinel" if man.post else "night", *watch))
    if until := gets_up(state, man):
        items.append(SheetItem("move", "Gets up", until))
    rank = state.rulebook.rank[man.rank]
    role = ("Leader" if man.rank == JEFE else rank.title) + ", mounted" * man.mounted
    look = Look(rank.picture, _in_hand(state, man), man.mounted, man.id)
    tokens = ("jam",) * bool(man.jammed) + ("sentinel",) * bool(man.post and state.alarm is None)
    return Sheet(look, role, man.out_at, man.wounds, tuple(items), actions, acted, tokens)


def gets_up(state: Gold, man: Man) -> str:
    """Says for how long El Jefe would get up again if he fell. It is empty for any other man."""
    more = short_of_half(state) - 1
    if man.rank == JEFE and man.status == "standing" and more > 0:
        return f"till {counted(more, 'more falls', 'more fall')}"
    return ""


def props(state: Gold) -> tuple[Prop, ...]:
    about = (
        f"He walks on as a round ends, with an escort and no enemy within {state.numbers.escort_range:g} cm."
    )
    horses = (Prop("horse", horse.at, horse.radius, horse.facing) for horse in state.horses)
    others = *horses, *civilian_props(state, about)
    if (cart := state.cart) is None:
        return others
    prize = "; if the fight dies down, the strongest team near it wins" * (len(state.order) > 1)
    about = f"You need not move it{prize}."
    if state.goal.find(Seize) and band_remains(state):
        numbers = state.numbers
        about = (
            f"The band seizes it by touching it, with no team figure within {numbers.seize_range:g} cm, "
            f"as {counted(numbers.seize_rounds, 'round')} running end. A man on foot can pull it."
        )
    if state.goal.find(ConvoyLeaves):
        about = f"A man on foot who touches it can pull it, {times(state.numbers.cart_pulls)} in a round."
    return *others, Prop("cart", cart.at, cart.radius, cart.facing, name="The gold cart", about=about)


def _item(state: Gold, weapon: Weapon, jammed: bool) -> SheetItem:
    if not weapon.ranges:
        return SheetItem(weapon.picture, weapon.title, f"D{weapon.brawl}")
    ranges = tuple(zip(weapon.ranges, (f"D{sides}" for sides in state.numbers.columns), strict=False))
    status = "jammed" if jammed else f"{tenths(weapon.ranges[-1]):g} cm"
    return SheetItem(weapon.picture, weapon.title, status, jammed, ranges)


def _in_hand(state: Gold, man: Man) -> str:
    weapons = state.weapons_of(man)
    if pairs_among(state.rulebook, man.weapons, range(len(weapons))):
        return "two-guns"
    held = next((each for each in weapons if each.ranges), None) or max(
        weapons, key=attrgetter("brawl"), default=None
    )
    return held.picture if held else "none"
