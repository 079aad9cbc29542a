"""Ordering a move: one pace for the unit, and a path for each man and load that goes."""

import math

from game.caching import cache_by_identity
from game.errors import Refusal
from game.records import record
from game.rules.engine import Command
from game.rules.events import Announced, Together
from game.rules.objectives.arson import check_not_burning
from game.rules.objectives.leaving import gets_away, leave_if_at_an_exit
from game.rules.paths import check_path
from game.rulesets.jungle.rules.activation import free_man
from game.rulesets.jungle.rules.blocked_loads import HoldUp, first_hold_up
from game.rulesets.jungle.rules.hiding import reveal, reveal_on_contact, spot
from game.rulesets.jungle.rules.loads import check_in_hand
from game.rulesets.jungle.rules.morale import try_morale
from game.rulesets.jungle.rules.move_rolls import Hauled, clear_way, haul, march
from game.rulesets.jungle.rules.state import STAND, Jungle, JunglePlay, Load, Man
from game.rulesets.jungle.rules.terrain import track, walker
from game.table.geometry import Path, nearest_along


@record("jungle.route")
class Route:
    """The path that one man or load is ordered to take."""

    mover: int
    path: Path
    load: bool = False
    """Whether the mover is a load, and not a man."""

    def of(self, state: Jungle) -> Man | Load:
        return state.loads[self.mover] if self.load else state.figures[self.mover]


def check_can_move(state: Jungle, figure: int) -> Man:
    man = free_man(state, figure)
    if man.pace != STAND:
        raise Refusal(f"{man.name} has moved on this card.")
    if state.card.fired:
        raise Refusal("The unit has fired, and moving comes first.")
    if man.busy and not state.weapon_of(man).quick:
        raise Refusal(f"{man.name} is spending this card reloading.")
    return man


def check_pace(state: Jungle, pace: str) -> None:
    if pace not in state.numbers.paces:
        raise Refusal("There is no such pace.")
    if (taken := state.card.pace) not in (None, pace):
        name = state.numbers.paces[str(taken)].name.lower()
        raise Refusal(f"A unit takes one pace on a card, and it has taken this: {name}.")


@cache_by_identity
def check_route(state: Jungle, route: Route, pace: str) -> None:
    mover: Man | Load
    if not route.load:
        mover = check_can_move(state, route.mover)
    elif 0 <= route.mover < len(state.loads):
        mover = state.loads[route.mover]
        _check_can_haul(state, mover, pace)
    else:
        raise Refusal("There is no such load.")
    path = check_path(mover.at, route.path)
    walker(state, mover).measure(path)
    check_not_burning(state.table, path[-1])
    if isinstance(mover, Load) and mover.kind == "cart" and not track(state.table.layout).covers(path):
        raise Refusal("Carts keep to the track and the ford.")
    if state.units[state.card.unit].morale != "pass" and _nears_the_enemy(state, mover, path):
        raise Refusal("They have failed their morale test, and will go no nearer the enemy.")


def _check_can_haul(state: Jungle, load: Load, pace: str) -> None:
    if pace == "run":
        raise Refusal("Carts and mules cannot run.")
    if state.card.fired:
        raise Refusal("The unit has fired, and moving comes first.")
    check_in_hand(state, load, state.men_of(state.card.unit))


def _nears_the_enemy(state: Jungle, mover: Man | Load, path: Path) -> bool:
    foes = [foe.at for foe in state.enemies(mover.side)]
    now = min((math.dist(mover.at, foe) for foe in foes), default=0)
    return any(math.dist(nearest_along(path, foe), foe) < now - 0.1 for foe in foes)


@record("jungle.unit-moved")
class UnitMoved(Together):
    """Men and loads of a unit have moved together."""

    unit: int
    pace: str
    charge: bool
    hold_up: HoldUp | None


@record("jungle.delivered")
class Delivered(Announced):
    """Loads have left the table at the far end."""

    loads: tuple[int, ...]
    worth: int


@record("jungle.move")
class Move(Command):
    """Moves men and loads of the drawn unit, all at one pace."""

    pace: str
    routes: tuple[Route, ...]
    """The routes, in the order in which they are taken."""
    charge: bool = False
    """Whether it is a charge. Otherwise a man stops just out of contact with any known enemy."""

    def check(self, state: Jungle) -> None:
        check_pace(state, self.pace)
        if not self.routes or len({(route.load, route.mover) for route in self.routes}) < len(self.routes):
            raise Refusal("Give each man or load that moves one path.")
        if self.charge and state.units[state.card.unit].morale != "pass":
            raise Refusal("They have failed their morale test, and will not charge.")
        if self.charge and any(route.load for route in self.routes):
            raise Refusal("Loads do not charge.")
        for route in self.routes:
            check_route(state, route, self.pace)

    def resolve(self, play: JunglePlay) -> None:
        card = play.state.card
        loads = tuple(route.mover for route in self.routes if route.load)
        men = [(play.state.figures[route.mover], route.path[-1]) for route in self.routes if not route.load]
        if self.charge or loads or self.pace != "crawl" or any(gets_away(play.state, *each) for each in men):
            reveal(play, card.unit, "charged" if self.charge else "moved")
        if self.charge and not card.charged:
            play.revise(charged=True)
            if not try_morale(play, card.unit, charging=True):
                return
        play.revise(pace=self.pace, hauled=card.hauled + loads)
        play.change_each((man.id for man, _ in men), pace=self.pace, target=None)
        before, unit, hauls = play.state, play.state.units[card.unit], []
        with play.gathering() as events:
            for route in self.routes:
                mover = route.of(before)
                path = clear_way(before, mover, check_path(mover.at, route.path), self.charge)
                if isinstance(mover, Load):
                    hauls.append(haul(play, mover, self.pace, path))
                else:
                    march(play, mover, self.pace, path)
                    leave_if_at_an_exit(play, mover.id)
        told, hold_up = tuple(events), first_hold_up(hauls)
        play.tell(UnitMoved(unit.side, told, unit.id, self.pace, self.charge, hold_up, secret=unit.hidden))
        if through := tuple(event.load for event in events if isinstance(event, Hauled) and event.delivered):
            play.tell(Delivered(unit.side, through, sum(before.loads[load].worth for load in through)))
        reveal_on_contact(play)
        spot(play, card.unit)
