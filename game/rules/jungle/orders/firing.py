"""Plans for volleys, single shots and loading, each with its card of odds."""

import math
from collections import Counter
from contextlib import suppress
from functools import cached_property

from game.errors import Refusal
from game.rules.core.engine import able
from game.rules.core.orders import Card, Plan, Pointer, Tool, offer
from game.rules.core.rolls import Modifier
from game.rules.jungle.fire import chances, shooting_roll
from game.rules.jungle.ground import nearest, sight
from game.rules.jungle.plans.volleys import Marksmen, Sighting, expected_hits
from game.rules.jungle.shooting import (
    Declare,
    Fire,
    Reload,
    check_can_fire,
    check_can_load,
    take_aim,
)
from game.rules.jungle.state import Jungle, Man


class Firing:
    def __init__(self, state: Jungle, men: list[Man]):
        self.state, self.men = state, men
        self.able = able(state, men, check_can_fire)
        self._whole_unit = len(men) == len(state.men(men[0].unit))
        self._volleys: dict[int | None, list[Sighting]] = {}

    def volley(self, unit: int | None) -> list[Sighting]:
        if unit not in self._volleys:
            self._volleys[unit] = self._marksmen.volley(unit)
        return self._volleys[unit]

    def fire(self) -> Tool:
        def needs() -> None:
            self._check_able()
            if not self.volley(None):
                raise Refusal("No enemy is in sight and within reach of the dice.")

        if self._whole_unit:
            prompt = "Click an enemy: the volley is shared among his unit. A unit fires once on a card."
        else:
            prompt = "Click a target. The unit fires together, at your next volley or when the card ends."
        return offer(
            "volley", "Volley" if self._whole_unit else "Aim", prompt, self.plan, needs, tags=self.tags
        )

    def reload(self) -> Tool:
        empty = [man for man in self.men if not man.loaded]
        order = Reload(tuple(man.id for man in able(self.state, empty, check_can_load)))

        def needs() -> None:
            if not order.figures:
                check_can_load(self.state, (empty or self.men)[0].id)

        prompt = "All with an empty weapon spend the card loading. A pistol takes half of it."
        return offer(
            "reload",
            "Load all" if len(self.men) > 1 else "Load",
            prompt,
            lambda _: Plan((order,), "load"),
            needs,
            instant=True,
        )

    def tags(self) -> dict[int, str]:
        state, found = self.state, {}
        if len(self.men) == 1 and self.able:
            for foe in state.enemies(self.men[0].side):
                with suppress(Refusal):
                    if hit := chances(take_aim(state, self.men[0], foe.id)).hit:
                        found[foe.id] = f"{hit:.0%}"
            return found
        for unit in self._marksmen.units_in_sight:
            if shots := [shot for shot in self.volley(unit) if state.figures[shot.aim[1]].unit == unit]:
                mark = nearest(self.men[0].at, (state.figures[shot.aim[1]] for shot in shots))
                found[mark.id] = f"{expected_hits(self.volley(unit)):.1f} hits"
        return found

    def plan(self, pointer: Pointer) -> Plan:
        if pointer.figure is None:
            raise Refusal("Point at an enemy.")
        self._check_able()
        state, target = self.state, self.state.figures[pointer.figure]
        if len(self.men) == 1:
            return self._single(self.men[0], target)
        volley = self.volley(target.unit)
        if not any(state.figures[shot.aim[1]].unit == target.unit for shot in volley):
            shooting_roll(take_aim(state, nearest(target.at, self.able), target.id))
            raise Refusal(
                "Their chances against that unit are too poor for a volley. Click one man, to aim him."
            )
        aims = tuple(shot.aim for shot in volley)
        return Plan(
            (Fire(aims) if self._whole_unit else Declare(aims),),
            "fire the volley" if self._whole_unit else "give them these targets",
            card=self._volley_card(target, volley),
            shots=tuple((state.figures[man].at, state.figures[foe].at) for man, foe in aims),
        )

    @cached_property
    def _marksmen(self) -> Marksmen:
        return Marksmen(self.state, self.able)

    def _check_able(self) -> None:
        if not self.able:
            check_can_fire(self.state, next((man for man in self.men if man.loaded), self.men[0]).id)

    def _single(self, man: Man, target: Man) -> Plan:
        shot = take_aim(self.state, man, target.id)
        roll, odds = shooting_roll(shot), chances(shot)
        kill = odds.hit if target.wounded else odds.kill
        card = Card(target.name, target.side, roll.modifiers, chances=(("to hit", odds.hit), ("kill", kill)))
        aims = ((man.id, target.id),)
        return Plan(
            (Fire(aims) if self._whole_unit else Declare(aims),),
            "fire" if self._whole_unit else "make him the target",
            label=f"{shot.range} in",
            aims=(target.at,),
            card=card,
            piece=sight(self.state, man, target).piece,
        )

    def _volley_card(self, target: Man, volley: list[Sighting]) -> Card:
        ranges = sorted({shot.shot.range for shot in volley})
        rolled = Counter(line for shot in volley for line in shooting_roll(shot.shot).modifiers[2:-1])
        held, marks = len(self.able) - len(volley), len({shot.aim[1] for shot in volley})
        lines = (
            Modifier(f"{len(volley)} firing at {marks}", _span(ranges)),
            *(Modifier(f"{why} ({count} of them)", effect) for (why, effect), count in rolled.most_common(7)),
            *[Modifier("Holding fire, with no fair shot", str(held))] * bool(held),
            Modifier("Hits to expect", f"{expected_hits(volley):.1f}"),
        )
        any_hit = 1 - math.prod(1 - shot.chances.hit for shot in volley)
        return Card(
            self.state.units[target.unit].name,
            target.side,
            lines,
            chances=(("to hit at least one", any_hit),),
        )


def _span(ranges: list[float]) -> str:
    return " to ".join(dict.fromkeys((str(ranges[0]), str(ranges[-1])))) + " in"
