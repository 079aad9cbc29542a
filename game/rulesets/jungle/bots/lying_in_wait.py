"""A hidden unit's standing order, and when it should come out on its own card without waiting for that."""

import math
from collections.abc import Iterator

from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt
from game.rulesets.jungle.bots.convoy import along
from game.rulesets.jungle.bots.objectives import cannot_wait
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.standing_orders import ON_SIGNAL
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Jungle, Watch
from game.rulesets.jungle.suggestions.watches import until_the_loads_are_level
from game.table.geometry import centre_of
from game.table.lanes import lane

LEVEL = -3 * INCH
"""How far beyond a hidden unit the first load is, when it counts as level."""
OFF_THE_TRACK = 5 * INCH
"""How far from the track's middle an enemy is searching, and not marching."""
POINT_BLANK = 9
"""The inches at which a volley is too good to pass up."""


def watch_for(state: Jungle, unit: int) -> Watch:
    """The unit that the loads will reach first waits for them, and the others wait for it."""
    places = {each.id: [man.at for man in state.men_of(each.id)] for each in state.units if each.hidden}
    first = min(places, key=lambda each: along(state, centre_of(places[each])))
    return until_the_loads_are_level(state, places[unit]) if unit == first else ON_SIGNAL


def close_watch(state: Jungle, unit: int) -> Watch:
    """The order of a unit that picks its own moment, and springs only on an enemy who is nearly upon it."""
    return Watch(min(POINT_BLANK, state.numbers.farthest_watch))


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    """The order that comes before any attack: to let the train have the first card."""
    state = unit.state
    train = (each for each in state.units if each.side == TRAIN)
    if state.round == 1 and unit.record.hidden and all(state.deck.count(u.id) == u.rating for u in train):
        yield EndCard


def is_time(unit: ActiveUnit) -> bool:
    """Whether a hidden unit's moment has come: the loads are level, the fight is on, or it will be found."""
    if cannot_wait(unit.state, unit.record.id) or is_sprung(unit.state) or loads_beyond(unit) > LEVEL:
        return True
    route, reach = lane(unit.state.terms.route), unit.state.numbers.spotting_range
    near = (foe for foe in unit.foes if math.dist(foe.at, unit.centre) < reach * INCH)
    is_sought = any(abs(route.place(foe.at).aside) > OFF_THE_TRACK for foe in near)
    return is_sought or (unit.danger < reach and unit.has_a_good_shot)


def is_sprung(state: Jungle) -> bool:
    """Whether any of the ambushers have been revealed."""
    return not all(unit.hidden for unit in state.units if unit.side == AMBUSH)


def loads_beyond(unit: ActiveUnit) -> float:
    """The centimetres by which the first load has passed a unit. They are negative until it does."""
    first = max((along(unit.state, load.at) for load in unit.state.on_table), default=math.inf)
    return first - along(unit.state, unit.centre)
