"""Deploying men, the convoy and civilians."""

import math
from collections.abc import Iterable
from functools import partial

from game.errors import Refusal
from game.records import changed, record
from game.rules.deploying import check_places, nearest_threat, put_down
from game.rules.distance import facing_towards
from game.rules.engine import Command
from game.rules.state import NOWHERE, Civilian, Decision
from game.rulesets.camisards.rules.charts import HENCHMAN, PACE, WARD
from game.rulesets.camisards.rules.clause_kinds import Ward, Zone
from game.rulesets.camisards.rules.set_up.muster import as_ward
from game.rulesets.camisards.rules.set_up.zones import ground_of, in_words
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Convoy, Man
from game.table.geometry import Point, snap
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker
from game.table.regions import Region

ROOM_FOR_A_MAN = 11.0
"""The square centimetres that a base of one pace takes, when it is placed with no great care."""
MOST_SLACK = 200
PROPS = ("convoy", "civilians")
"""What is deployed besides men."""
FACING_IN = {"north": 90, "east": 180, "south": 270, "west": 0}


@record("camisards.deploying")
class Deploying(Decision):
    """A side must place between `least` and `most` figures in a zone."""

    zone: Zone
    least: int
    most: int
    only: str = "any"
    """What is placed: `any` of the side's men, `henchmen`, its `ward`, the `convoy` or `civilians`."""
    role: str = ""
    """What those placed become: `sentinel` or `ward`."""
    slack: int = 0
    placed: tuple[int, ...] = ()

    @property
    def of_props(self) -> bool:
        return self.only in PROPS


def eligible(state: Camisards, side: str, only: str) -> list[Man]:
    ranks = {"henchmen": (HENCHMAN,), "ward": (WARD,)}.get(only)
    return [man for man in state.waiting(side) if not ranks or man.rank in ranks]


def gait_of(state: Camisards, what: str, mounted: bool = False) -> Gait:
    """The gait of the `convoy`, or else of a man or a civilian."""
    if what == "convoy":
        return Gait(state.numbers.convoy_radius, on_foot=False)
    return Gait(state.numbers.radius(mounted), not mounted, state.numbers.wall_cost * PACE)


def placing_walker(state: Camisards, gait: Gait, lifted: tuple[Point, ...] = ()) -> Walker:
    """The Walker that judges the room for a base being placed, once the `lifted` bases are off."""
    return Walker(state.table, gait, others=state.bases_left(state.props, lifted))


def call_to_deploy(
    play: CamisardsPlay,
    side: str,
    zone: Zone,
    counts: tuple[int, int] | None = None,
    only: str = "any",
    role: str = "",
) -> None:
    """Asks a side to deploy. If the zone leaves too little room, it is relaxed a pace at a time."""
    state = play.state
    ready = math.inf if only in PROPS else len(eligible(state, side, only))
    least, most = (int(min(count, ready)) for count in counts or (ready, ready))
    if not most:
        return
    gait = gait_of(state, only)
    radius, free = gait.radius, placing_walker(state, gait).open_ground()

    def is_roomy(slack: int) -> bool:
        room = ground_of(state, side, zone, radius, slack) & free
        needed = least * ROOM_FOR_A_MAN * (2 * radius / PACE) ** 2 * (0.4 if least == 1 else 1)
        # Trimming the slivers is slow, and takes less than this margin.
        return (
            room.area - 0.2 * room.perimeter >= needed or room.grown(-0.1).grown(radius + 0.1).area >= needed
        )

    slack = next((slack for slack in range(MOST_SLACK) if is_roomy(slack)), MOST_SLACK)
    play.push(Deploying(side, zone, least, most, only, role, slack))


def deploying(state: Camisards) -> Deploying:
    if not isinstance(now := state.decision, Deploying):
        raise Refusal("Nobody is deploying now.")
    return now


def zone_for(state: Camisards, radius: float) -> Region:
    now = deploying(state)
    return ground_of(state, now.seat, now.zone, radius, now.slack)


def gait_once_placed(state: Camisards, man: Man) -> Gait:
    """The gait that a man will have once he is placed. A ward goes on foot."""
    return gait_of(state, "man", man.mounted and deploying(state).role != "ward")


def check_spots(state: Camisards, places: Iterable[tuple[Gait, Point]], lifted: tuple[Point, ...]) -> None:
    """Raises a Refusal unless bases of these gaits can be put on these spots, once the `lifted` are off."""
    check_places(places, lambda gait: placing_walker(state, gait, lifted), partial(_check_zone, state))


def _check_zone(state: Camisards, gait: Gait, at: Point) -> None:
    if at not in zone_for(state, gait.radius):
        now = deploying(state)
        apart = ", and at least 1 pace from enemies" * (not now.zone.from_enemies)
        raise Refusal(f"They must stand {in_words(now.zone, now.slack)}{apart}.")


def facing_at(state: Camisards, side: str, at: Point) -> int:
    foes, edge = state.enemies(side), state.group(side).edge
    return FACING_IN[edge] if edge and not foes else facing_towards(at, nearest_threat(state, at, foes))


@record("camisards.deploy")
class Deploy(Command):
    """Places men, or moves some who were placed in this deployment."""

    places: tuple[tuple[int, Point], ...]

    def check(self, state: Camisards) -> None:
        now, named = deploying(state), dict(self.places)
        waiting = (man.id for man in eligible(state, now.seat, now.only))
        allowed = set() if now.of_props else {*now.placed, *waiting}
        if not named or len(named) < len(self.places) or not named.keys() <= allowed:
            raise Refusal("Those men are not yours to place now.")
        if len(named.keys() | now.placed) > now.most:
            raise Refusal(f"At most {now.most} can be placed now.")
        places = ((gait_once_placed(state, state.figures[figure]), at) for figure, at in self.places)
        check_spots(state, places, tuple(state.figures[figure].at for figure in named))

    def resolve(self, play: CamisardsPlay) -> None:
        state, now = play.state, deploying(play.state)
        for figure, at in self.places:
            man = state.figures[figure]
            if now.role == "ward" and (ward := state.terms.find(Ward, now.seat)):
                man = as_ward(state, man, ward)
            man = changed(man, sentinel=now.role == "sentinel")
            play.set(figures=(*play.state.figures[:figure], man, *play.state.figures[figure + 1 :]))
            put_down(play, figure, at, facing_at(state, now.seat, at))
        play.revise(placed=tuple(dict.fromkeys((*now.placed, *dict(self.places)))))


@record("camisards.put-down")
class PutDown(Command):
    """Places the convoy or a civilian. Once all are down, it moves the one that has been there longest."""

    at: Point

    def check(self, state: Camisards) -> None:
        now = deploying(state)
        if not now.of_props:
            raise Refusal("It is men who are being placed now.")
        oldest = (state.convoy,) if now.only == "convoy" else state.civilians[-now.most :][:1]
        lifted = tuple(prop.at for prop in oldest if prop and len(now.placed) == now.most)
        check_spots(state, [(gait_of(state, now.only), self.at)], lifted)

    def resolve(self, play: CamisardsPlay) -> None:
        state, now, at = play.state, deploying(play.state), snap(self.at)
        if now.only == "convoy":
            play.set(
                convoy=Convoy(
                    now.seat,
                    at,
                    state.numbers.convoy_radius,
                    FACING_IN[state.group(now.seat).edge or "south"],
                )
            )
        else:
            kept = list(state.civilians)
            if len(now.placed) == now.most:
                del kept[-now.most]
            play.set(civilians=(*kept, Civilian(at, state.numbers.radius(), int(at[0] + at[1]) % 24 * 15)))
        play.revise(placed=tuple(range(min(now.most, len(now.placed) + 1))))


def has_room_left(state: Camisards) -> bool:
    now = deploying(state)
    men = eligible(state, now.seat, now.only)
    gaits = {gait_of(state, now.only)} if now.of_props else {gait_once_placed(state, man) for man in men}
    return any(placing_walker(state, gait).room_in(zone_for(state, gait.radius), NOWHERE) for gait in gaits)


@record("camisards.ready")
class Ready(Command):
    """Ends a deployment. If the zone is full too soon, the rest are deployed in a wider one."""

    def check(self, state: Camisards) -> None:
        now = deploying(state)
        if len(now.placed) < now.least and has_room_left(state):
            raise Refusal(f"{now.least - len(now.placed)} more must be placed first.")

    def resolve(self, play: CamisardsPlay) -> None:
        now = deploying(play.state)
        if len(now.placed) < now.least and now.slack < MOST_SLACK:
            play.revise(slack=now.slack + 1)
        else:
            play.pop()
