"""Moving what cannot move itself: the convoy, and civilians."""

from typing import Literal

from game.errors import Refusal
from game.records import added, changed, record
from game.rules.dice import Purpose
from game.rules.engine import Command
from game.rules.events import Carried, Die, FigureEvent, Together
from game.rules.objectives.civilians import civilian_name
from game.rules.objectives.kinds import Evacuation
from game.rules.paths import check_path
from game.rules.rolls import at_least
from game.rules.state import Civilian
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.movement import check_can_move
from game.rulesets.camisards.rules.nerve import go
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Convoy, Man, Moving
from game.rulesets.camisards.rules.terrain import TOUCH, guards, touches
from game.table.edges import is_at_edge
from game.table.geometry import Disc, Path, bearing, snap, step
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker

CONVOY = "The convoy"


def check_can_haul(state: Camisards) -> Convoy:
    convoy, now = state.convoy, state.decision
    if not convoy or convoy.through or not isinstance(now, Moving) or now.seat != convoy.side:
        raise Refusal("You have no convoy to move now.")
    if convoy.moved:
        raise Refusal("The convoy has moved this round.")
    if foes := guards(state, convoy.base, state.other(convoy.side)):
        raise Refusal(
            f"The convoy halts while a steady, unengaged enemy is within {state.numbers.guard_range} paces.",
            spot=foes[0].at,
        )
    if not guards(state, convoy.base, convoy.side):
        raise Refusal(
            f"The convoy needs a steady, unengaged friend within {state.numbers.guard_range} paces.",
            spot=convoy.at,
        )
    return convoy


def convoy_edges(state: Camisards, convoy: Convoy) -> tuple[str, ...]:
    return state.convoy_of(convoy.side).edges


@record("camisards.convoy-moved")
class ConvoyMoved(Together):
    """The convoy has moved."""

    paces: float
    through: bool
    """Whether it has left the table."""


@record("camisards.haul")
class Haul(Command):
    """Moves the convoy, which leaves the table if it gets to the edge opposite its own."""

    path: Path

    def check(self, state: Camisards) -> None:
        convoy = check_can_haul(state)
        finder, path = Pathfinder(state, convoy), check_path(convoy.at, self.path)
        if (cost := finder.cost(path)) > state.numbers.slow_move:
            raise Refusal(f"Too far: {cost} paces, and the convoy goes {state.numbers.slow_move}.")
        finder.check_end(path[-1])

    def resolve(self, play: CamisardsPlay) -> None:
        state, convoy = play.state, check_can_haul(play.state)
        path = check_path(convoy.at, self.path)
        through = is_at_edge(state.table.layout, Disc(path[-1], convoy.radius), convoy_edges(state, convoy))
        play.set(convoy=changed(convoy, at=path[-1], facing=bearing(*path[-2:]), moved=True, through=through))
        paces = Pathfinder(state, convoy).cost(path)
        play.tell(ConvoyMoved(convoy.side, (Carried(CONVOY, path),), paces, through))


def check_can_lead(state: Camisards, figure: int, index: int) -> tuple[Man, Civilian]:
    man = check_can_move(state, figure)
    if not state.goal.find(Evacuation, man.side) or man.rank == WARD:
        raise Refusal("He does not lead civilians away.")
    if not 0 <= index < len(state.civilians) or (civilian := state.civilians[index]).evacuated:
        raise Refusal("There is no such civilian.")
    if not touches(state, man.base, civilian.base):
        why = "Move him up to touch the civilian. He can lead him in the next round."
        raise Refusal(why, spot=civilian.at)
    if state.table.map.house_at(civilian.at) in state.table.burning:
        raise Refusal("Nobody leaves a burning house.", spot=civilian.at)
    if civilian.led:
        raise Refusal("That civilian has been led this round.")
    if foes := guards(state, civilian.base, state.other(man.side), unengaged=False):
        raise Refusal(
            f"A steady enemy is within {state.numbers.guard_range} paces of the civilian.", spot=foes[0].at
        )
    return man, civilian


@record("camisards.led")
class Led(FigureEvent):
    """A man has tried to lead a civilian."""

    die: Die
    result: Literal["stays", "follows", "evacuated"]
    needs: int = added(4)

    def tallies(self) -> tuple[str, ...]:
        return ("evacuations",) * (self.result == "evacuated")


@record("camisards.lead")
class Lead(Command):
    """Spends a man's go on leading a civilian, who keeps beside him and leaves if they get to an edge."""

    figure: int
    civilian: int
    path: Path

    def beside(self, state: Camisards) -> tuple[Path, Civilian]:
        """The man's path, and the civilian at the end of it. Raises a Refusal if the order is illegal."""
        man, civilian = check_can_lead(state, self.figure, self.civilian)
        finder, path = Pathfinder(without(state, self.civilian), man), check_path(man.at, self.path)
        if (cost := finder.cost(path)) > state.numbers.slow_move:
            raise Refusal(f"Too far: {cost} paces, and they go {state.numbers.slow_move}.")
        finder.check_end(path[-1])
        end, heading = Disc(path[-1], man.radius), bearing(*path[-2:])
        if is_at_edge(state.table.layout, end):
            return path, changed(civilian, at=end.at, facing=heading, led=True, evacuated=True)
        room = Walker(state.table, Gait(state.numbers.radius()), others=finder.walker.others)
        apart = man.radius + state.numbers.radius() + TOUCH / 3
        spots = (snap(step(end.at, heading + turn, apart)) for turn in range(180, 540, 30))
        if not (
            at := room.first_room(
                spot for spot in spots if touches(state, end, Disc(spot, state.numbers.radius()))
            )
        ):
            raise Refusal("There is no room for the civilian beside him there.")
        return path, changed(civilian, at=at, facing=heading, led=True)

    def check(self, state: Camisards) -> None:
        self.beside(state)

    def resolve(self, play: CamisardsPlay) -> None:
        (path, led), was = self.beside(play.state), play.state.civilians[self.civilian]
        needs, side = play.state.numbers.lead_on, play.state.figures[self.figure].side
        (face,), follows = at_least(needs).throw(play.dice, Purpose("lead", side, (self.figure,), (needs,)))
        die = Die(6, face, "good" if follows else "plain")
        success: Literal["evacuated", "follows"] = "evacuated" if led.evacuated else "follows"
        play.tell(Led(self.figure, die, success if follows else "stays", needs))
        play.change(self.figure, moved="stood", spent=True)
        if follows:
            go(play, self.figure, path, moved="walked")
            play.tell(Carried(civilian_name(play.state, self.civilian), (was.at, *path[1:-1], led.at)))
        play.set(civilians=_with(play.state, self.civilian, led if follows else changed(was, led=True)))


def without(state: Camisards, index: int) -> Camisards:
    """The state with a civilian lifted off the table, as he is about to move."""
    return changed(state, civilians=_with(state, index, changed(state.civilians[index], evacuated=True)))


def _with(state: Camisards, index: int, civilian: Civilian) -> tuple[Civilian, ...]:
    return *state.civilians[:index], civilian, *state.civilians[index + 1 :]
