"""Moving and climbing, and the limit on how far the band may stray from the fort."""

import math

from game.caching import cache_last_call
from game.errors import Refusal
from game.records import record
from game.rules.engine import Command
from game.rules.events import Moved
from game.rules.objectives.arson import check_not_burning
from game.rules.objectives.leaving import leave_if_at_an_exit
from game.rules.paths import check_path
from game.rulesets.gold.rules.activation import afford, spend
from game.rulesets.gold.rules.fort import band_goal, distance_from_fort, is_inside
from game.rulesets.gold.rules.state import ACTIONS, BAND, JEFE, Gold, GoldPlay, Man
from game.rulesets.gold.rules.terrain import allowance, sight, walker
from game.table.geometry import SLACK, Path, Point, bearing, length, tenths
from game.table.paths.climbs import Ledge, climb
from game.table.paths.walking import Walker

WALK_TOLERANCE = 0.2
"""The error to allow for in a walking distance."""


def too_far(state: Gold, man: Man, far: float, moves: int, way: str = "") -> Refusal:
    why = f" Wounded, he goes {allowance(state, man):g} cm a move." if man.wounds else ""
    return Refusal(f"Too far: {far:.1f} cm{way}, and he can go {moves * allowance(state, man):g}.{why}")


def moves_needed(state: Gold, man: Man, mover: Walker, path: Path, most: int = ACTIONS) -> tuple[int, float]:
    """The moves that a path takes, and what it costs. Raises a Refusal if `most` will not do."""
    mover.check_room(path[-1])
    stride = mover.measure(path)
    for moves in range(1, most + 1):
        cost = tenths(stride.cost(mover.gait, moves))
        if cost <= moves * allowance(state, man):
            return moves, cost
    winding = length(path) > 1.25 * math.dist(path[0], path[-1])
    way = " counting the water" if stride.waded else " by the way round" if winding else ""
    raise too_far(state, man, cost, most, way)


def check_no_retreat(state: Gold, man: Man, end: Point) -> None:
    """Raises a Refusal if a bandolero would end farther from the fort without chasing anyone."""
    fort = band_goal(state)
    if man.side != BAND or fort is None or is_inside(state, man.at):
        return
    if distance_from_fort(state, man, end) <= distance_from_fort(state, man, man.at) + WALK_TOLERANCE:
        return
    if not _chased(state, man, end):
        raise Refusal(f"A bandolero goes farther from {fort.name} only to close on a man whom he can see.")


def may_dawdle(state: Gold, man: Man, at: Point) -> bool:
    """Whether an activated bandolero at a spot has yet to show that no team's player is holding him back."""
    if man.side != BAND or state.terms.band_has_turn or not man.activations or man.rank == JEFE:
        return False
    return not man.attacked and man.closed < state.numbers.closing and distance_from_fort(state, man, at) > 0


def arrive(play: GoldPlay, event: Moved) -> None:
    """Puts a man at the end of his path, facing the way he went."""
    man, end = play.state.figures[event.figure], event.path[-1]
    closed = man.closed + _closing(play.state, man, end) if may_dawdle(play.state, man, end) else man.closed
    facing = bearing(event.path[-2], end) if event.path[-2] != end else man.facing
    play.change(man.id, at=end, facing=facing, closed=round(closed, 2))
    play.tell(event)


def _chased(state: Gold, man: Man, end: Point, beyond: float = SLACK) -> float:
    """The most ground that a man gains on a team figure in sight; 0 unless that is more than `beyond`."""
    gains = (
        (math.dist(man.at, enemy.at) - math.dist(end, enemy.at), enemy.id)
        for enemy in state.enemies(man.side)
    )
    for gain, enemy in sorted(gains, reverse=True):
        if gain <= beyond:
            break
        if sight(state, man, state.figures[enemy]).visible:
            return gain
    return 0.0


def _closing(state: Gold, man: Man, end: Point) -> float:
    on_fort = distance_from_fort(state, man, man.at) - distance_from_fort(state, man, end)
    on_fort = on_fort if math.isfinite(on_fort) else 0.0
    if on_fort >= state.numbers.closing:
        return on_fort
    return _chased(state, man, end, max(on_fort, SLACK)) or on_fort


@record("gold.move")
class Move(Command):
    """Moves a man for one action, or for both as one longer path."""

    figure: int
    path: Path

    @cache_last_call
    def measured(self, state: Gold) -> tuple[int, float]:
        """The actions and centimetres that the move takes. Raises a Refusal if it is illegal."""
        active, man = afford(state, self.figure, moving=True), state.figures[self.figure]
        path = check_path(man.at, self.path)
        moves, cost = moves_needed(state, man, walker(state, man), path, active.actions)
        check_not_burning(state.table, path[-1])
        check_no_retreat(state, man, path[-1])
        return moves, cost

    def check(self, state: Gold) -> None:
        self.measured(state)

    def resolve(self, play: GoldPlay) -> None:
        spend(play, self.figure, self.measured(play.state)[0], moved=True)
        arrive(play, Moved(self.figure, check_path(play.state.figures[self.figure].at, self.path)))
        leave_if_at_an_exit(play, self.figure)


@record("gold.climbed")
class Climbed(Moved):
    """A man has climbed up, jumped down, or gone over a wall."""

    piece: int
    rise: float

    def tallies(self) -> tuple[str, ...]:
        return ("climbs",)


def climb_actions(ledge: Ledge) -> int:
    """The actions that a climb takes. Nobody stands on a wall, so going over one takes both."""
    return 1 if ledge.rise else 2


@record("gold.climb")
class Climb(Command):
    """Climbs up, jumps down, or goes over a wall that the man touches."""

    figure: int
    towards: Point
    """A spot that picks the ledge, where he touches more than one."""

    @cache_last_call
    def ledge(self, state: Gold) -> Ledge:
        man = state.figures[self.figure]
        if man.mounted:
            raise Refusal("Horses do not climb. Dismount first.")
        return climb(walker(state, man), man.at, self.towards)

    def check(self, state: Gold) -> None:
        afford(state, self.figure, moving=True)
        ledge = self.ledge(state)
        afford(state, self.figure, climb_actions(ledge))
        check_no_retreat(state, state.figures[self.figure], ledge.landing)

    def resolve(self, play: GoldPlay) -> None:
        ledge = self.ledge(play.state)
        spend(play, self.figure, climb_actions(ledge), moved=True)
        arrive(play, Climbed(self.figure, (ledge.foot, ledge.landing), ledge.piece, ledge.rise))
