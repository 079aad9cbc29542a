"""What the balancer may vary in a jungle scenario: the units' men, the veterans and the column."""

from collections import Counter
from collections.abc import Iterator

from game.rules.scenario.options import handicap_key
from game.rules.scenario.variations import Change, Control, Data, Series, Variations, with_options
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN
from game.rulesets.jungle.scenario.model import JungleScenario
from game.rulesets.jungle.scenario.sections import MOST_MEN, CountSpec
from game.words import counted, in_a_sentence, listed

OTHER = {TRAIN: AMBUSH, AMBUSH: TRAIN}
MEN_IN_A_STEP = (1, 2, 3, 4, 6, 8, 11, 15)
"""The numbers of men that are tried, more or fewer."""


class JungleVariations(Variations[JungleScenario]):
    """The experiments and changes of a jungle scenario."""

    usual_goal = "the usual run for the far end"

    def other_forces(self) -> Control | None:
        one, other = self.data["sides"]
        data = self.data | {"sides": [one | {"units": other["units"]}, other | {"units": one["units"]}]}
        options = {handicap_key(side): self.options[handicap_key(OTHER[side])].value for side in OTHER}
        veterans = str(self.options["veterans"].value)
        return Control([with_options(data, options | {"veterans": OTHER.get(veterans, veterans)})])

    def other_ground(self) -> Control | None:
        """The same track through plain brush, as a train and an ambush cannot change places."""
        width, depth = self.scenario.table.width, self.scenario.table.depth
        brush = {"kind": "brush", "outline": [[0, 0], [width, 0], [width, depth], [0, depth]]}
        pieces = zip(self.data["terrain"], self.scenario.terrain, strict=True)
        roads = [written for written, piece in pieces if piece.kind == "road"]
        return Control([self.data | {"terrain": [brush, *roads]}], "the same track through plain brush")

    def stronger(self, side: str) -> Iterator[Series]:
        yield self._men(side, 1)
        if self.options["veterans"].value == "none":
            units = [unit for force in self.scenario.sides if force.id == side for unit in force.units]
            names = {units[0].id: in_a_sentence(units[0].name), side: f"all of {self.sides[side].spoken}"}
            yield [
                Change(
                    "figures",
                    f"Make {name} veterans.",
                    with_options(self.data, {"veterans": key}),
                    size,
                    (side,),
                )
                for size, (key, name) in enumerate(names.items(), 2)
            ]

    def weaker(self, side: str) -> Iterator[Series]:
        yield self._men(side, -1)
        if (veterans := self.options["veterans"].value) in (side, "all"):
            data = with_options(self.data, {"veterans": OTHER[side] if veterans == "all" else None})
            yield [Change("figures", f"Let {self.sides[side].spoken} have no veterans.", data, 3, (side,))]

    def _men(self, side: str, direction: int) -> Series:
        """Adds or takes one man after another, from unit to unit, within any range that the file gives."""
        index, force = next((n, force) for n, force in enumerate(self.scenario.sides) if force.id == side)
        now = [int(self.options[u.id].value) if u.id in self.options else u.men.usual for u in force.units]
        series, added = [], Counter[int]()
        while added.total() < MEN_IN_A_STEP[-1]:
            wanted = {place: men + direction * (added[place] + 1) for place, men in enumerate(now) if men}
            free = [place for place, men in wanted.items() if men in _allowed(force.units[place].men)]
            if not free:
                break
            added[min(free, key=lambda place: (added[place], -now[place]))] += 1
            if added.total() in MEN_IN_A_STEP:
                data, told = self.data, []
                for place, count in sorted(added.items()):
                    unit, men = force.units[place], now[place] + direction * count
                    data = self._with_men(data, ("sides", index, "units", place), unit.id, men)
                    told.append(
                        f"{counted(count, 'man', 'men')} {'to' if direction > 0 else 'from'} {unit.name}"
                    )
                words = f"{'Add' if direction > 0 else 'Take'} {listed(told)}."
                series.append(Change("figures", words, data, added.total() / 2, (side,)))
        return series

    def _with_men(self, data: Data, unit: KeyPath, unit_id: str, men: int) -> Data:
        where = (*unit, "men", "usual") if unit_id in self.options else (*unit, "men")
        return with_options(data_tree.put(data, where, men), {unit_id: None})


def _allowed(men: CountSpec) -> range:
    return range(max(1, men.values.start), men.values.stop) if len(men.values) > 1 else range(1, MOST_MEN + 1)
