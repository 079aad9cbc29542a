"""The ambushers take their places, in secret."""

from functools import partial

from game.errors import Refusal
from game.records import record
from game.rules.deploying import check_places, put_down
from game.rules.distance import facing_towards
from game.rules.engine import Command
from game.rulesets.jungle.rules.charts import INCH, THICKETS
from game.rulesets.jungle.rules.state import AMBUSH, IN_INCHES, TRAIN, Deploying, Jungle, JunglePlay, Man
from game.rulesets.jungle.rules.terrain import bases, walker
from game.table.edges import whole_table
from game.table.geometry import SLACK, Disc, Point
from game.table.lanes import lane
from game.table.layout import Layout, cached_per_layout
from game.table.regions import Region


def unplaced(state: Jungle) -> list[Man]:
    return state.waiting(AMBUSH)


def train_of(state: Jungle) -> tuple[Disc, ...]:
    return (*(man.base for man in state.standing if man.side == TRAIN), *(load.base for load in state.loads))


def zone(state: Jungle) -> Region:
    """Where an ambusher's centre may be placed."""
    return _zone(state.table.layout, train_of(state), state.numbers.keep_off, state.numbers.radius())


@cached_per_layout()
def _zone(layout: Layout, train: tuple[Disc, ...], keep_off: int, foot: float) -> Region:
    growth = Region.union(patch for kind, patch in layout.map.patches.items() if kind in THICKETS)
    too_near = (Region.round(Disc(at, radius + keep_off * INCH + foot + 0.1)) for at, radius in train)
    # A spot on the very edge of the growth may belong to the road beside it.
    return (growth.grown(-SLACK) & whole_table(layout).grown(-foot)) - Region.union(too_near)


def check_cover(state: Jungle, man: Man, at: Point) -> None:
    if state.table.map.kind_at(at) not in THICKETS:
        raise Refusal("Hidden men start in brush or jungle.")
    if any(
        IN_INCHES.between(Disc(at, man.radius), base) < state.numbers.keep_off for base in train_of(state)
    ):
        raise Refusal(f"Ambushers keep {state.numbers.keep_off} in from the train.")


@record("jungle.deploy")
class Deploy(Command):
    """Places ambushers, or places them again."""

    places: tuple[tuple[int, Point], ...]

    def check(self, state: Jungle) -> None:
        if not isinstance(state.decision, Deploying):
            raise Refusal("Deployment is over.")
        own = {man.id: man for man in state.figures if man.side == state.decision.seat}
        if not self.places or len(own.keys() & dict(self.places)) < len(self.places):
            raise Refusal("Name one place for each of your men who is to be placed.")
        taken = bases(state, (own[figure] for figure, _ in self.places))
        places = ((own[figure], at) for figure, at in self.places)
        check_places(places, lambda man: walker(state, man, taken), partial(check_cover, state))

    def resolve(self, play: JunglePlay) -> None:
        route = lane(play.state.terms.route)
        for figure, at in self.places:
            facing = facing_towards(at, route.point(route.place(at).along))
            put_down(play, figure, at, facing)


@record("jungle.lie-in-wait")
class LieInWait(Command):
    """Ends the deployment."""

    def check(self, state: Jungle) -> None:
        if not isinstance(state.decision, Deploying):
            raise Refusal("Deployment is over.")
        if men := unplaced(state):
            raise Refusal(f"{state.units[men[0].unit].name} have yet to be placed.")

    def resolve(self, play: JunglePlay) -> None:
        play.pop()
