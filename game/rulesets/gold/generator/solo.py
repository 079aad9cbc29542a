"""The missions for one team against the band."""

from game.generating.generator import Mission
from game.generating.site import Place, Site
from game.rules.scenario.variations import Data
from game.rulesets.gold.generator.duels import POINTS
from game.rulesets.gold.generator.forces import band, end_zone, gang, horses, on_the_road, worth, zone_round
from game.table.geometry import Path


def rout(site: Site, place: Place, odds: float) -> Data:
    cart, ends = on_the_road(place, 0.5), [end_zone(site, place, edge) for edge in ("west", "east")]
    sections = _forces(site, odds, zone_round(site, cart, 24), ends)
    return {
        "cart": {"at": cart},
        **horses(site),
        **sections,
        "objectives": [{"kind": "rout"}, {"kind": "seize"}],
    }


def hold_out(site: Site, place: Place, odds: float) -> Data:
    sections = rout(site, place, odds)
    site.words.note(turns=(turns := 8))
    last = {"kind": "hold-out", "side": sections["options"]["team"]}
    return sections | {"turns": turns, "objectives": [last, {"kind": "seize"}]}


def kill(site: Site, place: Place, odds: float) -> Data:
    sections = _forces(site, odds, end_zone(site, place, "west"), _across_the_road(site, place), "present")
    site.words.note(turns=(turns := 10))
    hunt = {"kind": "kill", "side": sections["options"]["team"], "figure": "El Jefe"}
    return {"turns": turns, **horses(site), **sections, "objectives": [hunt]}


def get_away(site: Site, place: Place, odds: float) -> Data:
    sections = _forces(site, odds, end_zone(site, place, "west"), _across_the_road(site, place))
    team, turns = sections["sides"][0], 10
    site.words.note(men=(men := len(team["figures"]) // 2), turns=turns)
    leave = {"kind": "get-away", "side": team["id"], "men": men, "edge": "east"}
    return {"turns": turns, **sections, "objectives": [leave]}


def convoy(site: Site, place: Place, odds: float) -> Data:
    cart, turns = on_the_road(place, 0.2), 12
    sections = _forces(site, odds, zone_round(site, cart, 16), [end_zone(site, place, "east")])
    site.words.note(turns=turns)
    leave = {"kind": "convoy", "side": sections["options"]["team"], "edge": "east", "wins": True}
    return {"turns": turns, "cart": {"at": cart}, **sections, "objectives": [leave, {"kind": "seize"}]}


def _across_the_road(site: Site, place: Place) -> list[Path]:
    return [zone_round(site, on_the_road(place, 0.75))]


def _forces(site: Site, odds: float, zone: Path, band_zones: list[Path], jefe: str = "late") -> Data:
    team = gang(site, "gang", site.random.uniform(*POINTS), zone)
    enemy = band(site, odds * worth(team["figures"]), band_zones, jefe)
    return {"options": {"team": team["id"]}, "band": enemy, "sides": [team]}


MISSIONS = (
    Mission("rout", rout, 1.85, players=1),
    Mission("hold-out", hold_out, 2.5, players=1),
    Mission("kill", kill, 1.6, players=1),
    Mission("get-away", get_away, 1.5, players=1),
    Mission("convoy", convoy, 1.55, players=1),
)
