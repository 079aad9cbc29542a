"""The sections that the Camisards add to a scenario file. The editor shows a docstring as its help."""

from typing import Annotated, Any

from pydantic import Field

from game.rules.scenario.house_rules import RowSpec, changes_to
from game.rules.values.fields import Name, Section, one_of
from game.rulesets.camisards.rules.army_lists import LISTS
from game.rulesets.camisards.rules.charts import CamisardsNumbers, Profile, RankId, Weapon, WeaponId
from game.table.edges import EDGES

Id = Annotated[str, Field(pattern=r"^[\w-]+$", max_length=40)]
Limit = Annotated[int, Field(ge=200, le=1000, multiple_of=50)]


@changes_to(Weapon)
class WeaponSpec(RowSpec):
    like: WeaponId | None = None

    def usual_like(self) -> str:
        return "musket" if self.changes(is_new=True).get("ranges") else "sword"


@changes_to(Profile)
class RankSpec(RowSpec):
    like: RankId | None = None

    def changes(self, is_new: bool) -> dict[str, Any]:
        changes = super().changes(is_new)
        # The ready-made force has one of a new rank, so that bots field him.
        return {"ready_made": (1, 1, 1, 1)} | changes if is_new else changes

    def usual_like(self) -> str:
        return "camisards/camisard"


@changes_to(CamisardsNumbers)
class HouseRules(Section):
    pass


class Party(Section):
    id: Id
    name: Name
    lists: Annotated[
        tuple[Annotated[str, one_of("army list", LISTS)], ...], Field(min_length=1, max_length=2)
    ]
    """The army lists that the side may draw on. The ready-made force is from the first."""
    edge: Annotated[str, one_of("edge", EDGES)] | None = None


class PointsRange(Section):
    usual: Limit = 300
    least: Limit = 200
    most: Limit = 1000
