"""What the game pack prints for gold: the set-up, the zones, the rosters and the tokens."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from game.presentation.print_content import (
    Boxes,
    Chart,
    PrintContent,
    StartingBase,
    TableZone,
    Template,
    Topic,
    models_chart,
)
from game.rules.scenario.options import OptionValue
from game.rulesets.gold.presentation.rules_sheet import rules_sheet, victory
from game.rulesets.gold.presentation.sheets import props
from game.rulesets.gold.rules.deployment import BY_THE_DIG, NEAR_THE_FORT, dig_zone, home_zone
from game.rulesets.gold.rules.dynamite import BLAST, DEVIATION_DICE, ON_TARGET
from game.rulesets.gold.rules.state import RANKS, Gold, Man
from game.rulesets.gold.rules.weapons import COLUMNS, spoken
from game.rulesets.gold.scenario.model import GoldScenario
from game.table.geometry import Disc
from game.table.regions import Region


def print_content(
    scenario: GoldScenario, options: Mapping[str, OptionValue], states: Sequence[Gold]
) -> PrintContent:
    state = states[0]
    stands = [StartingBase(prop.kind.capitalize(), Disc(prop.at, prop.radius)) for prop in props(state)]
    men = ((state.side(man.side).name, _model(man), man.radius) for man in state.figures)
    dice = ", ".join(f"D{sides}" for sides in COLUMNS)
    return PrintContent(
        set_up=list(_set_up(scenario, state)),
        victory=victory(state),
        zones=list(_zones(scenario, state)),
        stands=stands,
        figures=models_chart([*men, *(("Others", stand.name, stand.base.radius) for stand in stands)]),
        dice=f"Two each of {dice}, some more D6, and a tape in centimetres.",
        rosters=[_roster(state, side.id) for side in state.sides],
        rules=list(rules_sheet(state, late_jefe=bool(scenario.band and scenario.band.jefe == "late"))),
        tokens=[("First", 1), ("Jam", 10), ("Wound", 11), ("Acted", len(state.band))],
        templates=[_blast()] * any(man.dynamite for man in state.figures),
    )


def _model(man: Man) -> str:
    role = "El Jefe" if man.role == "jefe" else man.role.capitalize()
    return f"{role}{', mounted' * man.mounted}: {_arms(man)}{', dynamite' * bool(man.dynamite)}"


def _arms(man: Man) -> str:
    counts = Counter(map(spoken, man.weapons or ("none",)))
    return ", ".join(f"{count} {weapon}s" if count > 1 else weapon for weapon, count in counts.items())


def _roster(state: Gold, side: str) -> Topic:
    rows = []
    for man in (man for man in state.figures if man.side == side):
        rank, top = man.rank.capitalize() + ", mounted" * man.mounted, RANKS[man.rank].top_faces
        faces = f"Top {top} faces" if top > 1 else "Top face"
        rows.append((man.name, rank, faces, _arms(man), Boxes(man.lives), Boxes(man.dynamite)))
    head = "Name", "Rank", "Wounds on", "Weapons", "Wounds taken", "Dynamite"
    return Topic(state.side(side).name, [Chart(head, rows)])


def _set_up(scenario: GoldScenario, state: Gold) -> Iterator[str]:
    yield "Lay the terrain out from the plan, with any cart and loose horses."
    if band := scenario.band:
        drawn, zones = len(state.terms.approaches), len(band.start)
        where = f"{drawn} of its {zones} approaches, drawn by lot" if drawn < zones else "its zones"
        late = " El Jefe stays off the table for now." * (band.jefe == "late")
        yield f"[house] Share the band out evenly over {where}.{late}"
        if band.peasants and (state.terms.dig or state.cart):
            yield f"Stand the peasants round the {'dig' if state.terms.dig else 'cart'}."
    first = "Draw lots for the first player, and take turns to place" if len(state.order) > 1 else "Place"
    yield f"[house] {first} one figure at a time, in the team's zone, facing the nearest threat."
    if state.terms.dig:
        yield f"Each team must put a man by the dig ([reading] within {BY_THE_DIG:g} cm, at set-up only)."
    if state.band:
        peasants = " [reading] Peasants go first." * any(man.role == "peasant" for man in state.band)
        yield f"The game master activates D10 of the band ([reading] who may act again in round 1).{peasants}"


def _zones(scenario: GoldScenario, state: Gold) -> Iterator[TableZone]:
    terms = state.terms
    own = {team: outline for team, outline in terms.zones if team in state.order}
    for team, outline in own.items():
        yield TableZone(f"{state.side(team).name} deploy here.", Region.inside(outline))
    if others := [team for team in state.order if team not in own]:
        near = ["the fort"] if terms.fort else ["the cart"] * len(state.carts)
        who = "The other teams" if own else "Teams"
        if terms.dig:
            near.append("the dig")
        about = f"{who} deploy within {NEAR_THE_FORT:g} cm of {' or '.join(near)}."
        yield TableZone(about, home_zone(terms, others[0], state.carts))
    if terms.dig:
        yield TableZone("Each team puts at least one man here, by the dig.", dig_zone(terms.dig))
    starts = [Region.inside(start.outline) for start in scenario.band.start] if scenario.band else []
    if len(terms.approaches) < len(starts):
        yield from (TableZone(f"The band's approach {n}.", start) for n, start in enumerate(starts, 1))
    elif starts:
        yield TableZone("The band starts here.", Region.union(starts))


def _blast() -> Template:
    hits = int(ON_TARGET.chance(True) * 6)
    about = (
        f"[house] With no deviation die, roll a D6: it is on target on {hits} or less; otherwise point 12 "
        f"north, and move the centre {DEVIATION_DICE}D6 cm towards the number that a D12 shows. Any base "
        "under the template is caught."
    )
    return Template("Dynamite", about, BLAST)
