"""Rolls for one man's or load's move and makes it, whether it was ordered or forced."""

from game.records import record
from game.rules.dice import OPEN, Purpose
from game.rules.distance import facing_towards
from game.rules.events import Carried, Die, Moved
from game.rulesets.jungle.rules.blocked_loads import LoadMove, blockers, bystanders
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.loads import is_at_the_far_end
from game.rulesets.jungle.rules.paces import RolledMove, ground_along, pace_roll, rolled_move
from game.rulesets.jungle.rules.state import Jungle, JunglePlay, Load, Man, change_load, change_unit
from game.rulesets.jungle.rules.terrain import walker
from game.table.geometry import SLACK, Disc, Path, length, run_before, shorten, snap
from game.table.paths.walking import Walker

TOUCHING = 0.1
WARY, STUMBLED_ON = 0.1, 0.04
"""The inches beyond contact that a man who is not charging keeps, and that still measure as contact."""
ROUNDING = 0.03


@record("jungle.marched")
class Marched(Moved):
    """A man has rolled for a move and made it."""

    dice: tuple[Die, ...]
    fell: bool = False
    left: bool = False
    """Whether he ran off the table."""

    def tallies(self) -> tuple[str, ...]:
        return ("falls",) * self.fell


@record("jungle.hauled")
class Hauled(Carried):
    """A load has rolled for a move and made it."""

    load: int
    dice: tuple[Die, ...]
    delivered: bool

    def tallies(self) -> tuple[str, ...]:
        return ("loads_delivered",) * self.delivered


def clear_way(state: Jungle, mover: Man | Load, path: Path, charging: bool = False) -> Path:
    """A path as far as the first known enemy, or load of theirs, that stops it."""
    keep = mover.radius + (TOUCHING if charging else (state.numbers.contact + WARY) * INCH)
    near = state.others_near(mover.side, path[0], length(path) + keep + SLACK)
    stops = [Disc(man.at, man.radius + keep) for man in near if not man.hidden]
    if isinstance(mover, Man):
        held = [load for load in state.on_table if load.side != mover.side]
        stops += [Disc(load.at, load.radius + mover.radius + TOUCHING) for load in held]
    return shorten(path, run_before(path, stops)) if stops else path


def march(play: JunglePlay, man: Man, pace: str, path: Path, *, leaves: bool = False) -> None:
    """Moves a man. With `leaves`, the path ends at the table's edge, and he is gone if he gets there."""
    move, dice = _roll(play, man, pace, path)
    walked, left = _go(play, man, path, move, leaves)
    play.change(
        man.id,
        at=walked[-1],
        facing=_facing(man, walked),
        pace=pace,
        prone=move.falls or (man.prone and pace == "crawl"),
        status="gone" if left else man.status,
    )
    play.tell(Marched(man.id, walked, dice, move.falls, left))


def haul(play: JunglePlay, load: Load, pace: str, path: Path) -> LoadMove:
    move, dice = _roll(play, load, pace, path)
    walked, _ = _go(play, load, path, move, is_at_the_far_end(play.state, load, path[-1]))
    delivered = is_at_the_far_end(play.state, load, walked[-1])
    facing = _facing(load, walked)
    change_load(play, load.id, at=walked[-1], facing=facing, moves=load.moves + 1, delivered=delivered)
    play.tell(Hauled(load.name, walked, load.id, dice, delivered))
    # To queue behind a load that has just moved is not to be held up.
    others = bystanders(play.state, (play.state.loads[each] for each in play.state.card.hauled))
    return LoadMove(load, walked, blockers(others, load, shorten(path, move.distance), walked))


def _roll(play: JunglePlay, mover: Man | Load, pace: str, path: Path) -> tuple[RolledMove, tuple[Die, ...]]:
    # A hidden unit has its own dice, so that its crawling shifts nobody else's.
    stream = f"secret/{mover.unit}" if isinstance(mover, Man) and mover.hidden else OPEN
    if isinstance(mover, Man):
        roll, purpose = (
            pace_roll(play.state.rulebook, pace, mover.mounted),
            Purpose("move", mover.side, (mover.id,)),
        )
    else:
        roll, purpose = (
            pace_roll(play.state.rulebook, pace, False),
            Purpose("move/load", mover.side, name=mover.name),
        )
    faces, readings = roll.throw(play.dice, purpose, stream)
    move = rolled_move(readings, ground_along(play.state, mover, pace, path))
    return move, tuple(Die(6, face, "bad" if move.falls else "plain") for face in faces)


def _go(play: JunglePlay, mover: Man | Load, path: Path, move: RolledMove, leaves: bool) -> tuple[Path, bool]:
    """The path walked, and whether it leaves the table.

    It is worked out as if no enemy were hidden, so that one who alters it is always revealed.
    """
    state = play.state
    touching = (state.numbers.contact + STUMBLED_ON) * INCH
    near = state.others_near(mover.side, mover.at, move.distance + mover.radius + touching + SLACK)
    hidden = [man for man in near if man.hidden]
    crowd = state.roster.bases.without([man.id for man in (*hidden, mover) if isinstance(man, Man)])
    walking = walker(state, mover, crowd.plus([load.base for load in state.on_table if load.at != mover.at]))
    # One who is leaving needs no room to stand.
    leaves = leaves and move.covers(length(path)) and walking.within(path, move.allowance + ROUNDING)
    way = shorten(path, move.distance)
    walked = tuple(map(snap, path)) if leaves else _follow(walking, way, move.allowance)
    stops = ((Disc(man.at, man.radius + mover.radius + touching), man.unit) for man in hidden)
    runs = [(run_before(walked, [stop]), unit) for stop, unit in stops]
    if runs and (first := min(runs))[0] < length(walked) - 1e-6:
        change_unit(play, first[1], disturbed=True)
        return _follow(walking, shorten(walked, first[0]), move.allowance), False
    return walked, leaves


def _follow(walking: Walker, path: Path, allowance: float) -> Path:
    """A path as far as there is room to stand, once obstacles are paid for."""
    walls = range(walking.low_walls_on(path) + 1)
    tries = (
        shorten(path, max(0.0, allowance - crossed * (walking.gait.low_wall_cost or 0))) for crossed in walls
    )
    ways = (walking.follow(way, allowance + ROUNDING, strictly=True) for way in tries)
    return max(filter(None, ways), key=length, default=(path[0], path[0]))


def _facing(mover: Man | Load, walked: Path) -> int:
    return facing_towards(*walked[-2:]) if walked[-2] != walked[-1] else mover.facing
