"""What the balancer may vary in a Camisards scenario: the points, the zones and who starts."""

from collections.abc import Iterator

from game.rules.scenario.options import handicap_key
from game.rules.scenario.variations import Change, Control, Data, Series, Variations, with_options
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.set_up.step_kinds import DeployMen, FirstGo, PickEdge, PlaceScenery
from game.rulesets.camisards.scenario.model import CamisardsScenario
from game.table.geometry import Path

POINTS_OF_A_WEAPON = 15
"""The points that count as large a change as one weapon does in gold."""
DEPTHS = (2, 4, 6, 9, 12)
"""The paces by which a zone is made deeper or shallower."""


class CamisardsVariations(Variations[CamisardsScenario]):
    """The experiments and changes of a Camisards scenario."""

    def other_forces(self) -> Control | None:
        handicaps = {handicap_key(a): self.options[handicap_key(b)].value for a, b in self._others.items()}
        if len({party.lists[0] for party in self.scenario.sides}) == len(set(handicaps.values())) == 1:
            return None
        return Control([with_options(self._swapped(self.data, "lists"), handicaps)])

    def other_ground(self) -> Control | None:
        """Each side takes the other's edge, scenery and zones. A ward and sentinels stay where they are."""
        data = self._swapped(self.data, "edge")
        for index, step in enumerate(self.scenario.set_up):
            stays = isinstance(step, DeployMen) and (step.role or step.only == "ward")
            if (
                isinstance(step, DeployMen | PlaceScenery | PickEdge)
                and step.side in self._others
                and not stays
            ):
                data = data_tree.put(data, ("set_up", index, "side"), self._others[step.side])
        return None if data == self.data else Control([data])

    def other_first_turn(self) -> Control | None:
        starters = self._starters()
        return Control([self._started_by(self._others[starters[-1][1]])]) if starters else None

    def stronger(self, side: str) -> Iterator[Series]:
        yield self._points(side, 1)
        yield from self._depths(side)
        if (starters := self._starters()) and starters[-1][1] != side:
            index, steps = starters[-1][0], list(self.data["set_up"])
            steps[index : index + 1] = {"kind": "roll-off"}, steps[index] | {"side": "winner"}
            yield [
                Change("going-first", "Roll off for the first turn.", self.data | {"set_up": steps}, 0.5),
                Change(
                    "going-first",
                    f"Give {self.sides[side].spoken} the first turn.",
                    self._started_by(side),
                    1,
                ),
            ]

    def weaker(self, side: str) -> Iterator[Series]:
        yield self._points(side, -1)
        yield from self._depths(side)

    def zones(self, side: str) -> Iterator[tuple[KeyPath, Path]]:
        for where, step in self._deployments(side):
            if step.zone.outline:
                yield (*where, "outline"), step.zone.outline

    @property
    def _others(self) -> dict[str, str]:
        one, other = self.sides
        return {one: other, other: one}

    def _swapped(self, data: Data, key: str) -> Data:
        parties = [data_tree.drop(party, (key,)) for party in data["sides"]]
        given = [{key: party[key]} if key in party else {} for party in reversed(data["sides"])]
        return data | {"sides": [party | value for party, value in zip(parties, given, strict=True)]}

    def _starters(self) -> list[tuple[int, str]]:
        """The index and side of each step in force that gives the first turn to a side by name."""
        chosen = self.scenario.chosen({})
        steps = ((n, step) for n, step in enumerate(self.scenario.set_up) if isinstance(step, FirstGo))
        return [(n, step.side) for n, step in steps if step.holds(chosen) and step.side in self.sides]

    def _started_by(self, side: str) -> Data:
        return dict(data_tree.put(self.data, ("set_up", self._starters()[-1][0], "side"), side))

    def _deployments(self, side: str) -> Iterator[tuple[KeyPath, DeployMen]]:
        """Each step in force in which a side deploys, with the place of its zone."""
        for index, step in enumerate(self.scenario.set_up):
            if isinstance(step, DeployMen) and step.side == side and step.holds(self.scenario.chosen({})):
                yield ("set_up", index, "zone"), step

    def _points(self, side: str, direction: int) -> Series:
        key, series = handicap_key(side), []
        for handicap in self.values_beyond(key, direction):
            more = abs(handicap - int(self.options[key].value))
            words = f"Give {self.sides[side].spoken} {more} points {'more' if direction > 0 else 'fewer'}."
            data = with_options(self.data, {key: handicap or None})
            series.append(Change("figures", words, data, more / POINTS_OF_A_WEAPON, (side,)))
        return series

    def _depths(self, side: str) -> Iterator[Series]:
        """Deeper zones and shallower ones, as either may help."""
        name = self.sides[side].spoken
        for where, step in self._deployments(side):
            now = round((step.zone.depth or 0) / PACE)
            for direction in (1, -1) if now else ():
                yield [
                    Change(
                        "zones",
                        f"Let {name} deploy up to {depth} ps from their edge, in place of {now}.",
                        data_tree.put(self.data, (*where, "depth"), f"{depth} ps"),
                        abs(depth - now) / 4,
                        (side,),
                    )
                    for more in DEPTHS
                    if 3 <= (depth := now + direction * more) <= 20
                ]
