"""How the band gets into the fort: right through a gate, or over the walls on several sides."""

import math
from collections.abc import Iterator

from game.rules.engine import Command
from game.rulesets.gold.bots.movement import along, free_ledges, over, stride
from game.rulesets.gold.rules.fort import band_goal, distance_from_fort, way_in
from game.rulesets.gold.rules.horses import Dismount
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.state import Gold, Man
from game.rulesets.gold.rules.terrain import gateway_of, walker
from game.table.geometry import Disc, Path, bearing, centre_of, towards
from game.table.layout import Layout, cached_per_layout
from game.table.map.clearance import Gait
from game.table.paths.climbs import Ledge, ledges
from game.table.paths.distance_field import distance_field
from game.table.paths.reach import advance_along
from game.table.regions import Region

PARTIES, STRETCH = 3, 40
"""The climbers are in so many parties, which take the stretches of wall in turn, each of so many degrees."""
BEYOND = 14.0
"""How far past the entrance a man goes on, so as to leave it clear."""
ON_FOOT_FROM = 14.0
"""How far from the walls a rider who cannot get in leaves his horse."""


def through_the_gate(state: Gold, man: Man) -> Iterator[Command]:
    """Orders to go in by an open entrance, without stopping in it. A rider who cannot pass dismounts."""
    if not ((way := way_in(state, man)) and (fort := state.terms.fort)):
        return
    mover, entrance = walker(state, man), way.path[-1]
    onward = towards(entrance, centre_of(fort.outline), BEYOND)
    path = (*way.path, onward) if not mover.table.crossings(entrance, onward) else way.path
    for share in (1, 0.75):
        steps = advance_along(mover, path, share * stride(state, man))
        end = Disc(steps[-1] if steps else man.at, man.radius)
        if (
            steps
            and gateway_of(state.table.layout, end) is None
            and math.dist(man.at, end.at) > 2 * man.radius
        ):
            yield Move(man.id, steps)
    if man.mounted:
        yield Dismount(man.id)


def over_the_wall(state: Gold, man: Man) -> Iterator[Command]:
    """Orders to make for the stretch of wall that a man's party has, and to climb it."""
    if (fort := band_goal(state)) is None:
        return
    layout, walking = state.table.layout, state.numbers.walking
    if man.mounted:
        if distance_from_fort(state, man, man.at) > 1.5 * ON_FOOT_FROM:
            halt = _halting_places(layout, fort.inside)
            if way := distance_field(state.table, state.numbers.riding, halt).of(man.at):
                yield from along(state, man, way.path)
        yield Dismount(man.id)
        return
    way = distance_field(state.table, walking, _feet(layout, walking, fort.inside, man.id % PARTIES)).of(
        man.at
    )
    is_near = way is not None and way.cost <= stride(state, man)
    if way and not is_near:
        yield from along(state, man, way.path)
    # One who is under the wall, anywhere near his stretch, goes up where he is.
    aim = way.path[-1] if way and way.cost > 8 and is_near else man.at
    ways_over = sorted(_ways_over(layout, walking, fort.inside), key=lambda ledge: math.dist(ledge.foot, aim))
    for ledge in free_ledges(state, man, ways_over, 1):
        yield from over(state, man, ledge)


@cached_per_layout()
def _ways_over(layout: Layout, walking: Gait, fort: Region) -> list[Ledge]:
    return [e for e in ledges(layout, walking) if e.rise >= 0 and e.landing in fort and e.foot not in fort]


@cached_per_layout()
def _feet(layout: Layout, walking: Gait, fort: Region, party: int) -> Path:
    """The spots from which a party climbs."""
    feet = [ledge.foot for ledge in _ways_over(layout, walking, fort)]
    middle = centre_of(feet) if feet else (0, 0)
    return tuple(foot for foot in feet if bearing(middle, foot) // STRETCH % PARTIES == party)


@cached_per_layout()
def _halting_places(layout: Layout, fort: Region) -> Path:
    return fort.grown(ON_FOOT_FROM).rim(8)
