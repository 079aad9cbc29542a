"""Fields a campaign's gang in a gold scenario. Its traits become ranks and weapons of the scenario's own."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.rules.gangs import Condition, Gang, GangRules, Gunman, Opposition, TraitRules, Ware
from game.rules.objectives.kinds import GetAway
from game.rules.scenario.model import Scenario
from game.rules.scenario.variations import Data, with_options
from game.rules.state import State
from game.rules.values import data_tree
from game.rulesets.gold.rules.charts import PRINTED, GoldRulebook, Weapon
from game.rulesets.gold.rules.state import Gold
from game.rulesets.gold.scenario.options import LARGEST_BAND
from game.rulesets.gold.scenario.sections import MOST_WEAPONS
from game.words import lowered


class GoldGangs(GangRules):
    """Gold's way with a campaign's gang, whose enemy is the band."""

    leader = "El Jefe"
    most_weapons = MOST_WEAPONS

    def wares(self) -> Mapping[str, Ware]:
        return {key: Ware(each.title, _about(each), 1 + each.paired) for key, each in PRINTED.weapon.items()}

    def fielded(
        self,
        scenario: Scenario,
        data: Data,
        side: str,
        gang: Gang,
        traits: Mapping[str, TraitRules],
        opposition: Opposition,
    ) -> Data:
        team = next(team for team in data["sides"] if team["id"] == side)
        more = opposition.more_men + opposition.for_each_man * (len(gang.men) - len(team["figures"]))
        usual = int(scenario.chosen({}).get("band_size", 0))
        # However thin the band has been worn, somebody is left to fight.
        size = min(LARGEST_BAND, max(min(usual, 1), usual + more))
        ranks, weapons = dict(data.get("ranks", {})), dict(data.get("weapons", {}))
        figures = [_figure(scenario.rulebook, man, traits, ranks, weapons) for man in gang.men]
        data = data_tree.drop(data, ("kits",)) | {"ranks": ranks, "weapons": weapons}
        data["sides"] = [team | {"name": gang.name, "figures": figures}]
        unset = dict.fromkeys(
            key for key in scenario.chosen({}) if key.startswith(("team", "kit", "handicap"))
        )
        data = with_options(data, unset | {"band_size": size})
        for index, objective in enumerate(scenario.written_objectives):
            if isinstance(objective, GetAway):
                data = data_tree.put(data, ("objectives", index, "men"), min(objective.men, len(gang.men)))
        if not opposition.has_its_leader:
            # With no leader to take down, only the end of their rising lets the band be beaten.
            band = data_tree.drop(data["band"], ("jefe_at",)) | {"jefe": "none"}
            data = with_options(data | {"band": band}, {"rising": False})
        return data

    def conditions(self, state: State[Any], side: str) -> Sequence[Condition]:
        return [Condition(man.wounds, man.dynamite, man.mounted) for man in state.roster.having("side", side)]

    def loose_horses(self, state: State[Any]) -> int:
        return len(state.horses) if isinstance(state, Gold) else 0


def _about(weapon: Weapon) -> str:
    if not weapon.ranges:
        return f"He brawls with a D{weapon.brawl}, and makes no noise."
    return (
        f"It shoots up to {weapon.ranges[-1]:g} cm."
        + f" It fires both barrels within {weapon.both_barrels:g} cm." * bool(weapon.both_barrels)
        + " He can fire two at once." * weapon.paired
    )


def _figure(
    rulebook: GoldRulebook, man: Gunman, every: Mapping[str, TraitRules], ranks: Data, weapons: Data
) -> Data:
    """A man's entry in a scenario. What his traits give him is added to `ranks` and `weapons`."""
    traits, rank = {trait: every[trait] for trait in sorted(man.traits)}, man.rank
    if traits and (usual := rulebook.rank.get(man.rank)):
        rank = " ".join((man.rank, *traits))
        first, *others = traits.values()
        name = f"Veteran {lowered(usual.title)}" if others else f"{usual.title}, {lowered(first.name)}"
        ranks[rank] = row = {"like": man.rank, "name": name}
        numbers = vars(usual) | {"move": usual.move or rulebook.numbers.foot_move}
        for key, more in (pair for trait in traits.values() for pair in trait.adds.items()):
            row[key] = f"{float(row.get(key, numbers.get(key, 0))) + more:g}"
    arms = []
    for weapon in man.weapons:
        changes = {key: trait.weapons[weapon] for key, trait in traits.items() if weapon in trait.weapons}
        arms.append(" ".join((weapon, *changes)))
        if changes and weapon in rulebook.weapon:
            numbers = {key: value for each in changes.values() for key, value in each.items()}
            weapons[arms[-1]] = {"like": weapon, "name": rulebook.weapon[weapon].name} | numbers
    kept = {"dynamite": man.dynamite, "mounted": man.horse, "wounds": man.wounds}
    return {"name": man.name, "rank": rank, "weapons": arms} | kept
