"""The tactician's deployment for a plain fight: one body, on the best cover that his zone has."""

import numpy as np

from game.rulesets.camisards.bots.sight_estimate import lattice, shelter
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.set_up.deployment import (
    Deploy,
    Deploying,
    eligible,
    gait_of,
    placing_walker,
    zone_for,
)
from game.rulesets.camisards.rules.state import Camisards
from game.table.arrays import distances
from game.table.geometry import Disc, centre_of

SPREAD = 16 * PACE
"""Cover counts for a place up to this far from it."""
IN_COVER = 2 * PACE
"""How much farther from the middle of his force a man stands, for each point of cover."""
REMOTE = 0.1
"""The cover that the force gives up to be a centimetre nearer to the enemy."""


def massed(state: Camisards, now: Deploying) -> Deploy | None:
    """Places a whole force in one body. It is None if the scenario wants otherwise, or there is no room."""
    men = eligible(state, now.seat, now.only)
    has_objectives = state.convoy or state.civilians or any(state.ward(side.id) for side in state.sides)
    is_partial = now.role or now.of_props or now.placed or now.most < len(men)
    if has_objectives or is_partial:
        return None
    layout, zone = state.table.layout, zone_for(state, state.numbers.radius())
    grid = map(tuple, lattice(layout, state.numbers).tolist())
    free = [at for at in grid if at in zone and layout.map.house_at(at) is None]
    if not free:
        return None
    spots, foes = np.array(free), [foe.at for foe in state.enemies(now.seat)]
    cover, apart = -shelter(layout, state.numbers, spots), distances(spots[:, None], spots[None])
    front = np.array(centre_of(foes) if foes else (layout.width / 2, layout.depth / 2))
    middle = np.argmax((1 - apart / SPREAD).clip(0) @ cover - REMOTE * distances(spots, front))
    best_first = [free[index] for index in np.argsort(apart[middle] - IN_COVER * cover, kind="stable")]
    places, taken = [], list[Disc]()
    for man in sorted(men, key=lambda man: not man.is_hero):
        zone, room = zone_for(state, man.radius), placing_walker(state, gait_of(state, "man", man.mounted))
        room = room.beside(*taken)
        if spot := room.first_room(at for at in best_first if at in zone):
            best_first.remove(spot)
            places.append((man.id, spot))
            taken.append(Disc(spot, man.radius))
    return Deploy(tuple(places)) if places else None
