"""The missions for two gangs."""

from game.generating.generator import Mission
from game.generating.site import Place, Site
from game.rules.scenario.variations import Data
from game.rulesets.gold.generator.forces import end_zone, gang, horses, on_the_road, worth, zone_round
from game.table.geometry import Path
from game.words import capital

POINTS = 120, 155
"""The least and the most points of the first gang."""


def rout(site: Site, place: Place, odds: float) -> Data:
    sides = _gangs(site, odds, end_zone(site, place, "west"), end_zone(site, place, "east"))
    return {**horses(site), "sides": sides, "objectives": [{"kind": "rout"}]}


def hold(site: Site, place: Place, odds: float) -> Data:
    site.words.note(turns=(turns := site.random.randint(6, 8)))
    zone = {"kind": "hold", "name": capital(place.prize_name), "zone": {"outline": place.prize}}
    return rout(site, place, odds) | {"turns": turns, "objectives": [zone]}


def kill(site: Site, place: Place, odds: float) -> Data:
    sections = rout(site, place, odds)
    pairs = zip(sections["sides"], sections["sides"][::-1], strict=True)
    hunts = [
        {"kind": "kill", "side": one["id"], "figure": other["figures"][0]["name"]} for one, other in pairs
    ]
    return sections | {"objectives": hunts}


def get_away(site: Site, place: Place, odds: float) -> Data:
    sides = _gangs(site, odds, end_zone(site, place, "west"), zone_round(site, on_the_road(place, 0.7)))
    men, turns = len(sides[0]["figures"]) // 2, 8
    site.words.note(men=men, turns=turns)
    leave = {"kind": "get-away", "side": sides[0]["id"], "men": men, "edge": "east"}
    return {"turns": turns, "sides": sides, "objectives": [leave]}


def convoy(site: Site, place: Place, odds: float) -> Data:
    cart, turns = on_the_road(place, 0.2), 10
    sides = _gangs(site, odds, zone_round(site, cart, 16), end_zone(site, place, "east"))
    site.words.note(turns=turns)
    leave = {"kind": "convoy", "side": sides[0]["id"], "edge": "east", "wins": True}
    return {"turns": turns, "cart": {"at": cart}, "sides": sides, "objectives": [leave]}


def _gangs(site: Site, odds: float, first_zone: Path, second_zone: Path) -> list[Data]:
    first = gang(site, "gang", site.random.uniform(*POINTS), first_zone)
    return [first, gang(site, "rivals", odds * worth(first["figures"]), second_zone)]


MISSIONS = (
    Mission("rout", rout),
    Mission("hold", hold),
    Mission("kill", kill),
    Mission("get-away", get_away, 0.8),
    Mission("convoy", convoy),
)
