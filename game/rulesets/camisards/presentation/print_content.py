"""What the game pack prints for the Camisards war. An example set-up supplies forces, scenery and zones."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from game.presentation.house_rule_text import house_rules_topic, titled_row
from game.presentation.markers import markers
from game.presentation.objective_marks import objective_zones
from game.presentation.print_content import (
    Boxes,
    Chart,
    HandOut,
    PrintContent,
    StartingBase,
    TableZone,
    Topic,
    models_chart,
)
from game.rules.dice import Dice
from game.rules.objectives.kinds import Arson
from game.rules.scenario.options import OptionValue
from game.rulesets.camisards.presentation.clause_text import objectives, set_up, special, where
from game.rulesets.camisards.presentation.rules_sheet import rules_sheet, shooting
from game.rulesets.camisards.presentation.sheets import props
from game.rulesets.camisards.rules.army_lists import on_offer
from game.rulesets.camisards.rules.charts import PACE, RARE, WARD
from game.rulesets.camisards.rules.clause_kinds import ANYWHERE, Reserves, Sentinels, Zone
from game.rulesets.camisards.rules.rout import losses_to_bear
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.set_up.zones import ground_of
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.scenario.model import CamisardsScenario
from game.table.geometry import Disc
from game.table.regions import Region


def print_content(
    scenario: CamisardsScenario, options: Mapping[str, OptionValue], states: Sequence[Camisards]
) -> PrintContent:
    start, state = scenario.start(options, Dice(0)), states[-1]
    steps, aims, rules = list(set_up(start)), list(objectives(start)), list(special(start))
    stands = [StartingBase(prop.name, Disc(prop.at, prop.radius)) for prop in props(state)]
    by_side = sorted(state.figures, key=lambda man: man.side)
    men = [(state.side(man.side).name, _model(state, man), man.radius) for man in by_side]
    others = [("Others", prop.kind.capitalize(), prop.radius) for prop in props(state)]
    find, pace = state.terms.find, f"[reading] A pace is {PACE:g} cm."
    chosen = "forces" if scenario.terrain else "scenery and forces"
    return PrintContent(
        set_up=steps,
        victory=aims,
        special=rules,
        zones=[*_zones(states), *objective_zones(state)],
        stands=stands,
        figures=models_chart(men + others),
        dice=f"Four D6, and a ruler in paces (ps), which is among the cut-outs. {pace}",
        hand_outs=[
            HandOut(side.id, list(_roster(state, side.id)), _charts(state, side.id)) for side in state.sides
        ],
        rules=[
            Topic("Setting up", [" ".join(f"({number}) {step}" for number, step in enumerate(steps, 1))]),
            *rules_in_play(state),
        ],
        tokens=[
            ("Empty", 22),
            ("Demoralised", 11),
            ("Wound", 6),
            ("Ran", 5),
            ("Sentinel", 6 * bool(find(Sentinels))),
            ("Fire", 5 * bool(state.goal.find(Arson))),
        ],
        caveat=f"The players choose their own {chosen}: those shown are suggestions, and so are any edges, "
        "rolled numbers and starting places.",
    )


def _arms(state: Camisards, arms: Sequence[str], traits: Sequence[str] = ()) -> str:
    return ", ".join((*(state.rulebook.weapon[arm].name for arm in arms), *traits))


def _model(state: Camisards, man: Man) -> str:
    kind = man.name if man.rank == WARD else state.rulebook.rank[man.profile].title
    return f"{kind}{', mounted' * man.mounted}: {_arms(state, man.arms) or 'unarmed'}"


def _roster(state: Camisards, side: str) -> Iterator[str | Chart]:
    men = [man for man in state.figures if man.side == side]
    paid = [man for man in men if not man.free]
    yield (
        f"[house] A suggested force, of {sum(man.points for man in paid)} points out of "
        f"{state.points_for(side)}. It takes rout tests once {losses_to_bear(state, side)} are dead or gone."
    )
    rows = []
    for man in men:
        rank, arms = man.rank.capitalize() + ", free" * man.free, _arms(state, man.arms, man.traits)
        marker = markers(state.figures)[man.id]
        rows.append((marker, man.name, rank, man.aim, man.fight, man.nerve, arms, Boxes(man.lives)))
    yield Chart(("No.", "Name", "Rank", "Aim", "Fight", "Nerve", "Arms, traits", "Wounds"), rows)
    yield (
        "[house] Or muster your own: exactly one leader; he and the heroes at most a quarter of the "
        f"figures, and each {RARE} type at most a fifth."
    )
    offered = []
    for kind in (state.rulebook.rank[key] for key in on_offer(state.rulebook, state.group(side).lists)):
        rank, arms = kind.role.capitalize(), _arms(state, kind.arms, kind.traits)
        offered.append(
            (titled_row(state.rulebook, kind), rank, kind.aim, kind.fight, kind.nerve, arms, kind.points)
        )
    yield Chart(("Type", "Rank", "Aim", "Fight", "Nerve", "Arms, traits", "Points"), offered)


def _charts(state: Camisards, side: str) -> list[Topic]:
    """The guns of a side's men, and of any whom it might muster."""
    offered = (state.rulebook.rank[key] for key in on_offer(state.rulebook, state.group(side).lists))
    arms = {arm for kind in offered for arm in kind.arms}
    arms |= {arm for man in state.roster.having("side", side) for arm in man.arms}
    return [shooting(state.rulebook.only(arms, ()))._replace(title="Shooting [house]")]


def _zones(states: Sequence[Camisards]) -> Iterator[TableZone]:
    """Each deployment zone as it stood when the example came to it, as it may depend on earlier steps."""
    found: dict[tuple[str, Zone], TableZone] = {}
    for state in states:
        now = state.decision
        if isinstance(now, Deploying) and now.zone != ANYWHERE and (now.seat, now.zone) not in found:
            what = now.only if now.of_props else "sentinels" if now.role == "sentinel" else "figures"
            about = f"{state.side(now.seat).name} place {what} {where(now.zone, now.slack)}."
            found[now.seat, now.zone] = TableZone(
                about, _outline(state, now.seat, now.zone, now.slack), [now.seat]
            )
    yield from found.values()
    last = states[-1]
    for side in last.sides:
        if (reserves := last.terms.find(Reserves, side.id)) and not reserves.zone.from_enemies:
            about = f"The reserves of {side.spoken} come on here."
            yield TableZone(about, _outline(last, side.id, reserves.zone), [side.id])


def _outline(state: Camisards, side: str, zone: Zone, slack: int = 0) -> Region:
    """A zone's ground without holes for houses and enemies, which would clutter the table plan."""
    plain = replace(zone, indoors=zone.indoors or None)
    return ground_of(state, side, plain, state.numbers.radius() if zone.from_enemies else 0, slack)


def rules_in_play(state: Camisards) -> Iterator[Topic]:
    """The rules of a game that has begun: its house rules, its special rules, its objectives and the core."""
    yield from house_rules_topic(state.rulebook)
    if rules := list(special(state)):
        yield Topic("Special rules", rules)
    yield Topic("Objectives", list(objectives(state)))
    yield from rules_sheet(state)
