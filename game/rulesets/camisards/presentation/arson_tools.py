"""The tool for setting a house on fire."""

from game.errors import Refusal
from game.presentation.orders import Plan, Pointer
from game.rules.objectives.arson import face_to_burn, houses_touched
from game.rules.rolls import at_least, percent
from game.rulesets.camisards.rules.arson import Burn, inside
from game.rulesets.camisards.rules.state import Camisards, Man
from game.table.regions import Region
from game.words import counted

CLICK_MARGIN = 1.5
"""A click this near to a house is on it."""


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
        label=f"{percent(float(at_least(face_to_burn(state, house)).mean(int)))} that it burns"
        + f", with {len(friends)} of yours inside" * bool(friends),
        piece=house,
        blast=Region.union(rings) if rings else None,
        warning=" ".join([own] * bool(friends) + [shut] * bool(civilians)),
    )
