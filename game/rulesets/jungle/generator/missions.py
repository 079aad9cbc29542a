"""The missions of a train and an ambush, and their forces."""

from game.generating.generator import Mission
from game.generating.site import Place, Site
from game.generating.wording import in_words
from game.rules.scenario.variations import Data
from game.rulesets.jungle.rules.charts import PRINTED
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN
from game.rulesets.jungle.scenario import forces
from game.rulesets.jungle.suggestions.points import points
from game.words import capital, listed

ARMS = {
    "european": ({"pistol": 1, "blunderbuss": 3, "musket": 6}, {"pistol": 1, "blunderbuss": 1, "musket": 8}),
    "mameluco": ({"musket": 3, "bow": 1}, {"blunderbuss": 1, "musket": 2, "bow": 1}),
    "indio": ({"musket": 1, "bow": 1}, {"musket": 2, "bow": 3}),
}
COLUMNS = {"carts": 2, "mules": 3}, {"carts": 1, "mules": 3}, {"carts": 2, "mules": 1}, {"mules": 5}
"""Each is worth an odd number, so that the loads cannot be shared evenly."""
LARGEST_UNIT = 20
THROUGH = {"kind": "convoy", "side": TRAIN, "wins": True}


def convoy(site: Site, place: Place, odds: float) -> Data:
    return _forces(site, odds) | {"objectives": [THROUGH]}


def kill(site: Site, place: Place, odds: float) -> Data:
    site.words.note(captain=(captain := forces.captain_name(0)))
    return _forces(site, odds) | {
        "objectives": [THROUGH, {"kind": "kill", "side": AMBUSH, "figure": captain}]
    }


def hold(site: Site, place: Place, odds: float) -> Data:
    site.words.note(turns=(turns := 4))
    zone = {"kind": "hold", "name": capital(place.prize_name), "zone": {"outline": place.prize}}
    return {"turns": turns, **_forces(site, odds), "objectives": [zone]}


def get_away(site: Site, place: Place, odds: float) -> Data:
    sections, turns = _forces(site, odds), 7
    men = sum(unit["men"] for unit in sections["sides"][0]["units"]) // 4
    site.words.note(men=men, turns=turns)
    leave = {"kind": "get-away", "side": TRAIN, "men": men, "edge": "east"}
    return {"turns": turns, **sections, "objectives": [leave]}


def rout(site: Site, place: Place, odds: float) -> Data:
    site.words.note(turns=(turns := 8))
    return {"turns": turns, **_forces(site, odds), "objectives": [{"kind": "rout"}]}


def _forces(site: Site, odds: float) -> Data:
    """The sides and the column. The ambush gains a man at a time until it has its points."""
    random, words = site.random, site.words
    train = [
        _unit(site, "scouts", "indio", random.randint(10, 15)),
        _unit(site, "company", "european", random.randint(10, 14)),
    ]
    ambush = [_unit(site, "soldiers", "european", 6), _unit(site, "warriors", "indio", 8)]
    if random.random() < 0.4:
        ambush[0] = _unit(site, "woodsmen", "mameluco", 6)
    budget = odds * sum(map(_worth, train))
    while sum(map(_worth, ambush)) < budget:
        smallest = min(ambush, key=lambda unit: unit["men"] * random.uniform(0.8, 1.2))
        if smallest["men"] == LARGEST_UNIT:
            ambush.append(_unit(site, "hunters", "indio", 6))
        else:
            smallest["men"] += 1
    column, name = random.choice(COLUMNS), words.draw("trains")
    words.note(
        loads=listed(
            [f"{in_words(number)} {kind if number > 1 else kind[:-1]}" for kind, number in column.items()]
        ),
        cargo=words.draw("cargoes"),
        scouts=train[0]["name"],
        ambushers=listed([unit["name"] for unit in ambush]),
    )
    sides = [
        {"id": TRAIN, "name": name, "units": train},
        {"id": AMBUSH, "name": words.draw("ambushes"), "units": ambush},
    ]
    return {"sides": sides, "column": {"captains": 1, **column}}


def _unit(site: Site, key: str, troop: str, men: int) -> Data:
    arms = site.random.choice(ARMS[troop])
    return {"id": key, "name": site.words.draw(key), "troop": troop, "men": men, "weapons": arms}


def _worth(unit: Data) -> int:
    return sum(points(PRINTED, arm, unit["troop"]) for arm in forces.weapons(unit["weapons"], unit["men"]))


MISSIONS = (
    Mission("convoy", convoy, 1.05),
    Mission("kill", kill, 0.78),
    Mission("hold", hold),
    Mission("get-away", get_away, 0.6),
    Mission("rout", rout, 1.2),
)
