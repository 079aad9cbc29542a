"""Turns what the program has done into a list of things for people to do on a real table."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.presentation.log import Moment
from game.presentation.looks import Prop
from game.presentation.markers import markers
from game.presentation.places import from_two_edges, landmark
from game.rules.distance import LengthUnit
from game.rules.events import Attacked, Exploded, Wounded, ungrouped
from game.rules.state import Figure, State
from game.table.geometry import Point, centre_of
from game.words import capital, listed

TOGETHER = 12.0
"""The centimetres within which men who moved at once are one group."""


@dataclass
class Task:
    """One line of the list: a man, a group or a thing, where it goes, and whom it attacks."""

    side: str | None
    figures: tuple[int, ...]
    who: str
    place: str = ""
    distances: str = ""
    deeds: list[str] = field(default_factory=list)
    is_done: bool = False


class Checklist:
    """The tasks that have piled up since the list was last cleared."""

    def __init__(self, unit: LengthUnit, props: Callable[[Any], Sequence[Prop]]):
        self.unit, self._props = unit, props
        self.tasks: list[Task] = []

    @property
    def to_do(self) -> list[Task]:
        return [task for task in self.tasks if not task.is_done]

    def add(self, moment: Moment, sides: Collection[str] | None = None) -> None:
        """Adds the tasks that follow from one command. With `sides`, only their men's moves are wanted."""
        before, _, after = moment
        was = {man.id: (man.at, man.status) for man in before.figures}
        changed = [man for man in after.figures if was.get(man.id) != (man.at, man.status)]
        changed = [man for man in changed if sides is None or man.side in sides]
        for group in _groups([man for man in changed if man.status == "standing"]):
            self._place(self._task_for(after, group), after, centre_of([man.at for man in group]))
        if gone := [
            man for man in changed if man.status == "gone" and was.get(man.id, ((), ""))[1] == "standing"
        ]:
            task = self._task_for(after, gone)
            task.place, task.distances = "Off the table", ""
        if sides is None:
            self._add_attacks(moment)
            self._add_things(before, after)

    def add_set_up(self, view: State[Any]) -> None:
        """Adds the tasks of standing the figures that start on the table."""
        self.add(Moment(view.but(figures=()), (), view), [side.id for side in view.sides])

    def follow(self, view: State[Any], figure: int) -> None:
        """Ticks off the task of a man who has been put where he really stands, if it is his alone."""
        for task in self.to_do:
            if task.figures == (figure,):
                self._place(task, view, view.figures[figure].at)
                task.is_done = True

    def _task_for(self, view: State[Any], men: Sequence[Figure]) -> Task:
        """The last task, if it is these men's and still to do, or else a new one."""
        figures = tuple(man.id for man in men)
        if not (self.tasks and self.tasks[-1].figures == figures and not self.tasks[-1].is_done):
            names = [markers(view.figures)[figure] for figure in figures]
            who = f"{names[0]} +{len(names) - 1}" if names[1:] else names[0]
            self.tasks.append(Task(men[0].side, figures, who))
        return self.tasks[-1]

    def _place(self, task: Task, view: State[Any], at: Point) -> None:
        layout = view.table.layout
        task.place, task.distances = landmark(layout, at), from_two_edges(layout, at, self.unit)

    def _add_attacks(self, moment: Moment) -> None:
        events, view = list(ungrouped(moment.events)), moment.after
        attacks = [each for each in events if isinstance(each, Attacked)]
        harmed = {each.figure: each.down for each in events if isinstance(each, Wounded)}
        for side in dict.fromkeys(view.figures[each.figure].side for each in attacks):
            own = [each for each in attacks if view.figures[each.figure].side == side]
            men = [view.figures[figure] for figure in dict.fromkeys(each.figure for each in own)]
            self._task_for(view, men).deeds.append(_deed(view, own, harmed))

    def _add_things(self, before: State[Any], after: State[Any]) -> None:
        was = {prop.name: prop.at for prop in self._props(before)}
        for prop in (each for each in self._props(after) if each.name and was.get(each.name) != each.at):
            self.tasks.append(task := Task(None, (), capital(prop.kind)))
            self._place(task, after, prop.at)
        for gate in sorted({*before.table.shut} ^ {*after.table.shut}):
            verb = "Shut" if gate in after.table.shut else "Open"
            self.tasks.append(Task(None, (), "Gate", f"{verb} {after.table.layout.pieces[gate].name}"))


def _groups(men: Sequence[Figure]) -> Iterator[list[Figure]]:
    """Splits men into groups of one side, in which each is near to another."""
    left = list(men)
    while left:
        group = [left.pop(0)]
        for man in group:
            near = [each for each in left if each.side == man.side and math.dist(each.at, man.at) <= TOGETHER]
            group += near
            left = [each for each in left if each not in near]
        yield sorted(group, key=lambda man: man.id)


def _deed(view: State[Any], attacks: Sequence[Attacked], harmed: dict[int, bool]) -> str:
    """Whom some men attack, and what comes of it. A lone target is named, and several go by their markers."""
    first, names = attacks[0], markers(view.figures)
    targets = list(dict.fromkeys(target for each in attacks for target in each.targets))
    fates = [
        f"{listed(men)} {fate}"
        for fate, is_down in (("down", True), ("hurt", False))
        if (men := [names[figure] for figure, down in harmed.items() if down == is_down])
    ]
    if isinstance(first, Exploded):
        return f"Dynamite: {', '.join(fates) or 'no harm'}"
    if len(attacks) > 1 or len(targets) > 1:
        return f"{'Fire' if first.ranged else 'Melee'}: {', '.join(fates) or 'no harm'}"
    fate = {True: "down", False: "hurt", None: "no harm"}[harmed.get(targets[0])]
    result = (
        f"{names[first.figure]} {'down' if harmed[first.figure] else 'hurt'}"
        if first.figure in harmed
        else fate
    )
    return f"{'Shoots' if first.ranged else 'Fights'} {view.figures[targets[0]].name}: {result}"
