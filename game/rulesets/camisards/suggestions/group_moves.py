"""Builds a group's move man by man, each going round where the others will by then be."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.errors import Refusal
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.movement import Move, Route, after, check_can_charge, run, walk, ways_out
from game.rulesets.camisards.rules.pathfinder import Pathfinder, longest_move, pathfinder
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.terrain import OVER_A_WALL, opponents, touches
from game.table.edges import is_at_edge, nearest_edge, on_edge, on_table
from game.table.geometry import Disc, Path, Point, bearing, centre_of, snap, spiral, step
from game.table.layout import Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.paths.reach import Reach
from game.table.paths.walking import Walker

CONTACT_ANGLES = (0, 40, -40, 80, -80, 125, -125, 180)
DETOURS = 2
"""How many places by a target are worth the search for a way round."""
CROWDING = 2.0
"""The paces that a charger will go farther, to find an enemy with one opponent fewer."""


class GroupMove:
    """A move that is being built. Each way of moving a man adds his route, or raises a Refusal."""

    def __init__(self, state: Camisards):
        self.state = state
        self.routes: list[Route] = []

    def order(self, standing: Sequence[int] = ()) -> Move:
        return Move(tuple(self.routes), tuple(standing))

    def send(self, man: Man, goal: Point, allowance: float, *, carefully: bool = True) -> None:
        """Moves a man as near to a spot as he can get. Only `carefully` does he go round enemies."""
        finder = pathfinder(self.state, man, False)
        if carefully:
            goal = next((at for at in spiral(goal, 4, 1.3) if finder.has_room(at)), snap(goal))
        wanted = finder.way_to(goal) if carefully else finder.way_towards(snap(goal))
        if not (path := finder.as_far_as(wanted, allowance)):
            finder.cost(wanted)
            is_there = math.dist(man.at, goal) < 1
            raise Refusal("He is there already." if is_there else "He can get no nearer to there.")
        self.take(Route(man.id, path))

    def leave(self, man: Man, by: Point) -> None:
        """Moves a man towards the permitted edge that is nearest to a spot. He leaves if he gets there."""
        layout, edges = self.state.table.layout, ways_out(self.state, man)
        if not edges:
            raise Refusal(f"{man.name} may not leave the table now.")
        finder, goal = (
            pathfinder(self.state, man, False),
            on_edge(layout, by, nearest_edge(layout, by, edges), man.radius),
        )
        is_there = is_at_edge(layout, man.base, edges)
        path = (man.at, man.at) if is_there else finder.as_far_as(finder.way_to(goal), run(self.state, man))
        if not path:
            raise Refusal("He finds no way to that edge.")
        self.take(Route(man.id, path, leaves=is_at_edge(layout, Disc(path[-1], man.radius), edges)))

    def charge(self, man: Man, target: Man) -> None:
        if (apart := IN_PACES.between(man.base, target.base)) > run(self.state, man):
            raise Refusal(f"Too far to charge: {apart} paces, and he can run {run(self.state, man)}.")
        check_can_charge(self.state, man, target.id)
        refusal = Refusal("There is no room beside him, or no way there.")
        for path in self._ways_to(pathfinder(self.state, man, True), target.base):
            try:
                return self.take(Route(man.id, path, target.id))
            except Refusal as why:
                refusal = why.copy()
        raise refusal.copy()

    def touch(self, man: Man, base: Disc) -> None:
        """Moves a man into contact with something that is no enemy, or else towards it."""
        if IN_PACES.between(man.base, base) <= run(self.state, man):
            for path in self._ways_to(pathfinder(self.state, man, False), base):
                with suppress(Refusal):
                    return self.take(Route(man.id, path))
        return self.send(man, base.at, run(self.state, man), carefully=False)

    def together(self, men: Sequence[Man], to: Point, *, running: bool) -> None:
        """Moves men so that they keep their places round their middle. The foremost goes first.

        A man goes round any enemies in his way, such as those in a melee, if his place is clear of them.
        """
        middle = centre_of([man.at for man in men])
        ahead = step(middle, bearing(middle, to), 1000)
        for man in sorted(men, key=lambda man: math.dist(man.at, ahead)):
            goal = man.at[0] + to[0] - middle[0], man.at[1] + to[1] - middle[1]
            finder, goal = (
                pathfinder(self.state, man, False),
                snap(on_table(self.state.table.layout, goal, man.radius)),
            )
            wanted: Path = man.at, goal
            if not Walker(self.state.table, finder.gait).within(wanted, math.dist(*wanted) + 1):
                wanted = _reach(self.state.table, finder.gait, man.at).path_to(goal) or wanted
            if finder.walker.enemy_on(wanted) and not finder.walker.enemy_on((goal, goal)):
                wanted = finder.way_to(goal)
            if path := finder.as_far_as(wanted, (run if running else walk)(self.state, man)):
                self.take(Route(man.id, path))
        if not self.routes:
            raise Refusal("None of them can get any nearer to there.")

    def charge_together(self, men: Sequence[Man], target: Man) -> None:
        """Has all who can charge a target or the enemies round him, and spreads them among those enemies."""
        refusal = None
        enemies = self.state.enemies(men[0].side)
        near = [foe for foe in enemies if IN_PACES.between(foe.base, target.base) <= 4]
        for man in sorted(men, key=lambda man: math.dist(man.at, target.at)):
            remoteness = {
                foe: IN_PACES.between(man.base, foe.base)
                + CROWDING * (len(opponents(self.state, foe)) - 2 * (foe == target))
                for foe in near
            }
            for foe in sorted(remoteness, key=remoteness.__getitem__)[:3]:
                try:
                    self.charge(man, foe)
                    break
                except Refusal as why:
                    refusal = refusal or why.copy()
        if refusal and not self.routes:
            raise refusal.copy()

    def take(self, route: Route) -> None:
        self.state = after(self.state, route)
        self.routes.append(route)

    def _ways_to(self, finder: Pathfinder, base: Disc) -> Iterator[Path]:
        """Paths to places that touch a base. The straight ones come first, as they are cheap to find."""
        mover, side = finder.mover, bearing(base.at, finder.mover.at)
        rings = (base.radius + mover.radius + apart for apart in (0.1, OVER_A_WALL - 0.1))
        spots = (snap(step(base.at, side + turn, ring)) for ring in rings for turn in CONTACT_ANGLES)
        blocked = []
        for spot in spots:
            if finder.has_room(spot) and touches(self.state, Disc(spot, mover.radius), base):
                if finder.walker.within((mover.at, spot), longest_move(self.state.rulebook) * PACE):
                    yield mover.at, spot
                blocked.append(spot)
        yield from (finder.way_to(spot) for spot in blocked[:DETOURS])


@cached_per_layout(128)
def _reach(table: Table, gait: Gait, start: Point) -> Reach:
    """The reach from a spot through terrain alone. It is kept, as a player tries many goals for a group."""
    return Reach(Walker(table, gait), start)
