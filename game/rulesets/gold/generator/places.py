"""The places of the border country. Each lays out a whole table."""

from functools import partial

from game.generating import buildings, country, ways
from game.generating.buildings import FENCE, LOW_WALL, building, pen, somewhere, well, with_yard
from game.generating.country import around, beside, by_the_long_edges, field, scatter
from game.generating.shapes import Plot, arc, blob
from game.generating.site import SOLID, Place, Site, needed
from game.generating.ways import Road
from game.table.regions import Region
from game.words import lowered


def street(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 11, 70, tilt=10)
    side = random.choice((-1, 1))
    hall = road.frontage(0, side, 24, 17)
    name = building(site, hall, "halls", wooden=True, back_door=True)
    needed(name)
    ways.side_road(site, road, random.uniform(-20, 20), -side, 7)

    def shop(plot: Plot) -> object:
        if (lot := random.random()) < 0.3:
            return with_yard(site, plot, "offices", LOW_WALL)
        if lot < 0.55:
            return with_yard(site, plot, "shops", FENCE, wooden=True)
        return building(site, plot, "shops", wooden=True)

    for each in -1, 1:
        buildings.row(site, road, each, site.width / 2 - 20, shop)
    needed(site.count("house") >= 5)
    _corral(site, road)
    somewhere(site, road, 5, 5, lambda plot: well(site, plot.centre))
    _desert(site, road)
    return Place(road.lane, hall.outline, f"the {lowered(str(name))}")


def plaza(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 9, 70, shift=4)
    square = road.middle.sized(random.randint(40, 48), 28)
    half, hand = square.width / 2, random.choice((-1, 1))
    needed(well(site, square.at(hand * random.uniform(6, 12), 10)))
    site.reserve(square.region)
    church = square.plot(random.uniform(-5, 5), -28.5, 17, 25)
    needed(building(site, church, "churches", "apse"))
    ways.side_road(site, road, 0, 1, 7)
    for end in -1, 1:
        plot = square.plot(end * 16, 23, random.randint(13, 16), random.randint(11, 13), 180)
        with_yard(site, plot, "village-houses", LOW_WALL)
        for side in -1, 1:
            plot = square.plot(end * (half + 15), side * 15, 14, random.randint(11, 14), 90 * end)
            if random.random() < 0.9:
                building(site, plot, "village-houses")
    pen(site, church.plot(hand * 24, -8, 18, 15), "graveyards", LOW_WALL)
    building(site, church.plot(-hand * 24, -6, 18, 14), "village-houses", "wing")
    needed(site.count("house") >= 5)
    for _ in range(2):
        somewhere(site, road, 22, 15, partial(field, site, names="fields", border=LOW_WALL))
    _desert(site, road)
    return Place(road.lane, square.outline, "the plaza")


def hacienda(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 8, 84, tilt=10)
    court, hand = road.middle.sized(random.randint(56, 76), random.randint(52, 68)), random.choice((-1, 1))
    half, deep, post = court.width / 2, court.depth / 2, 11 / court.depth
    # The house and the stable stand in the wall, so each has a way out at the back.
    house = court.plot(0, 4 - deep, 30, 18)
    stable = court.plot(hand * (half - 17), deep - 3, 18, 13, 180)
    needed(building(site, house, "great-houses", back_door=True))
    needed(building(site, stable, "stables"))
    needed(well(site, court.at(-hand * random.uniform(2, 10), 11)))
    if court.depth > 58:
        building(site, court.plot(-hand * (half - 13), deep - 15, 12, 11, -90 * hand), "outbuildings")
    if court.width > 66:
        country.patch(site, "wood", court.at(hand * (half - 10), 14 - deep), 6, name="Orchard")
    for end in -1, 1:
        corner = (end, -post), (end, -1), (end * 15 / half, -1)
        site.add("wall", thickness=2, line=court.traced(*corner))
        site.add("gate", line=court.traced((end, -post), (end, post)), open=True)
    breach = court.traced((-hand * 0.15, 1), (-hand * 0.6, 1))
    site.add("wall", thickness=2, line=court.traced((hand, post), (hand, 1), (hand * (1 - 8 / half), 1)))
    site.add("wall", thickness=2, line=court.traced((hand * (1 - 26 / half), 1), (-hand * 0.15, 1)))
    site.add("wall", "breach", height="low", thickness=2, line=breach)
    site.add("wall", thickness=2, line=court.traced((-hand * 0.6, 1), (-hand, 1), (-hand, post)))
    site.reserve(court.region, SOLID)
    for end in -1, 1:
        side = random.choice((-1, 1))
        if random.random() < 0.5:
            building(site, road.frontage(end * (half + 16), side, 14, 11, 9), "outbuildings")
        outside = road.frontage(end * (half + 19), -side, 21, 19, 7)
        if not pen(site, outside, "corrals", FENCE):
            field(site, outside, "fields", LOW_WALL)
    _desert(site, road)
    return Place(road.lane, court.sized(court.width - 16, 26).outline, "the courtyard")


def ranch(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 7, 30, tilt=20, sway=7, shift=4)
    hand = random.choice((-1, 1))
    barn = road.frontage(0, 1, 22, 16)
    needed(building(site, barn, "barns", wooden=True, back_door=True))
    needed(with_yard(site, road.frontage(hand * random.uniform(0, 12), -1, 24, 16, 8), "ranch-houses", FENCE))
    needed(pen(site, road.frontage(hand * 31, 1, random.randint(24, 28), 22, 5), "corrals", FENCE))
    ways.side_road(site, road, -hand * random.uniform(24, 32), random.choice((-1, 1)), 7)
    for _ in range(random.randint(1, 2)):
        somewhere(site, road, 13, 10, partial(building, site, names="outbuildings", wooden=True))
        somewhere(site, road, 24, 16, partial(field, site, names="fields", border=LOW_WALL))
    somewhere(site, road, 5, 5, lambda plot: well(site, plot.centre))
    scatter(site, "wood", random.randint(0, 2), (7, 11))
    _desert(site, road)
    return Place(road.lane, barn.outline, "the barn")


def crossing(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 9, 40, tilt=18)
    width, side = random.randint(9, 13), random.choice((-1, 1))
    water = ways.river(site, road, width)
    ways.bridge(site, road, width + 9)
    ways.ford(site, road, water, side)
    near, far = random.sample((-1, 1), 2)
    needed(with_yard(site, road.frontage(near * 25, -side, 17, 13), "river-houses", FENCE, wooden=True))
    needed(building(site, road.frontage(far * 25, -side, 16, 13), "ruins", kind="ruin", back_door=True))
    for end in -1, 1:
        country.roadside_wall(site, road, side, end * 19 - 6, end * 19 + 6)
    somewhere(site, road, 13, 11, partial(building, site, names="outbuildings"))
    scatter(site, "wood", 4, (6, 10), beside(site, water, 13, 20))
    scatter(site, "brush", 3, (4, 6), beside(site, water, 11, 16))
    _desert(site, road)
    return Place(road.lane, road.middle.sized(width + 18, 18).outline, "the bridge")


def canyon(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 7, 24, tilt=20, sway=9)
    side = random.choice((-1, 1))
    cabin = road.frontage(0, side, 17, 13, 4)
    name = building(site, cabin, "cabins", kind="ruin", back_door=True)
    needed(name)
    site.reserve(cabin.sized(cabin.width + 14, cabin.depth + 14).region)
    for edge in 0, site.depth:
        x = random.uniform(4, 14)
        while x < site.width:
            floor = abs(road.lane.point(x)[1] - edge) - random.uniform(19, 27)
            radius = min(max(floor * 0.75, 9), 25)
            # A cliff runs off the table, so that no ground is shut in behind it.
            outline = blob(random, (x, abs(edge - min(max(floor - radius, 2), radius / 2))), radius, 0)
            if cliff := country.on_the_table(site, outline):
                site.add("rock", outline=cliff)
                site.reserve(Region.inside(cliff), SOLID)
            x += radius * 1.5 + 5
    scatter(site, "rock", 4, (4, 7), beside(site, road.line, 9, 18))
    scatter(site, "scree", 4, (5, 9), beside(site, road.line, 12, 26))
    scatter(site, "rock", 4, (3, 4), beside(site, road.line, 7, 18), height="low")
    scatter(site, "brush", 4, (4, 7), beside(site, road.line, 8, 24))
    return Place(road.lane, cabin.outline, f"the {lowered(str(name))}")


def camp(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 7, 30, tilt=20, sway=8)
    yard = road.middle.sized(28, 22)
    site.reserve(yard.region)
    for turn in 0, 180:
        for lean in random.choice(((-32, 32), (-48, 0, 48), (-40, 14))):
            facing = yard.turned(turn + lean + random.uniform(-4, 4))
            plot = facing.plot(0, -random.uniform(26, 30), random.randint(11, 14), 10)
            building(site, plot, "huts", wooden=True)
    needed(site.count("house") >= 3)
    for end in 0, 180:
        country.wall_along(
            site, arc(yard.centre, 36, yard.angle + end - 40, yard.angle + end + 40), "breastwork"
        )
    needed(site.count("wall") >= 2)
    _corral(site, road)
    scatter(site, "scree", 3, (6, 9), around(site, yard.centre, 38, 55), name="spoil heap")
    scatter(site, "hill", 2, (11, 16), by_the_long_edges(site))
    _desert(site, road)
    return Place(road.lane, yard.outline, "the yard between the huts")


def mission(site: Site) -> Place:
    random, road = site.random, ways.main_road(site, 7, 50, shift=17)
    hand = random.choice((-1, 1))
    ways.side_road(site, road, random.uniform(-12, 12), 1, 7)
    nave = road.frontage(0, -1, 20, 34, 6)
    needed(building(site, nave, "churches", "apse", kind="ruin", back_door=True))
    needed(pen(site, nave.plot(hand * 28, 3, 23, 24), "cloisters", LOW_WALL))
    site.add("wood", "Orchard", outline=blob(random, nave.at(hand * 28, 1), 7))
    well(site, nave.at(hand * 18, 21))
    if random.random() < 0.6:
        building(site, nave.plot(hand * 28, -21, 22, 11), "mission-rooms", kind="ruin", back_door=True)
    needed(building(site, nave.plot(-hand * 24, 8, 15, 14), "mission-rooms", kind="ruin"))
    somewhere(site, road, 18, 14, partial(pen, site, names="graveyards", border=LOW_WALL))
    for _ in range(2):
        somewhere(site, road, 14, 11, partial(building, site, names="outbuildings"))
    scatter(site, "wood", 2, (7, 11), by_the_long_edges(site))
    _desert(site, road)
    return Place(road.lane, nave.outline, "the roofless church")


def _corral(site: Site, road: Road) -> None:
    somewhere(site, road, 24, 17, partial(pen, site, names="corrals", border=FENCE))


def _desert(site: Site, road: Road) -> None:
    """Fills what is left with outcrops and scrub, and gives each end some cover."""
    scatter(site, "rock", site.random.randint(2, 3), (5, 10), by_the_long_edges(site))
    scatter(site, "brush", site.random.randint(4, 6), (6, 10))
    scatter(site, "rock", 4, (3, 4), beside(site, road.line, 8, 30), height="low")


PLACES = {each.__name__: each for each in (street, crossing, hacienda, canyon, plaza, camp, mission, ranch)}
