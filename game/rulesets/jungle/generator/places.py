"""The places of the Pernambuco back country. Each lays out a whole table.

The train forms up on the west third of the track, so whatever is fought over lies east of the middle.
"""

from game.generating import ways
from game.generating.buildings import FENCE, LOW_WALL, building, pen, well
from game.generating.country import around, beside, field, patch, scatter
from game.generating.shapes import Plot, blob, outlines
from game.generating.site import NoRoom, Place, Site, needed
from game.generating.ways import Road
from game.rulesets.jungle.generator.forest import grow, verges
from game.table.regions import Region

TRACK = 13
WORKS = (
    ((-0.5, 0.7), (-1, 1), (-0.75, 0), (-1, -1), (0, -0.65), (1, -1), (0.75, 0), (1, 1), (0.5, 0.7)),
    ((-0.7, 1), (-1, -0.1), (0, -1), (1, -0.1), (0.7, 1)),
)
"""The corners of a redoubt, as shares of its plot: a star, and a pentagon."""


def trail(site: Site) -> Place:
    road = ways.main_road(site, TRACK, 14, tilt=30, sway=10)
    side, halt = site.random.choice((-1, 1)), _ahead(site, road)
    hut = halt.plot(0, side * 18, 14, 11, 180 * (side > 0))
    needed(building(site, hut, "shelters", wooden=True))
    glades = _stream(site, road, -16)
    knoll = halt.at(site.random.uniform(-14, 14), -side * 24)
    needed(patch(site, "hill", knoll, 12))
    scatter(site, "rock", 3, (3, 6), beside(site, road.line, 14, 20))
    glade = Region.inside(blob(site.random, halt.at(0, side * 7), 22, halt.angle))
    grow(site, road, glades, Region.union((glade, Region.along((halt.centre, knoll), 30))))
    return Place(road.lane, halt.sized(28, 22).outline, "the clearing")


def ford(site: Site) -> Place:
    road = ways.main_road(site, TRACK, 20, tilt=24, sway=9)
    crossing, width = _ahead(site, road), site.random.randint(11, 15)
    along = road.lane.place(crossing.centre).along - road.halfway
    water = ways.river(site, road, width, along)
    side = site.random.choice((-1, 1))
    hut = _by_the_track(site, road, side, along + width / 2 + 13, "river-huts")
    needed(scatter(site, "swamp", 3, (6, 10), beside(site, water, 13, 19)))
    scatter(site, "rock", 3, (3, 4), beside(site, water, 10, 16), height="low")
    grow(site, road, [verges(site, water, width / 2 + 6, width / 2 + 14), hut.region.grown(8)])
    return Place(road.lane, crossing.sized(width + 16, 20).outline, "the ford")


def mill(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, TRACK, 70, tilt=12, sway=8)
    yard, side = road.middle.plot(16, 0, 30, 22), random.choice((-1, 1))
    # In these terms the mill lies behind the track, and the great house in front.
    frame = yard.turned(180 * (side > 0))
    hand, glades = random.choice((-1, 1)), _stream(site, road, -24)
    needed(building(site, frame.plot(-hand * 6, -20, 24, 17), "mills", "wing"))
    needed(building(site, frame.plot(hand * 20, -18, 14, 11), "mill-sheds", wooden=True))
    needed(building(site, frame.plot(hand * 8, 21, 24, 14, 180), "great-houses"))
    building(site, frame.plot(-hand * 17, 22, 11, 17, 180), "chapels", "apse")
    for across, forward in (-40, -22), (42, 23), (44, -21), (-41, 24):
        field(site, frame.plot(across, forward, random.randint(19, 24), 22), "cane-fields", FENCE)
    needed(site.count("brush"))
    grow(site, road, glades, frame.sized(92, 56).region.grown(9))
    return Place(road.lane, yard.outline, "the mill yard")


def village(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, TRACK, 60, tilt=18, sway=9)
    green, turn = road.middle.plot(16, 0, 30, 24), random.choice((0, 180))
    site.reserve(green.region)
    glades = _stream(site, road, -26)
    needed(building(site, green.turned(turn).plot(0, -26, 12, 18), "chapels", "apse"))
    for lean in -46, 46, 145, 215:
        facing = green.turned(turn + lean + random.uniform(-4, 4))
        plot = facing.plot(0, -random.uniform(29, 32), random.randint(17, 21), 9)
        building(site, plot, "longhouses", wooden=True)
    needed(site.count("house") >= 4)
    well(site, green.at(random.choice((-24, 24)), random.choice((-13, 13))))
    scatter(site, "brush", 3, (5, 8), around(site, green.centre, 36, 44), name="Manioc garden")
    grow(site, road, glades, Region.inside(blob(random, green.centre, 43, green.angle)))
    return Place(road.lane, green.outline, "the village square")


def causeway(site: Site) -> Place:
    road = ways.main_road(site, TRACK, 50, tilt=20, sway=9)
    water = ways.river(site, road, 8)
    ways.bridge(site, road, 17)
    marsh = verges(site, water, 11, 27) & site.table.region
    site.add("swamp", outline=max(outlines(marsh, 2), key=len))
    site.reserve(marsh)
    hut = _by_the_track(site, road, site.random.choice((-1, 1)), 30, "river-huts")
    scatter(site, "swamp", 3, (7, 11), beside(site, road.line, 16, 24))
    grow(site, road, [marsh.grown(2), hut.region.grown(8)])
    return Place(road.lane, road.middle.sized(30, 16).outline, "the bridge")


def redoubt(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, TRACK, 56, tilt=20, sway=10)
    side = random.choice((-1, 1))
    works = road.frontage(16, side, 32, 26, 3)
    needed(pen(site, works, "earthworks", LOW_WALL, site.random.choice(WORKS)))
    ruin = road.frontage(random.uniform(8, 28), -side, 17, 13, 5)
    needed(building(site, ruin, "ruins", kind="ruin", back_door=True))
    well(site, works.at(random.choice((-25, 25)), 4))
    building(site, road.frontage(48, random.choice((-1, 1)), 12, 10, 5), "shelters", wooden=True)
    fork = ways.side_road(site, road, -14, -side, 7)
    clearing = Region.inside(blob(random, road.middle.at(20, side * 6), 36, road.middle.angle))
    grow(site, road, [verges(site, fork, 7, 11)], clearing)
    return Place(road.lane, works.sized(22, 16).outline, "the redoubt")


def _stream(site: Site, road: Road, along: float) -> list[Region]:
    """Lays a narrow stream across the track on some tables, and returns the banks that it keeps open."""
    return [verges(site, ways.river(site, road, 6, along), 6, 10)] if site.random.random() < 0.4 else []


def _by_the_track(site: Site, road: Road, side: int, along: float, names: str) -> Plot:
    """Lays a hut on the first free plot beside the track, from some distance east of its middle."""
    for further in range(0, 24, 3):
        if building(site, plot := road.frontage(along + further, side, 13, 10, 5), names, wooden=True):
            return plot
    raise NoRoom


def _ahead(site: Site, road: Road) -> Plot:
    """A spot on the track, a little east of the middle, as a plot that lies along the track."""
    along = road.halfway + site.random.uniform(12, 24)
    return Plot(road.lane.point(along), 0, 0, road.lane.heading(along))


PLACES = {each.__name__: each for each in (trail, mill, ford, village, causeway, redoubt)}
