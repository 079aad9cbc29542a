"""The tool for setting a house on fire."""

from game.errors import Refusal
from game.presentation.orders import Plan, Pointer, Shading
from game.rules.engine import passes
from game.rules.objectives.arson import face_to_burn, houses_touched
from game.rules.rolls import at_least, percent
from game.rulesets.camisards.rules.arson import Burn, check_can_burn, inside, shut_in
from game.rulesets.camisards.rules.state import Camisards, Man
from game.table.regions import Region
from game.words import counted

CLICK_MARGIN = 1.5
"""A click this near to a house is on it."""


def chance_to_burn(state: Camisards, house: int) -> str:
    return percent(float(at_least(face_to_burn(state, house)).mean(int)))


def is_set_to_burn(state: Camisards, man: Man) -> bool:
    """Whether a man can burn a house now, and would trap no friend or civilian in it."""
    return passes(check_can_burn, state, man.id) and not shut_in(state, man)


def houses_in_reach(state: Camisards, burners: list[Man]) -> tuple[Shading, ...]:
    touched = sorted({house for man in burners for house in houses_touched(state, man)})
    return (Shading(Region.union(state.table.map.footprints[house].grown(1) for house in touched), "Burn"),)


def burner_at(state: Camisards, burners: list[Man], pointer: Pointer) -> tuple[Man, int] | None:
    """The house pointed at, and one man to light it: the first to succeed leaves the others nothing to do."""
    plots = state.table.map.footprints
    touching = ((man, house) for man in burners for house in houses_touched(state, man))
    near = (pair for pair in touching if plots[pair[1]].distance(pointer.at) < CLICK_MARGIN)
    return min(near, key=lambda pair: plots[pair[1]].distance(pointer.at), default=None)


def burn(state: Camisards, burners: list[Man], pointer: Pointer) -> Plan:
    if not (found := burner_at(state, burners, pointer)):
        raise Refusal(f"Point at the house that {burners[0].name} touches.")
    man, house = found
    friends, civilians = inside(state, man, house)
    own = f"{len(friends)} of your own men {'are' if friends[1:] else 'is'} inside, and will be lost."
    shut = f"{counted(len(civilians), 'civilian')} inside can then never be led off."
    rings = [Region.round(base).grown(0.4) for base in (*friends, *civilians)]
    return Plan(
        (Burn(man.id, house),),
        "set it on fire",
        label=f"{chance_to_burn(state, house)} that it burns"
        + f", with {len(friends)} of yours inside" * bool(friends),
        pieces=(house,),
        blast=Region.union(rings) if rings else None,
        warning=" ".join([own] * bool(friends) + [shut] * bool(civilians)),
    )
