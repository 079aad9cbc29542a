"""Finds campaign files, and turns one into a road or into every problem that it has."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.campaign.model import DRAW, EXTRAS, FORMAT, CampaignSpec, Place
from game.campaign.road import Road
from game.campaign.state import CampaignState
from game.data import ASSETS
from game.errors import BadInput, unknown
from game.rules.gangs import Gang
from game.rules.scenario.variations import Data, with_options
from game.rules.values.fields import AS_TYPED, KeyPath, Problem
from game.rules.values.spelling import folded, spelt
from game.storage import catalogue, scenario_file, scenario_schema, scenario_writer
from game.storage.files import home
from game.storage.key_spelling import Respelling

USUAL = "road-north"


def paths() -> dict[str, Path]:
    """Each campaign's file, by id, with the usual one first."""
    shipped = sorted((ASSETS / "campaigns").glob("*.yaml"), key=lambda path: (path.stem != USUAL, path.stem))
    own = (path for path in (home() / "campaigns").glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    return {path.stem: path for path in shipped} | {f"user:{path.stem}": path for path in sorted(own)}


def find(name: str) -> Path:
    if name in (known := paths()):
        return known[name]
    if Path(name).suffix or Path(name).name != name or os.path.lexists(name):
        return Path(name)
    raise BadInput(unknown("campaign", name, known))


def is_a_campaign(path: Path) -> bool:
    """Whether a file is written as a campaign, be it a good one or not."""
    try:
        data = scenario_file.parse(path).data if path.is_file() else None
    except BadInput:
        return False
    return isinstance(data, dict) and "campaign" in (folded(str(key)) for key in data)


def load(path: Path) -> Road:
    """Loads a campaign with its scenarios, or raises BadInput with a line for each problem."""
    parsed = scenario_file.parse(path)
    if not isinstance(parsed.data, dict) or not is_a_campaign(path):
        raise BadInput(f"{path} is not a campaign; one starts with 'format: {FORMAT}' and 'campaign: TITLE'")
    respelling = Respelling(parsed.data, scenario_schema.of_model(CampaignSpec))
    road, found = _validated(respelling.data, path.parent)
    problems = respelling.problems or [(respelling.as_written(where), why) for where, why in found]
    if road is None or problems or parsed.errors:
        raise scenario_file.refusal(path, parsed, problems)
    return road


def _validated(data: Data, folder: Path) -> tuple[Road | None, list[Problem]]:
    try:
        spec = CampaignSpec.model_validate(data, context=AS_TYPED)
    except ValidationError as error:
        return None, scenario_file.faults_in(error, data)
    if spec.format != FORMAT:
        return None, [(("format",), f"this version of Bandolero reads format {FORMAT}, not {spec.format}")]
    data = _with_ids_respelt(data, spec)
    spec = CampaignSpec.model_validate(data, context=AS_TYPED)
    problems, scenarios = list(_in_the_road(spec)), {}
    for index, place in enumerate(spec.places):
        try:
            scenarios[place.id] = _scenario_data(place.scenario, folder)
        except BadInput as error:
            problems.append((("places", index, "scenario"), str(error).splitlines()[0]))
    if problems:
        return None, problems
    road = Road(data, scenarios)
    if problems := list(_in_the_fights(road)):
        return road, problems
    road = Road(_with_arms_respelt(data, road), scenarios)
    return road, list(_in_the_gangs(road))


def _with_ids_respelt(data: Data, spec: CampaignSpec) -> Data:
    """The data with each id of a place or a side spelt as it is where it is declared."""
    sides = [*(side.id for side in spec.sides), DRAW]

    def places(ids: Any) -> list[str]:
        return [spelt(str(each), spec.place) for each in ids]

    def place(entry: Data) -> Data:
        outcomes = {
            spelt(k, sides): v | {"next": places(v.get("next", ()))} for k, v in entry["outcomes"].items()
        }
        return entry | {
            "outcomes": outcomes,
            "sides": {spelt(k, sides): v for k, v in entry.get("sides", {}).items()},
        }

    return data | {"start": places(data["start"]), "places": list(map(place, data["places"]))}


def _with_arms_respelt(data: Data, road: Road) -> Data:
    """The data with each weapon, rank and rank's number spelt as the first scenario's rulebook has it."""
    book = road.unchecked_scenario(CampaignState(()), road.spec.places[0]).rulebook
    known = [*book.weapon, *book.rank, *EXTRAS, *vars(next(iter(book.rank.values())))]

    def respelt(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            names = known if key in ("prices", "adds", "weapons") else ()
            return {spelt(str(each), names): respelt(part, each) for each, part in value.items()}
        if isinstance(value, list):
            return [respelt(part, key) for part in value]
        return spelt(value, known) if key in ("weapons", "rank") and isinstance(value, str) else value

    return {key: respelt(value, key) for key, value in data.items()}


def _scenario_data(name: str, folder: Path) -> Data:
    """The data of a scenario, named as on the command line or by its path from the campaign's folder."""
    path = catalogue.find(name)
    path = path if name in catalogue.paths() else folder / path
    return scenario_file.respelt(scenario_writer.read(path), scenario_file.load(path).rules)


def _in_the_road(spec: CampaignSpec) -> Iterator[Problem]:
    sides = [side.id for side in spec.sides]
    if sides[0] == sides[1] or DRAW in sides:
        yield ("sides",), f"give the two sides ids that differ, and that are not {DRAW!r}"
    ways: list[tuple[KeyPath, tuple[str, ...]]] = [(("start",), spec.start)]
    for index, place in enumerate(spec.places):
        where = "places", index
        if place.id in (each.id for each in spec.places[:index]):
            yield (*where, "id"), f"the id {place.id!r} is taken; give this place another"
        if not spec.map.holds(place.at):
            yield (*where, "at"), "this place lies off the map"
        for key, known in ("outcomes", [*sides, DRAW]), ("sides", sides):
            strays = (side for side in getattr(place, key) if side not in known)
            yield from (((*where, key, side), unknown("side", side, known)) for side in strays)
        for side in (side for side in sides if side not in place.outcomes):
            yield (*where, "outcomes"), f"{side!r} is missing; say what follows if that side wins"
        ways += (((*where, "outcomes", side, "next"), each.next) for side, each in place.outcomes.items())
    for key_path, places in ways:
        yield from (
            (key_path, unknown("place", each, spec.place)) for each in places if each not in spec.place
        )
    named = {place for _, places in ways for place in places}
    for index in (index for index, place in enumerate(spec.places) if place.id not in named):
        yield ("places", index), "no road leads here; name this place in 'start' or in a 'next'"


def _in_the_fights(road: Road) -> Iterator[Problem]:
    for index, place in enumerate(road.spec.places):
        scenario, problems = scenario_file.validate(with_options(road.scenarios[place.id], place.options))
        if scenario is None:
            yield ("places", index, "options"), problems[0][1]
            continue
        there = [side.id for side in scenario.sides_in_play({})]
        for seat in (seat for side in road.spec.sides if (seat := place.seat(side.id)) not in there):
            hint = "say which side is which, as 'sides: {SIDE: SIDE-IN-THE-SCENARIO}'"
            yield ("places", index, "sides"), f"{unknown('side in this scenario', seat, there)}; {hint}"
        is_against_a_band = not scenario.sides_in_play({})[-1].is_player_side
        if road.spec.gangs and not (is_against_a_band and place.seat(road.spec.sides[1].id) == there[-1]):
            yield ("places", index), "a gang fights gold's band, which must be the second side here"


def _in_the_gangs(road: Road) -> Iterator[Problem]:
    """Fields every man, and then the largest gang, so that no fight can be found unplayable on the road."""
    spec, first = road.spec, road.spec.places[0]
    if not spec.gangs:
        yield from (
            ((key,), "this needs 'gangs'") for key in ("hirelings", "prices", "traits") if getattr(spec, key)
        )
        return
    for_sale = [*road.gang_rules.wares(), *EXTRAS]
    yield from (
        (("prices", item), unknown("thing to buy", item, for_sale))
        for item in spec.prices
        if item not in for_sale
    )
    leader = spec.gangs[0].figures[0].gunman()
    groups: list[tuple[KeyPath, Any]] = [(("hirelings", n), [each]) for n, each in enumerate(spec.hirelings)]
    groups += ((("gangs", n), gang.figures) for n, gang in enumerate(spec.gangs))
    groups += (
        (("places", n), [each.joins])
        for n, p in enumerate(spec.places)
        for each in p.outcomes.values()
        if each.joins
    )
    trials = [(where, first, tuple(man.gunman() for man in men)) for where, men in groups]
    for key, trait in spec.traits.items():
        trials.append(
            (("traits", key), first, (replace(leader, weapons=(*trait.weapons,)[:4], traits=(key,)),))
        )
    # Each place is tried with a full gang, and with one man of every kind.
    kinds = {
        (man.rank, weapon): replace(man, weapons=(weapon,))
        for _, _, men in trials
        for man in men
        for weapon in man.weapons
    }
    for index, place in enumerate(spec.places):
        men = [*kinds.values()] or [leader]
        trials += (
            (("places", index), place, tuple(men[n : n + spec.most_men]))
            for n in range(0, len(men), spec.most_men)
        )
    yield from (
        (where, why) for where, place, men in trials if (why := _why_not(road, place, Gang("The gang", men)))
    )


def _why_not(road: Road, place: Place, gang: Gang) -> str:
    _, problems = scenario_file.validate(road.data_of(CampaignState((), gang=gang), place))
    return problems[0][1] if problems else ""
