"""The one way in which a game changes: a command is checked, is resolved, and gives events."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, ParamSpec, TypeVar

from game.errors import Refusal
from game.records import changed, record
from game.rules.dice import Dice
from game.rules.events import Ended, Event
from game.rules.state import Decision, Figure, Outcome, State, Step

S = TypeVar("S", bound=State[Any])
M = TypeVar("M", bound=Figure)
P = ParamSpec("P")


class Play(Generic[S]):
    """The working state, dice and events of one command. It is thrown away if anything goes wrong."""

    def __init__(self, state: S, dice: Dice):
        self.state = state
        self.dice = dice
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def set(self, **changes: Any) -> None:
        self.state = self.state.but(**changes)

    def change(self, figure: int, **changes: Any) -> None:
        self.state = self.state.with_figures([changed(self.state.figures[figure], **changes)])

    def change_each(self, figures: Iterable[int], **changes: Any) -> None:
        if chosen := [changed(self.state.figures[figure], **changes) for figure in figures]:
            self.state = self.state.with_figures(chosen)

    @contextmanager
    def gathering(self) -> Iterator[list[Event]]:
        """Collects the events that are told meanwhile, for the caller to tell as one group."""
        told, self.events = self.events, []
        yield self.events
        self.events = told

    def push(self, *steps: Step) -> None:
        """Puts steps on the stack, to happen in the order given."""
        self.set(steps=(*steps, *self.state.steps))

    def pop(self) -> None:
        self.set(steps=self.state.steps[1:])

    def revise(self, **changes: Any) -> None:
        """Changes the step on top of the stack."""
        self.set(steps=(changed(self.state.steps[0], **changes), *self.state.steps[1:]))

    def end(self, outcome: Outcome) -> None:
        self.set(steps=(), outcome=outcome)
        self.tell(Ended(outcome))


@record("procedure")
class Procedure(Step):
    """A step that needs nobody's answer."""

    def run(self, play: Play[Any]) -> None:
        raise NotImplementedError


@record("command")
class Command:
    """An order that a seat gives."""

    is_automatic: ClassVar[bool] = False
    """Whether the window gives it for a person, who need not have been looking."""

    def giver(self, deciding: str | None) -> str | None:
        """The one seat that may give this command, which is usually that of the side that must decide."""
        return deciding

    def check(self, state: Any) -> None:
        """Raises a Refusal if the command is illegal. The screen and the bots share this one check."""
        raise NotImplementedError

    def resolve(self, play: Play[Any]) -> None:
        raise NotImplementedError


def why_not(state: State[Any], command: Command) -> Refusal | None:
    """The refusal that a command would meet, or None if it is legal."""
    if state.outcome:
        return Refusal("The game is over.")
    try:
        command.check(state)
    except Refusal as refusal:
        return refusal.with_traceback(None)
    return None


def passes(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    """Whether a check raises no Refusal."""
    try:
        check(*args, **kwargs)
    except Refusal:
        return False
    return True


def able(state: S, men: Iterable[M], check: Callable[[S, int], object]) -> list[M]:
    """The men for whom a check raises no Refusal."""
    return [man for man in men if passes(check, state, man.id)]


def advance(play: Play[S], settle: Callable[[Play[S]], None]) -> None:
    """Runs procedures until a seat must decide or the game is over. `settle` looks for an end after each."""
    play.dice.end_step()
    settle(play)
    while play.state.steps and not isinstance(step := play.state.steps[0], Decision):
        assert isinstance(step, Procedure)
        play.pop()
        step.run(play)
        play.dice.end_step()
        settle(play)
