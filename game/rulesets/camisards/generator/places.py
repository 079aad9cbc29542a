"""The places of the Cévennes. Each lays out a whole table."""

from functools import partial

from game.generating import buildings, ways
from game.generating.buildings import LOW_WALL, building, pen, somewhere, well, with_yard
from game.generating.country import (
    beside,
    by_the_long_edges,
    field,
    on_the_table,
    patch,
    roadside_wall,
    scatter,
    wall_along,
)
from game.generating.shapes import Plot, arc
from game.generating.site import Place, Site, needed
from game.table.regions import Region


def hamlet(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 7, 26, tilt=24, sway=6)
    side = random.choice((-1, 1))
    square = road.middle.plot(0, side * 4, 24, 18)
    needed(well(site, road.middle.at(random.choice((-6, 6)), side * 9)))
    site.reserve(square.region)
    needed(building(site, road.frontage(0, side, 13, 20, 15), "churches", "apse"))
    ways.side_road(site, road, random.uniform(-8, 8), -side, 5)

    def cottage(plot: Plot) -> object:
        plot = plot.plot(0, -1, min(plot.width, 16), min(plot.depth, 12), random.uniform(-7, 7))
        return (
            with_yard(site, plot, "houses", LOW_WALL)
            if random.random() < 0.6
            else building(site, plot, "houses")
        )

    for each in -1, 1:
        buildings.row(site, road, each, 40, cottage, gaps=1)
    needed(site.count("house") >= 4)
    somewhere(site, road, 20, 14, partial(field, site, names="fields", border=LOW_WALL))
    _hillside(site)
    return Place(road.lane, square.outline, "the square")


def bridge(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 7, 34, tilt=22)
    side, width = random.choice((-1, 1)), random.randint(7, 9)
    water = ways.river(site, road, width)
    ways.bridge(site, road, width + 8)
    ways.ford(site, road, water, side)
    near, far = random.sample((-1, 1), 2)
    needed(building(site, road.frontage(near * 19, -side, 14, 16, 4), "mills"))
    needed(with_yard(site, road.frontage(far * 21, -side, 15, 11), "inns", LOW_WALL))
    somewhere(site, road, 12, 10, partial(building, site, names="barns"))
    for end in -1, 1:
        roadside_wall(site, road, side, end * 17 - 7, end * 17 + 7)
    scatter(site, "scree", 2, (5, 8), beside(site, water, 10, 16))
    _hillside(site)
    return Place(road.lane, road.middle.sized(width + 18, 16).outline, "the bridge")


def terraces(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 6, 44, tilt=14, shift=4)
    hand = random.choice((-1, 1))
    yard = road.middle.plot(0, -5, 26, 17)
    site.reserve(yard.region)
    needed(building(site, yard.plot(0, -19, 24, 16), "farmhouses", "wing"))
    needed(building(site, yard.plot(hand * 24, -8, 14, 11, 90 * hand), "barns"))
    building(site, yard.plot(-hand * 23, -7, 11, 10, -90 * hand), "barns")
    ways.side_road(site, road, random.uniform(-14, 14), 1, 4)
    top = yard.at(random.uniform(-8, 8), -30)
    walls = 0
    for step, radius in enumerate(range(54, 100, 12)):
        spread = 44 - 4 * step + random.uniform(-5, 5)
        line = arc(top, radius, 90 + yard.angle - spread, 90 + yard.angle + spread)
        walls += wall_along(site, line, "terrace wall")
    needed(walls >= 4)
    # The crops lie between one wall and the next, on either side of the path.
    for radius in random.sample((57, 69, 81), 2):
        start = 90 + yard.angle + random.choice((-30, 12))
        edges = (*arc(top, radius, start, start + 18), *arc(top, radius + 6, start + 18, start))
        if crop := on_the_table(site, edges):
            site.add("brush", site.words.draw("fields"), outline=crop)
            site.reserve(Region.inside(crop))
    _hillside(site)
    return Place(road.lane, yard.outline, "the farmyard")


def crossroads(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 8, 56, tilt=22)
    for side in -1, 1:
        ways.side_road(site, road, 0, side, 6)
    corners = random.sample([(end, side) for end in (-1, 1) for side in (-1, 1)], 4)
    inn, barn, crop, fold = (partial(road.frontage, end * 22, side) for end, side in corners)
    needed(with_yard(site, inn(21, 14), "inns", LOW_WALL))
    needed(building(site, barn(15, 11, 4), "barns"))
    needed(field(site, crop(22, 22), "fields", LOW_WALL))
    needed(pen(site, fold(20, 16, 4), "folds", LOW_WALL))
    for _ in range(random.randint(0, 2)):
        somewhere(site, road, 13, 11, partial(building, site, names="houses"))
    for end in -1, 1:
        roadside_wall(site, road, random.choice((-1, 1)), end * 46 - 10, end * 46 + 10)
    scatter(site, "hill", random.randint(0, 2), (10, 15), by_the_long_edges(site))
    _hillside(site, woods=3)
    return Place(road.lane, road.middle.sized(22, 18).outline, "the crossroads")


def mountain_pass(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 6, 20, tilt=28, sway=8)
    side = random.choice((-1, 1))
    fold = road.frontage(0, side, 22, 16)
    needed(pen(site, fold, "folds", LOW_WALL))
    needed(building(site, fold.plot(random.choice((-24, 24)), -2, 12, 10), "huts"))
    somewhere(site, road, 11, 10, partial(building, site, names="huts"))
    for each in -1, 1:
        needed(patch(site, "hill", road.middle.at(random.uniform(-10, 10), each * 45), 17))
    roadside_wall(site, road, -side, -34, -6)
    roadside_wall(site, road, -side, 4, 32)
    needed(scatter(site, "scree", 4, (7, 12), beside(site, road.line, 18, 44)))
    scatter(site, "rock", 4, (4, 7), beside(site, road.line, 14, 40))
    _hillside(site, woods=1)
    return Place(road.lane, fold.outline, "the sheepfold")


def temple(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 5, 30, tilt=24, sway=8, shift=8)
    hand = random.choice((-1, 1))
    ruin = road.frontage(0, -1, 22, 17, 4)
    needed(building(site, ruin, "temples", kind="ruin", back_door=True))
    pen(site, ruin.plot(hand * 26, -2, 17, 15), "graveyards", LOW_WALL)
    needed(building(site, road.frontage(-hand * 16, 1, 11, 10, 4), "drying-houses"))
    somewhere(site, road, 13, 11, partial(building, site, names="houses"))
    roadside_wall(site, road, 1, hand * 16 - 14, hand * 16 + 14)
    needed(scatter(site, "wood", 6, (12, 21), beside(site, road.line, 20, 44)) >= 3)
    _hillside(site)
    return Place(road.lane, ruin.outline, "the ruined temple")


def _hillside(site: Site, woods: int = 4) -> None:
    """Fills what is left with chestnut woods, heath and stones."""
    scatter(site, "wood", woods, (9, 18), by_the_long_edges(site))
    scatter(site, "brush", site.random.randint(3, 5), (6, 10))
    scatter(site, "scree", site.random.randint(0, 2), (6, 9))
    scatter(site, "rock", 2, (3, 4), height="low")


PLACES = {
    "hamlet": hamlet,
    "bridge": bridge,
    "terraces": terraces,
    "crossroads": crossroads,
    "pass": mountain_pass,
    "temple": temple,
}
