"""Opening, shutting and forcing gates."""

from dataclasses import replace

from game.errors import Refusal
from game.records import record
from game.rules.dice import Purpose
from game.rules.engine import Command
from game.rules.events import Die, FigureEvent
from game.rules.rolls import Modifier, Roll, at_least
from game.rulesets.gold.rules.activation import afford, spend, turn_of
from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.state import Gold, GoldPlay, Man
from game.rulesets.gold.rules.terrain import gate_gap
from game.table.geometry import SLACK, bearing, between, step
from game.table.regions import Region


def forcing_roll(rulebook: GoldRulebook) -> Roll[bool]:
    needs = rulebook.numbers.force_gate_on
    barred = Modifier("Barred from inside", f"{needs}{'-6' * (needs < 6)} on a D6")
    return replace(at_least(needs), modifiers=(barred, *rulebook.notes(["force_gate_on"])))


def is_outside(state: Gold, man: Man, index: int) -> bool:
    """Whether a man is on the outer side of a gate. One that does not lead into the fort has none."""
    if state.terms.fort is None:
        return False
    fort, (a, b) = Region.inside(state.terms.fort.outline), state.table.layout.gates[index].line
    left, right = (step(between(a, b, 0.5), bearing(a, b) + turn, 3) in fort for turn in (-90, 90))
    on_left = (b[0] - a[0]) * (man.at[1] - a[1]) - (b[1] - a[1]) * (man.at[0] - a[0]) < 0
    return left != right and on_left != left


@record("gold.gate-worked")
class GateWorked(FigureEvent):
    """A man has opened or shut a gate, or has tried to force it."""

    gate: int
    shut: bool
    die: Die | None = None
    """The die that he rolled, if the gate had to be forced."""

    def tallies(self) -> tuple[str, ...]:
        return ("forced_gates",) if self.die and not self.shut else ()


@record("gold.work-gate")
class WorkGate(Command):
    """Shuts an open gate, or opens a shut one: by force, from outside."""

    figure: int
    gate: int

    def check(self, state: Gold) -> None:
        afford(state, self.figure)
        if self.gate not in state.table.layout.gates:
            raise Refusal("There is no such gate.")
        man, name = state.figures[self.figure], state.table.layout.pieces[self.gate].name
        reach = state.numbers.gate_range
        if gate_gap(state.table.layout, self.gate, man.base) > reach or state.table.map.floor_at(man.at):
            raise Refusal(f"He must be on the ground within {reach:g} cm of {name}.", self.gate)
        if self.gate in state.table.shut:
            return
        if is_outside(state, man, self.gate):
            raise Refusal("A gate is shut from inside.", self.gate)
        bases = *(man.base for man in state.standing), *(horse.base for horse in state.horses)
        for base in (*bases, *state.carts, *state.civilian_bases):
            if gate_gap(state.table.layout, self.gate, base) < -SLACK:
                raise Refusal("The gateway is not clear.", self.gate, base.at)

    def resolve(self, play: GoldPlay) -> None:
        state = play.state
        spend(play, self.figure)
        shut, die = self.gate not in state.table.shut, None
        if not shut and is_outside(state, state.figures[self.figure], self.gate):
            purpose = Purpose("gate", turn_of(state).seat, (self.figure,), (state.numbers.force_gate_on,))
            (face,), forced = forcing_roll(state.rulebook).throw(play.dice, purpose)
            shut, die = not forced, Die(6, face, "good" if forced else "plain")
        play.set(table=state.table.with_gate(self.gate, shut=shut))
        play.tell(GateWorked(self.figure, self.gate, shut, die))
