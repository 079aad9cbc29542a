"""What the screen shows of gold's table: each figure's sheet, and the props."""

from game.presentation.looks import Look, Prop
from game.presentation.sheets import Sheet, SheetItem
from game.rulesets.gold.rules.actions_left import is_spent
from game.rulesets.gold.rules.band import band_remains, short_of_half
from game.rulesets.gold.rules.brawl import best_weapon
from game.rulesets.gold.rules.state import ACTIONS, BAND, CART, HORSE, RANKS, Gold, Man, Turn
from game.rulesets.gold.rules.weapons import BRAWL_DICE, COLUMNS, FIRE_TABLE, titled
from game.words import counted

LEGEND = (
    ("Click", "The ground, to move; an enemy, to attack; one of your men, to give him orders."),
    ("Tokens", "Red pips are wounds, a red badge is a jammed gun, and a tick means that he has acted."),
)


def sheet(state: Gold, figure: int) -> Sheet:
    man, turn = state.figures[figure], state.decision
    actions, acted = ACTIONS, False
    if isinstance(turn, Turn) and figure in turn.activated:
        actions = turn.active.actions if turn.active and turn.active.figure == figure else 0
        acted = not actions or is_spent(state, figure)
    elif isinstance(turn, Turn) and turn.quota is not None and man.side == BAND:
        acted = man.activations > min((other.activations for other in state.men(BAND)), default=0)
    items = [_item(man, index) for index in range(len(man.weapons))]
    if man.dynamite:
        items.append(SheetItem("dynamite", "Dynamite", f"x{man.dynamite}"))
    if man.wounds and man.status == "standing":
        items.append(SheetItem("move", "Wounded", "half move", trouble=True))
    if until := gets_up(state, man):
        items.append(SheetItem("move", "Gets up", until))
    role = {"jefe": "Leader"}.get(man.role, man.role.capitalize()) + ", mounted" * man.mounted
    look = Look(man.role, _in_hand(man), man.mounted, man.id)
    tokens = ("jam",) if man.jammed else ()
    return Sheet(look, role, RANKS[man.rank].lives, man.wounds, tuple(items), actions, acted, tokens)


def gets_up(state: Gold, man: Man) -> str:
    """Says for how long El Jefe would get up again if he fell. It is empty for any other man."""
    more = short_of_half(state) - 1
    if man.role == "jefe" and man.status == "standing" and more > 0:
        return f"till {counted(more, 'more falls', 'more fall')}"
    return ""


def props(state: Gold) -> tuple[Prop, ...]:
    horses = tuple(Prop("horse", horse.at, HORSE, horse.facing) for horse in state.horses)
    if state.cart is None:
        return horses
    goal = "The band makes for it. " * (state.terms.fort is None and band_remains(state))
    prize = "; if the fight dies down, the strongest team near it wins" * (len(state.order) > 1)
    about = f"{goal}You need not move it{prize}."
    return *horses, Prop("cart", state.cart.at, CART, state.cart.facing, name="The gold cart", about=about)


def _item(man: Man, index: int) -> SheetItem:
    weapon, jammed = man.weapons[index], index in man.jammed
    if weapon not in FIRE_TABLE:
        return SheetItem(weapon, titled(weapon), f"D{BRAWL_DICE[weapon]}")
    reaches = FIRE_TABLE[weapon]
    ranges = tuple((float(reach), f"D{sides}") for reach, sides in zip(reaches, COLUMNS, strict=False))
    return SheetItem(weapon, titled(weapon), "jammed" if jammed else f"{reaches[-1]} cm", jammed, ranges)


def _in_hand(man: Man) -> str:
    if man.weapons.count("revolver") > 1:
        return "two-guns"
    return next((weapon for weapon in man.weapons if weapon in FIRE_TABLE), best_weapon(man))
