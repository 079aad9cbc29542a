"""Lays buildings, and the yards, pens and wells that go with them."""

from collections.abc import Callable
from typing import Any

from game.generating.shapes import Plot, whole
from game.generating.site import SOLID, Site
from game.generating.ways import Road
from game.table.geometry import Disc, Path, Point, nearest_along
from game.table.regions import Region

SHAPES = {
    "plain": ((-1, -1), (1, -1), (1, 1), (-1, 1)),
    "wing": ((-1, -1), (0, -1), (0, -0.25), (1, -0.25), (1, 1), (-1, 1)),
    "apse": ((-1, -0.6), (-0.45, -1), (0.45, -1), (1, -0.6), (1, 1), (-1, 1)),
}
"""The outlines of buildings, as shares of their plots."""
SQUARE: Path = (-1, 1), (-1, -1), (1, -1), (1, 1)
"""The corners of a pen, from the left of its gap round to the right."""
GATEWAY = 8.0
"""The width of the gap in a pen or a yard."""
LOW_WALL: dict[str, Any] = {"kind": "wall", "height": "low"}
FENCE: dict[str, Any] = {"kind": "fence"}


def draw_building(
    site: Site, plot: Plot, name: str | None, shape: str = "plain", *, back_door: bool = False, **keys: Any
) -> None:
    """Writes a house, or with `kind` a ruin, on ground that is already claimed. Its door is in its front."""
    outline, is_wide = plot.traced(*SHAPES[shape]), plot.width >= 18

    def on_walls(*shares: Point) -> Path:
        return whole(nearest_along((*outline, outline[0]), at) for at in plot.traced(*shares))

    aside = site.random.choice((-0.4, 0.4)) if is_wide and shape != "apse" else 0
    doors = on_walls((aside, 1), *[(0, -1)] * back_door)
    windows = on_walls((-1, 0.2), (1, 0.3), *[(-1.2 * aside, 1)] * bool(aside))
    site.add(keys.pop("kind", "house"), name, **keys, outline=outline, doors=doors, windows=windows)


def building(site: Site, plot: Plot, names: str, shape: str = "plain", **keys: Any) -> str | None:
    """Lays a building if there is room and a name left for it in the list `names`. Returns its name."""
    if not site.words.has_more(names) or not site.claim_plot(plot):
        return None
    name: str = site.words.draw(names)
    draw_building(site, plot, name, shape, **keys)
    return name


def with_yard(site: Site, plot: Plot, names: str, border: dict[str, Any], **keys: Any) -> str | None:
    """As `building`, with a yard behind it and a back door. Without room for the yard, it has neither."""
    depth = site.random.randint(12, 15)
    lot = plot.plot(0, -depth / 2, plot.width, plot.depth + depth)
    if not site.words.has_more(names) or not site.claim_plot(lot):
        return building(site, plot, names, **keys)
    name: str = site.words.draw(names)
    draw_building(site, plot, name, back_door=True, **keys)
    yard, hand = plot.plot(0, -(plot.depth + depth) / 2, plot.width, depth), site.random.choice((-1, 1))
    site.add(**border, line=yard.traced((hand, 1), (hand, -1), (-hand, -1), (-hand, 1 - 2 * GATEWAY / depth)))
    return name


def row(
    site: Site, road: Road, side: int, reach: float, lay: Callable[[Plot], object], gaps: float = 3
) -> None:
    """Offers `lay` the plots along one side of the road, out to `reach` each way from its middle."""
    random, along = site.random, -reach + site.random.uniform(0, 6)
    while along < reach - 12:
        width, depth = random.choice((13, 14, 16, 18, 20)), random.randint(11, 15)
        was_laid = lay(road.frontage(along + width / 2, side, width, depth, random.uniform(2.5, 4.5)))
        along += width + SOLID + 1 + random.uniform(0, gaps) if was_laid else 3


def pen(site: Site, plot: Plot, names: str, border: dict[str, Any], corners: Path = SQUARE) -> bool:
    """Lays a fence or a wall round a plot, with a gap in its front, if there is room."""
    if not site.words.has_more(names) or not site.claim_plot(plot):
        return False
    post = GATEWAY / plot.width
    line = plot.traced((-post, corners[0][1]), *corners, (post, corners[-1][1]))
    site.add(name=site.words.draw(names), **border, line=line)
    return True


def well(site: Site, at: Point) -> bool:
    """Lays a well, if there is room."""
    if not site.claim(Region.round(Disc(at, 2.5)), SOLID):
        return False
    site.add("rock", "Well", height="low", at=whole([at])[0], radius=2)
    return True


def somewhere(site: Site, road: Road, width: float, depth: float, lay: Callable[[Plot], object]) -> bool:
    """Offers `lay` plots that face the road, ever farther back from it, until it takes one."""
    reach = site.width / 2 - 30
    for back in range(3, 43):
        along, side = site.random.uniform(-reach, reach), site.random.choice((-1, 1))
        if lay(road.frontage(along, side, width, depth, back)):
            return True
    return False
