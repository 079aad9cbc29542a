"""The movement phase: standing, walking, running, charging, and leaving by an edge."""

from functools import reduce

from game.caching import cache_by_identity
from game.errors import Refusal
from game.records import changed, record
from game.rules.dice import Dice
from game.rules.engine import Command, Play
from game.rules.events import Together
from game.rules.objectives.leaving import exits, gets_away
from game.rules.paths import check_path
from game.rulesets.camisards.rules.charts import MOUNTED, WARD
from game.rulesets.camisards.rules.clause_kinds import Leaving, Sentinels
from game.rulesets.camisards.rules.nerve import go
from game.rulesets.camisards.rules.pathfinder import pathfinder
from game.rulesets.camisards.rules.rescue import is_held
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man, Moving
from game.rulesets.camisards.rules.terrain import guards, opponents, sight, touches, why_unseen
from game.table.edges import EDGES, is_at_edge, opposite
from game.table.geometry import Disc, Path


def walk(state: Camisards, man: Man) -> int:
    """The paces that a man walks."""
    numbers, profile = state.rulebook.numbers, state.rulebook.rank.get(man.profile)
    return numbers.horse_move if man.mounted else (profile and profile.move) or numbers.foot_move


def run(state: Camisards, man: Man) -> int:
    """The paces that a man runs. A ward only walks."""
    numbers, walked = state.rulebook.numbers, walk(state, man)
    faster = numbers.horse_run - numbers.horse_move if man.mounted else numbers.foot_run - numbers.foot_move
    return walked if man.rank == WARD else walked + max(0, faster)


def own_man(state: Camisards, figure: int) -> Man:
    """A steady, unengaged man of the deciding side. Raises a Refusal for any other figure."""
    if not 0 <= figure < len(state.figures) or not state.decision:
        raise Refusal("There is no such figure.")
    man = state.figures[figure]
    if man.side != state.decision.seat or man.status != "standing":
        raise Refusal(f"{man.name} is not yours to order.")
    if man.demoralised:
        raise Refusal(f"{man.name} is demoralised until he rallies.")
    if opponents(state, man):
        raise Refusal(f"{man.name} is engaged: he cannot move, fire or reload.")
    return man


def check_can_move(state: Camisards, figure: int) -> Man:
    if not isinstance(state.decision, Moving):
        raise Refusal("This is not the movement phase.")
    man = own_man(state, figure)
    if man.moved:
        raise Refusal(f"{man.name} {'is standing' if man.moved == 'stood' else 'has moved'} this round.")
    if state.alarm is None and state.terms.find(Sentinels, man.side) and not man.sentinel:
        raise Refusal("Only sentinels move until the alarm.")
    if is_held(state, man):
        raise Refusal(f"{man.name} cannot act until a friend enters the house.")
    return man


def ways_out(state: Camisards, man: Man) -> tuple[str, ...]:
    """The edges by which a man may choose to leave."""
    wanted = exits(state, man)
    leaving, own = state.terms.find(Leaving, man.side), state.group(man.side).edge
    if not leaving or state.round < leaving.from_turn:
        return wanted
    return tuple(dict.fromkeys((*wanted, opposite(own)))) if leaving.edges == "far" and own else EDGES


def check_can_charge(state: Camisards, man: Man, figure: int) -> Man:
    target = state.figures[figure] if 0 <= figure < len(state.figures) else man
    if target.side == man.side or target.status != "standing":
        raise Refusal("Point at an enemy.")
    if man.rank == WARD:
        raise Refusal(f"{man.name} only walks.")
    if not (seen := sight(state, man, target)).visible:
        raise Refusal(why_unseen(state, man, target, seen), seen.piece, seen.spot)
    _check_unguarded(state, target)
    return target


def _check_unguarded(state: Camisards, target: Man) -> None:
    if is_held(state, target):
        raise Refusal(f"{target.name} is a prisoner, and is not attacked until a friend enters the house.")
    if target.rank == WARD and guards(state, target.base, target.side):
        raise Refusal(
            f"{target.name} cannot be charged while a steady, unengaged friend is within "
            f"{state.numbers.guard_range} paces."
        )


@record("camisards.route")
class Route:
    """One man's move, with the enemy whom he charges, or whether he leaves the table."""

    figure: int
    path: Path
    charges: int | None = None
    leaves: bool = False

    def walked(self, man: Man) -> Path:
        """The path as it is walked. A man who stands at an edge leaves without a step."""
        return self.path if self.leaves and self.path == (man.at, man.at) else check_path(man.at, self.path)

    def pace(self, state: Camisards) -> str:
        """Whether the man `walked`, `ran` or `charged`. Raises a Refusal if the move is illegal."""
        man = check_can_move(state, self.figure)
        path, finder = self.walked(man), pathfinder(state, man, self.charges is not None)
        cost, end = finder.cost(path), Disc(path[-1], man.radius)
        if cost > run(state, man):
            raise Refusal(f"Too far: {cost} paces, and he can go {run(state, man)}.")
        finder.check_end(end.at)
        if self.leaves and not is_at_edge(state.table.layout, end, ways_out(state, man)):
            raise Refusal("He cannot leave the table there.")
        if self.charges is None:
            return "walked" if cost <= walk(state, man) else "ran"
        if self.leaves or not touches(state, end, check_can_charge(state, man, self.charges).base):
            raise Refusal("A charge ends in contact with its target.")
        for other in opponents(state, changed(man, at=end.at)):
            _check_unguarded(state, other)
        return "charged"

    def take(self, play: CamisardsPlay, pace: str) -> None:
        man = play.state.figures[self.figure]
        path, status = self.walked(man), "gone" if self.leaves else man.status
        got_away = self.leaves and gets_away(play.state, man, path[-1])
        go(play, man.id, path, moved=pace, status=status, got_away=got_away)


def after(state: Camisards, *routes: Route) -> Camisards:
    """The game once men have gone their ways. Raises a Refusal if one cannot."""
    return reduce(_after_one, routes, state)


@cache_by_identity
def _after_one(state: Camisards, route: Route) -> Camisards:
    play = Play(state, Dice(0))
    route.take(play, route.pace(state))
    return play.state


@record("camisards.men-moved")
class MenMoved(Together):
    """Some men have moved together."""

    gaits: tuple[str, ...]
    """What each man did: `walked`, `ran`, `charged` or `left`."""


@record("camisards.move")
class Move(Command):
    """Moves some men, and tells others to stand."""

    routes: tuple[Route, ...]
    """The routes, which are taken one after another."""
    standing: tuple[int, ...] = ()
    """The men who are told to stay where they are, to fire or reload."""

    def check(self, state: Camisards) -> None:
        if not self.routes and not self.standing:
            raise Refusal("Give at least one man an order.")
        moved = after(state, *self.routes)
        for figure in self.standing:
            if moved.figures[check_can_move(state, figure).id].moved:
                raise Refusal("A man either stands or moves.")

    def resolve(self, play: CamisardsPlay) -> None:
        foreseen = after(play.state, *self.routes).figures
        play.change_each(self.standing, moved="stood")
        with play.gathering() as events:
            for route in self.routes:
                route.take(play, foreseen[route.figure].moved)
        if men := [play.state.figures[route.figure] for route in self.routes]:
            gaits = tuple("left" if man.status == "gone" else man.moved for man in men)
            play.tell(MenMoved(men[0].side, tuple(events), gaits))


@record("camisards.dismount")
class Dismount(Command):
    """Gets a rider off his horse, for good."""

    figure: int

    def check(self, state: Camisards) -> None:
        if not check_can_move(state, self.figure).mounted:
            raise Refusal("He is on foot.")

    def resolve(self, play: CamisardsPlay) -> None:
        traits = tuple(trait for trait in play.state.figures[self.figure].traits if trait != MOUNTED)
        play.change(self.figure, radius=play.state.numbers.radius(), mounted=False, traits=traits)
