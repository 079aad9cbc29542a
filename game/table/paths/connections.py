"""Which parts of the table a base can get between, however long it takes."""

from collections import Counter
from collections.abc import Sequence

import shapely

from game.table.layout import Table
from game.table.map.clearance import Gait
from game.table.regions import Region


def enclosures(table: Table, gait: Gait) -> list[Region]:
    """Where a base's centre may pass, in parts that no path joins. Nobody climbs, or opens a gate."""
    layout, clear = table.layout, table.map.clearance(gait)
    barriers = shapely.union_all([clear.blocked, *(clear.gates[gate] for gate in table.shut)])
    free = shapely.box(0, 0, layout.width, layout.depth).buffer(-gait.radius) - barriers
    return [Region(part) for part in shapely.get_parts(free) if part.area]


def common_ground(table: Table, gait: Gait, starts: Sequence[Region]) -> Region:
    """The enclosure that most of the starting zones reach into; of several such, the largest."""
    parts = enclosures(table, gait)
    tree = shapely.STRtree([part.shape for part in parts])
    reached = Counter(int(index) for zone in starts for index in tree.query(zone.shape, "intersects"))
    best = max(range(len(parts)), key=lambda index: (reached[index], parts[index].area), default=None)
    return Region.union(()) if best is None else parts[best]
