"""What the game pack prints for gold: the set-up, the zones, the rosters and the tokens."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from game.presentation.markers import markers
from game.presentation.objective_marks import objective_zones
from game.presentation.print_content import (
    Boxes,
    Chart,
    HandOut,
    PrintContent,
    StartingBase,
    TableZone,
    Template,
    models_chart,
)
from game.rules.scenario.options import OptionValue
from game.rulesets.gold.presentation.rules_sheet import rules_sheet, victory, weapon_charts
from game.rulesets.gold.presentation.sheets import props
from game.rulesets.gold.rules.brawl import UNARMED, weapon_name
from game.rulesets.gold.rules.charts import GoldNumbers
from game.rulesets.gold.rules.deployment import dig_zone, home_zone
from game.rulesets.gold.rules.state import BAND, JEFE, PEASANT, Gold, Man
from game.rulesets.gold.scenario.model import GoldScenario
from game.rulesets.gold.suggestions.points import points
from game.table.geometry import Disc
from game.table.regions import Region
from game.words import counted, listed


def print_content(
    scenario: GoldScenario, options: Mapping[str, OptionValue], states: Sequence[Gold]
) -> PrintContent:
    state = states[0]
    stands = [StartingBase(prop.kind.capitalize(), Disc(prop.at, prop.radius)) for prop in props(state)]
    others = [("Others", stand.name, stand.base.radius) for stand in stands]
    stands += (StartingBase(man.name, man.base) for man in state.band if _has_a_post(scenario, man))
    men = ((state.side(man.side).name, _model(state, man), man.radius) for man in state.figures)
    every = {*state.numbers.columns, *(weapon.brawl for weapon in state.rulebook.weapons)}
    dice = ", ".join(f"D{sides}" for sides in sorted(every))
    return PrintContent(
        set_up=list(_set_up(scenario, state)),
        victory=victory(state),
        zones=[*_zones(scenario, state), *objective_zones(state)],
        stands=stands,
        figures=models_chart([*men, *others]),
        dice=f"Two each of {dice}, some more D6, and a tape in centimetres.",
        hand_outs=[_hand_out(state, side.id) for side in state.sides],
        rules=list(rules_sheet(state)),
        tokens=[("First", 1), ("Jam", 10), ("Wound", 11), ("Acted", len(state.band))],
        templates=[_blast(state.numbers)] * any(man.dynamite for man in state.figures),
    )


def _has_a_post(scenario: GoldScenario, man: Man) -> bool:
    return bool(man.post or (man.rank == JEFE and scenario.band and scenario.band.jefe_at))


def _model(state: Gold, man: Man) -> str:
    role = state.rulebook.rank[man.rank].title
    return f"{role}{', mounted' * man.mounted}: {_arms(state, man)}{', dynamite' * bool(man.dynamite)}"


def _arms(state: Gold, man: Man) -> str:
    counts = Counter(weapon_name(state.rulebook, weapon) for weapon in man.weapons or (UNARMED,))
    return ", ".join(f"{count} {weapon}s" if count > 1 else weapon for weapon, count in counts.items())


def _hand_out(state: Gold, side: str) -> HandOut:
    rows, total, men = [], 0, state.roster.having("side", side)
    for man in men:
        row = state.rulebook.rank[man.rank]
        rank, top, worth = row.title + ", mounted" * man.mounted, row.top_faces, points(state.rulebook, man)
        total += worth
        faces = f"Top {top} faces" if top > 1 else "Top face"
        marker, boxes = markers(state.figures)[man.id], (Boxes(man.lives), Boxes(man.dynamite))
        rows.append((marker, man.name, rank, faces, _arms(state, man), *boxes, worth))
    head = "No.", "Name", "Rank", "Wounds on", "Weapons", "Wounds taken", "Dynamite", "Points"
    return HandOut(
        side, [Chart(head, rows), f"[house] {total} points in all."], list(weapon_charts(state, men))
    )


def _set_up(scenario: GoldScenario, state: Gold) -> Iterator[str]:
    things = ["the cart"] * len(state.carts) + ["the loose horses"] * bool(state.horses)
    yield f"Lay the terrain out from the plan{f', with {listed(things)}' if things else ''}."
    if (band := scenario.band) and state.terms.approaches:
        drawn, zones = len(state.terms.approaches), len(band.start)
        where = f"{drawn} of its {zones} approaches, drawn by lot" if drawn < zones else "its zones"
        late = " El Jefe stays off the table for now." * (band.jefe == "late")
        if later := sum(len(event.men) for event in state.terms.events):
            late += (
                f" So do the last {counted(later, 'bandolero')}."
                if late
                else f" Keep {later} for the events."
            )
        yield f"[house] Share the band out evenly over {where}.{late}"
        if band.peasants and (scenario.dig or state.cart):
            yield f"Stand the peasants round the {'dig' if scenario.dig else 'cart'}."
        if band.sentries:
            facings = (f"Sentry {number} {each.facing}" for number, each in enumerate(band.sentries, 1))
            yield f"Stand the sentries where the plan has them, and face {listed(list(facings))}."
    first = "Draw lots for the first player, and take turns to place" if len(state.order) > 1 else "Place"
    yield f"[house] {first} one figure at a time, in the team's zone, facing the nearest threat."
    if state.terms.dig:
        yield (
            f"Each team must put a man by the dig ([reading] within {state.numbers.by_the_dig:g} "
            "cm, at set-up only)."
        )
    if state.band and state.alarm is not None:
        peasants = " [reading] Peasants go first." * any(man.rank == PEASANT for man in state.band)
        yield (
            f"The game master activates D{state.numbers.opening_die} of the band ([reading] who may act "
            f"again in round 1).{peasants}"
        )


def _zones(scenario: GoldScenario, state: Gold) -> Iterator[TableZone]:
    terms = state.terms
    own = {team: outline for team, outline in terms.zones if team in state.order}
    for team, outline in own.items():
        yield TableZone(f"{state.side(team).name} deploy here.", Region.inside(outline), [team])
    if others := [team for team in state.order if team not in own]:
        near = ["the fort"] if terms.fort else ["the cart"] * len(state.carts)
        who = "The other teams" if own else "Teams"
        if terms.dig:
            near.append("the dig")
        about = f"{who} deploy within {state.numbers.near_the_fort:g} cm of {' or '.join(near)}."
        yield TableZone(about, home_zone(state.numbers, terms, others[0], state.carts), others)
    if terms.dig:
        yield TableZone(
            "Each team puts at least one man here, by the dig.",
            dig_zone(state.numbers, terms.dig),
            state.order,
        )
    starts = (
        [Region.inside(start.outline) for start in scenario.band.start]
        if scenario.band and terms.approaches
        else []
    )
    if len(terms.approaches) < len(starts):
        yield from (
            TableZone(f"The band's approach {n}.", start, [BAND]) for n, start in enumerate(starts, 1)
        )
    elif starts:
        yield TableZone("The band starts here.", Region.union(starts), [BAND])
    for number, event in enumerate(terms.events, 1):
        if event.zone:
            yield TableZone(f"The men of event {number} come on here.", Region.inside(event.zone), [BAND])


def _blast(numbers: GoldNumbers) -> Template:
    hits, sides = (6 // numbers.on_target, 6) if 6 % numbers.on_target == 0 else (20 // numbers.on_target, 20)
    about = (
        f"[house] With no deviation die, roll a D{sides}: it is on target on {hits} "
        "or less; otherwise point 12 "
        f"north, and move the centre {numbers.deviation_dice}D6 cm towards the number "
        "that a D12 shows. Any base "
        "under the template is caught."
    )
    return Template("Dynamite", about, numbers.blast)
