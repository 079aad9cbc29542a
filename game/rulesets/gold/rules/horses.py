"""Mounting, dismounting and pulling the cart."""

from collections.abc import Iterator

from game.errors import Refusal
from game.records import changed, record
from game.rules.engine import Command
from game.rules.events import Moved
from game.rules.paths import check_path
from game.rulesets.gold.rules.activation import afford, spend
from game.rulesets.gold.rules.movement import arrive, check_no_retreat, moves_needed
from game.rulesets.gold.rules.state import IN_CM, Cart, Gold, GoldPlay, Horse, Man
from game.rulesets.gold.rules.terrain import walker
from game.rulesets.gold.rules.wounds import unhorse
from game.table.edges import is_at_edge
from game.table.geometry import Disc, Path, Point, bearing, snap, step
from game.table.paths.climbs import TOUCH
from game.words import times


def alongside(state: Gold, man: Man, base: Disc, within: float) -> bool:
    """Whether a man is on the ground within some distance of a base, with nothing between them."""
    near = IN_CM.between(man.base, base) <= within and not state.table.map.floor_at(man.at)
    return near and not state.table.crossings(man.at, base.at)


def beside(state: Gold, man: Man, base: Disc, degrees: int) -> Iterator[Point]:
    """The spots where a man could stand on foot touching a base, nearest to a bearing first."""
    on_foot, radius = walker(state, man, state.numbers.walking), state.numbers.radius()
    for turn in sorted(range(-165, 181, 15), key=abs):
        spot = snap(step(base.at, degrees + turn, base.radius + radius + 0.05))
        if on_foot.has_room(spot) and alongside(state, changed(man, at=spot, radius=radius), base, TOUCH):
            yield spot


@record("gold.saddled")
class Saddled(Moved):
    """A man has mounted or dismounted."""

    mounted: bool

    def tallies(self) -> tuple[str, ...]:
        return ("mounts",) * self.mounted


@record("gold.mount")
class Mount(Command):
    """Mounts a loose horse."""

    figure: int
    horse: int

    def check(self, state: Gold) -> None:
        afford(state, self.figure, moving=True)
        man = state.figures[self.figure]
        if man.mounted:
            raise Refusal(f"{man.name} is mounted already.")
        if not 0 <= self.horse < len(state.horses):
            raise Refusal("There is no such horse.")
        horse = state.horses[self.horse]
        if not alongside(state, man, horse.base, reach := state.numbers.mount_range):
            raise Refusal(f"The horse must be within {reach:g} cm, with nothing between.", spot=horse.at)

    def resolve(self, play: GoldPlay) -> None:
        state = play.state
        horse = state.horses[self.horse]
        spend(play, self.figure, moved=True)
        play.set(horses=state.horses[: self.horse] + state.horses[self.horse + 1 :])
        play.tell(Saddled(self.figure, (state.figures[self.figure].at, horse.at), mounted=True))
        play.change(self.figure, at=horse.at, radius=horse.radius, mounted=True)


@record("gold.dismount")
class Dismount(Command):
    """Gets a rider off his horse, which stays on the table, loose."""

    figure: int

    def spot(self, state: Gold) -> Point:
        man = state.figures[self.figure]
        if not man.mounted:
            raise Refusal(f"{man.name} is on foot already.")
        if (spot := next(beside(state, man, man.base, man.facing), None)) is None:
            raise Refusal("No room to stand beside the horse.")
        return spot

    def check(self, state: Gold) -> None:
        afford(state, self.figure, moving=True)
        self.spot(state)

    def resolve(self, play: GoldPlay) -> None:
        man, spot = play.state.figures[self.figure], self.spot(play.state)
        spend(play, man.id, moved=True)
        play.set(horses=(*play.state.horses, Horse(man.at, man.radius, man.facing)))
        play.change(man.id, at=spot)
        unhorse(play, man.id)
        play.tell(Saddled(man.id, (man.at, spot), mounted=False))


@record("gold.pulled")
class Pulled(Moved):
    """A man has pulled the cart."""

    cart_path: Path
    off_the_table: bool = False

    def tallies(self) -> tuple[str, ...]:
        return ("cart_pulls",)


def cart_for(state: Gold, man: Man) -> Cart:
    """The cart. Raises a Refusal unless this man could pull it in this round."""
    if state.cart is None:
        raise Refusal("There is no cart.")
    if man.mounted:
        raise Refusal("The cart is pulled on foot. Dismount first.")
    if (pulls := state.cart.pulls) >= state.numbers.cart_pulls:
        raise Refusal(f"The cart has moved {times(pulls)} this round.")
    return state.cart


@record("gold.pull")
class Pull(Command):
    """Pulls the cart along a path for one move. The man ends touching it, in front if there is room.

    The cart leaves the table at an edge that his team has to bring it to.
    """

    figure: int
    path: Path

    def hauled(self, state: Gold) -> tuple[Cart, Point]:
        """Where the cart and the man end."""
        man = state.figures[self.figure]
        cart = cart_for(state, man)
        if not alongside(state, man, cart.base, TOUCH):
            raise Refusal("He must be touching the cart.", spot=cart.at)
        path = check_path(cart.at, self.path)
        moves_needed(state, man, walker(state, man, state.numbers.hauling), path, 1)
        moved = Cart(path[-1], cart.radius, bearing(*path[-2:]), cart.pulls + 1)
        spot = next(beside(changed(state, cart=moved), man, moved.base, moved.facing), None)
        if spot is None:
            raise Refusal("No room for him to stand beside the cart there.")
        return moved, spot

    def check(self, state: Gold) -> None:
        afford(state, self.figure, moving=True)
        check_no_retreat(state, state.figures[self.figure], self.hauled(state)[1])

    def resolve(self, play: GoldPlay) -> None:
        man, (cart, spot) = play.state.figures[self.figure], self.hauled(play.state)
        path = check_path(self.path[0], self.path)
        spend(play, man.id, moved=True)
        is_off = is_at_edge(play.state.table.layout, cart.base, play.state.convoy_of(man.side).edges)
        arrive(play, Pulled(man.id, (man.at, *path[1:-1], spot), path, is_off))
        play.set(cart=None if is_off else cart, cart_taken_by=man.side * is_off)
