"""What either side's bot knows of the drawn unit, and the orders that both give."""

import math
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from game.errors import Refusal
from game.rules.engine import Command, able
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.loads import escorts
from game.rulesets.jungle.rules.movement import check_can_move
from game.rulesets.jungle.rules.shooting import Fire, Reload, check_can_fire, check_can_load
from game.rulesets.jungle.rules.state import IN_INCHES, STAND, Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import nearest
from game.rulesets.jungle.suggestions.escorts import escort
from game.rulesets.jungle.suggestions.group_moves import close_on, form_up
from game.rulesets.jungle.suggestions.volleys import Sighting, TargetChooser, expected_hits
from game.table.geometry import Point, centre_of, snap, towards

Attempt = Callable[[], Command]
"""A function that works out an order, and raises a Refusal if that order cannot be given."""

FAIR_SHOT = 0.12
"""The average chance below which a volley is not worth the loading."""
GOOD_SHOT = 0.3
"""The hits to expect for each man, at which a volley is worth standing still for."""
ALARM = 16
"""The inches within which an enemy can close and fire on one card."""
RUN = 9
"""The inches that most men's run will cover, even in brush."""


def first_allowed(attempts: Iterable[Attempt]) -> Command:
    """The first of some orders that the rules allow, or else the end of the card."""
    for attempt in attempts:
        with suppress(Refusal):
            return attempt()
    return EndCard()


def pace_for(distance: float) -> str:
    """The slowest pace that most men need to cover so many centimetres."""
    return "walk" if distance < 5 * INCH else "fast" if distance < 12 * INCH else "run"


class ActiveUnit:
    """The unit whose card is drawn, as a bot sees it."""

    def __init__(self, state: Jungle):
        self.state, self.card = state, state.card
        self.record, self.men = state.units[self.card.unit], state.men_of(self.card.unit)
        self.foes = state.enemies(self.card.seat)
        self.centre = centre_of([man.at for man in self.men])
        self.fresh = self.card.pace is None and not any(man.busy for man in self.men)
        """Whether the unit has yet to move, fire or load."""

    @cached_property
    def movers(self) -> list[Man]:
        return able(self.state, self.men, check_can_move)

    @cached_property
    def volley(self) -> list[Sighting]:
        return TargetChooser(self.state, able(self.state, self.men, check_can_fire)).volley()

    @cached_property
    def foe(self) -> Man | None:
        return nearest(self.centre, self.foes) if self.foes else None

    @cached_property
    def danger(self) -> float:
        """The inches to the nearest enemy."""
        return IN_INCHES.between(nearest(self.foe.at, self.men).base, self.foe.base) if self.foe else math.inf

    @cached_property
    def steady_foes(self) -> list[Man]:
        """The enemies who are not fleeing."""
        return [foe for foe in self.foes if self.state.units[foe.unit].morale != "flee"]

    @property
    def is_threatened(self) -> bool:
        """Whether an enemy who is not fleeing is near enough to fight."""
        return any(math.dist(foe.at, self.centre) < ALARM * INCH for foe in self.steady_foes)

    @property
    def has_moved(self) -> bool:
        """Whether the unit has moved. Two flankers who have gone ahead of the rest do not count."""
        moved = sum(man.pace != STAND for man in self.men)
        return bool(self.card.hauled) or moved >= min(3, len(self.men))

    @property
    def loaded(self) -> float:
        """The share of the men whose weapons are loaded."""
        return sum(man.loaded for man in self.men) / len(self.men)

    @property
    def has_a_fair_shot(self) -> bool:
        return expected_hits(self.volley) >= FAIR_SHOT * max(len(self.volley), len(self.men) / 2)

    @property
    def has_a_good_shot(self) -> bool:
        return expected_hits(self.volley) >= GOOD_SHOT * len(self.men)

    @property
    def unguarded(self) -> list[Load]:
        """The enemy's loads that could be taken with a touch, nearest first."""
        held = (load for load in self.state.on_table if load.side != self.card.seat)
        loose = (load for load in held if not escorts(self.state, load))
        return sorted(loose, key=lambda load: math.dist(load.at, self.centre))

    def fire(self) -> Command:
        if not self.volley:
            raise Refusal("Nobody has a shot.")
        return Fire(tuple(sighting.aim for sighting in self.volley))

    def reload(self) -> Command:
        order = Reload(tuple(man.id for man in able(self.state, self.men, check_can_load)))
        order.check(self.state)
        return order

    def go(self, to: Point, pace: str) -> Command:
        return form_up(self.state, self._free(), snap(to), pace)

    def approach(self, foe: Man, until: float) -> Command:
        """Moves to `until` inches from a foe: at a walk if the men may then fire, and otherwise faster."""
        left = math.dist(self.centre, foe.at) - until * INCH
        return self.go(towards(self.centre, foe.at, max(left, 2 * INCH)), pace_for(left))

    def haul(self, loads: Sequence[Load]) -> Command:
        """Takes loads on towards the far end, with the men beside them. Men who are far off run back."""
        if all(math.dist(load.at, nearest(load.at, self.men).at) > RUN * INCH for load in loads):
            return self.seize(loads)
        return escort(self.state, self._free(), loads, self.state.terms.route[-1], "fast")

    def seize(self, loads: Sequence[Load]) -> Command:
        return self.close_on(loads, "run")

    def close_on(self, targets: Sequence[Man | Load], pace: str, *, charge: bool = False) -> Command:
        return close_on(self.state, self._free(), targets, pace, charge)

    def _free(self) -> list[Man]:
        if not self.movers or not self.fresh:
            raise Refusal("They have moved.")
        return self.movers
