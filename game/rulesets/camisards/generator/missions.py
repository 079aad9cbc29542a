"""The missions of the Camisards against the militia or the royal army."""

import math

from game.generating.generator import Mission
from game.generating.site import Place, Site, needed
from game.rules.scenario.options import handicap_key
from game.rules.scenario.variations import Data
from game.rulesets.camisards.rules.charts import PRINTED
from game.rulesets.camisards.rules.set_up.names import man_name
from game.words import capital

REBELS, CROWN = "camisards", "catholics"
LEADERS = {"camisards": "camisards/chief", "militia": "militia/captain", "royal": "royal/captain"}
AT_HOME = {"depth": "8 ps"}
HANDICAP_STEP = 25
BURNT = 0.7
"""The share of the houses that must be set on fire."""
ROUT = {"kind": "rout"}
STUBBORN = {"rout_one_in": 2}
"""The house rule by which a side is slower to rout, so that the goal has time to decide the game."""


def rout(site: Site, place: Place, odds: float) -> Data:
    return _forces(site, odds, REBELS) | {"objectives": [ROUT]}


def hold(site: Site, place: Place, odds: float) -> Data:
    site.words.note(turns=(turns := site.random.randint(6, 7)))
    zone = {"kind": "hold", "name": capital(place.prize_name), "zone": {"outline": place.prize}}
    return rout(site, place, odds) | {"turns": turns, "house_rules": STUBBORN, "objectives": [zone, ROUT]}


def kill(site: Site, place: Place, odds: float) -> Data:
    sections = rout(site, place, odds)
    first, second = sections["sides"]
    leaders = [_leader(side) for side in (first, second)]
    site.words.note(first_leader=leaders[0], second_leader=leaders[1])
    hunts = [
        {"kind": "kill", "side": first["id"], "figure": leaders[1]},
        {"kind": "kill", "side": second["id"], "figure": leaders[0]},
    ]
    return sections | {"objectives": [*hunts, ROUT]}


def burn(site: Site, place: Place, odds: float) -> Data:
    needed(site.count("house") >= 2)
    houses, turns = math.ceil(BURNT * site.count("house")), 6
    site.words.note(houses=houses, turns=turns)
    fire = {"kind": "burn", "side": CROWN, "wins": True, "at_least": houses}
    return {"turns": turns, **_forces(site, odds, CROWN, {"depth": "20 ps"}), "objectives": [fire, ROUT]}


def convoy(site: Site, place: Place, odds: float) -> Data:
    sections, turns = _forces(site, odds, CROWN, first_zone={"depth": "16 ps"}), 8
    sections["house_rules"] = STUBBORN | {"slow_move": 9}
    x, y = place.road.point(32)
    wagon = {"kind": "convoy", "side": CROWN, "zone": {"outline": site.box(x - 6, y - 6, x + 6, y + 6)}}
    sections["set_up"].insert(0, wagon)
    site.words.note(turns=turns, cargo=site.words.draw("cargoes"))
    return {"turns": turns, **sections, "objectives": [{"kind": "convoy", "side": CROWN, "wins": True}, ROUT]}


def get_away(site: Site, place: Place, odds: float) -> Data:
    sections, turns = _forces(site, odds, REBELS, {"depth": "20 ps"}), 8
    site.words.note(men=(men := sections["points"]["usual"] // 50), turns=turns)
    leave = {"kind": "get-away", "side": REBELS, "men": men, "edge": "east"}
    return {"turns": turns, "house_rules": STUBBORN, **sections, "objectives": [leave, ROUT]}


def _forces(
    site: Site, odds: float, first: str, second_zone: Data = AT_HOME, first_zone: Data = AT_HOME
) -> Data:
    """The points, sides and set-up of a game in which the side `first` comes from the west."""
    army, points = site.random.choice(("militia", "royal")), site.random.choice((200, 250, 300))
    rebels = {"id": REBELS, "name": site.words.draw("rebels"), "lists": ["camisards"]}
    crown = {"id": CROWN, "name": site.words.draw(army), "lists": [army]}
    one, other = (rebels, crown) if first == REBELS else (crown, rebels)
    site.words.note(first=one["name"], second=other["name"])
    # The stronger side gets the handicap, since no force can be bought with much under 200 points.
    stronger, times = (other, odds) if odds > 1 else (one, 1 / odds)
    more = min(200, HANDICAP_STEP * round(points * (times - 1) / HANDICAP_STEP))
    return {
        "points": {"usual": points, "most": 500},
        **({"options": {handicap_key(stronger["id"]): more}} if more else {}),
        "sides": [one | {"edge": "west"}, other | {"edge": "east"}],
        "set_up": [
            {"kind": "deploy", "side": other["id"], "zone": second_zone},
            {"kind": "deploy", "side": one["id"], "zone": first_zone},
            {"kind": "roll-off"},
            {"kind": "start", "side": "winner"},
        ],
    }


def _leader(side: Data) -> str:
    return man_name(PRINTED.rank[LEADERS[side["lists"][0]]], 0, ())


MISSIONS = (
    Mission("rout", rout),
    Mission("hold", hold),
    Mission("kill", kill),
    Mission("burn", burn),
    Mission("convoy", convoy, 1.1),
    Mission("get-away", get_away),
)
