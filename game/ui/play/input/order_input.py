"""Turns clicks into orders, and says beforehand what a click would do."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.errors import Refusal
from game.presentation.orders import Acting, Plan, Pointer, Selection, SelectionGroup, Shading, Tool
from game.rules.engine import Command, why_not
from game.rules.state import NOWHERE, State
from game.table.geometry import Path, Point, centre_of
from game.table.regions import Region
from game.ui.play.input.later_orders import LaterOrders


class OrderInput:
    """The figures and the tool that a person has picked. It lasts for one decision of the Acting shape."""

    def __init__(self, view: State[Any], orders: Acting, submit: Callable[[tuple[Command, ...]], None]):
        self.view, self.orders, self._submit = view, orders, submit
        self.seat = view.decision.seat if view.decision else None
        self.selection: Selection = ()
        self.tools: tuple[Tool, ...] = ()
        self.tool: Tool | None = None
        self.weapon: int | None = None
        self.first_target: int | None = None
        """The first target of an order that takes two."""
        self.shadings: tuple[Shading, ...] = ()
        self.tags: dict[int, str] = {}
        self.asked_to_finish = False
        self.bot_is_done = False
        """Whether the bot has played this turn for the player, and would do no more."""
        self.warned: Plan | None = None
        """An order with a warning that the player has given once, and must give again."""
        self.adding = False
        """Whether Shift is down, so that a click on a man adds him to the selection or takes him out."""
        self._grabbed: int | None = None
        """The man by whom the selection is being dragged."""
        self._box_from: Point | None = None
        self.fights = orders.fights()
        self._setting = ""
        self._remembered: dict[str | None, str] = {}
        """Each seat's last choice on a dial that is remembered."""
        self._next_tool = ""
        self._later = LaterOrders()
        self._hovered: tuple[object, Plan | Refusal] | None = None
        self._select_first()

    @property
    def figure(self) -> int | None:
        """The first figure of the selection."""
        return self.selection[0] if self.selection else None

    @property
    def group(self) -> SelectionGroup | None:
        return self._group_of(self.figure)

    @property
    def setting(self) -> str:
        """The value last chosen on the tool's dial, such as a pace, if allowed; or else the usual one."""
        if not (dial := self.tool and self.tool.dial):
            return ""
        chosen = self._remembered.get(self.seat, "") if dial.remembered else self._setting
        is_allowed = any(each.id == chosen and not each.why_not for each in dial.settings)
        return chosen if is_allowed else dial.usual

    @property
    def prompt(self) -> str:
        if self.warned:
            return "Give the order again to go ahead, or give another."
        if self.asked_to_finish:
            first, *rest = self.orders.figures
            who = self.view.figures[first].name + (" and others" if rest else "")
            return f"{who} can still act. Give another order, or click End anyway."
        if self.bot_is_done and self.orders.figures:
            return f"The bot would do no more. Click {self.orders.finish_label}, or give an order yourself."
        if self.first_target is not None:
            return "Click the target of the second shot: the same man, or another."
        tool = self.tool or (self._usual if self.selection else None)
        if tool is None:
            return self.orders.prompt
        return f"{self.orders.prompt if self.has_work else ''} {tool.prompt}".strip()

    @property
    def warning(self) -> str:
        if self.warned:
            return self.warned.warning
        if self.first_target is not None:
            return "He has not fired yet."
        return self.orders.forfeit if self.selection != self.orders.figures[:1] else ""

    @property
    def has_work(self) -> bool:
        return bool(self.orders.figures or self.orders.general)

    def select(self, selection: Selection) -> None:
        self.tools = self.orders.tools(selection) if selection else self.orders.general
        self.selection, self.weapon = selection, None
        self.tool, self.shadings, self.tags, self.warned = None, (), {}, None
        if self._usual and _can_be_held(self._usual):
            self.pick(self._usual)

    def carry_on_from(self, earlier: "OrderInput") -> None:
        """Stays with a group until all of it has acted, and keeps the pace and a placing's tool."""
        self._remembered, self._later = earlier._remembered, earlier._later
        if earlier._phase == self._phase and earlier.group:
            mates = (*earlier.selection, *earlier.group.figures)
            if left := [figure for figure in mates if figure in self.orders.figures]:
                self.select(self._with_his_group(left[0]))
        if earlier.tool and (earlier.seat, earlier.selection) == (self.seat, self.selection):
            for tool in filter(_can_be_held, self.tools):
                # A tool that was held only because it was suggested gives way to the next suggestion.
                wanted = not self.selection and tool.suggested >= earlier.tool.suggested
                if (tool.id == earlier.tool.id and wanted) or tool.id == earlier._next_tool:
                    self._setting = earlier.setting
                    self.pick(tool)

    def give_a_due_order(self) -> bool:
        """Gives an order that the player asked for earlier, if one is due. Returns whether it did."""
        if commands := self._later.take_due(self.view, self.orders):
            self._submit(commands)
        return bool(commands)

    def select_next(self) -> None:
        """Selects the next group or lone man. If there is only one group, it steps through its men."""
        choices = list(dict.fromkeys(map(self._with_his_group, self.orders.figures)))
        choices += [group.figures for group in self.orders.groups if group.figures not in choices]
        if len(choices) == 1 and len(choices[0]) > 1:
            choices += [(figure,) for figure in self.orders.figures]
        if choices:
            after = choices.index(self.selection) + 1 if self.selection in choices else 0
            with suppress(Refusal):
                self.select(choices[after % len(choices)])

    def pick(self, tool: Tool) -> None:
        if tool.instant:
            self._carry_out(tool.plan(Pointer(NOWHERE)))
        else:
            self.tool, self.first_target, self._hovered, self.warned = tool, None, None, None
            self.asked_to_finish = False
            self.shadings, self.tags = tool.shading(), tool.tags()

    def turn_dial(self, setting: str) -> None:
        if self.tool and self.tool.dial and self.tool.dial.remembered:
            self._remembered[self.seat] = setting
        else:
            self._setting = setting

    def insist_on(self, weapon: int) -> None:
        self.weapon = None if weapon == self.weapon else weapon

    def cancel(self) -> bool:
        """Goes back to the usual tool, the whole group, or those yet to act. Returns whether it could."""
        if self.warned or (self.tool and (self.tool is not self._usual or self.first_target is not None)):
            self.select(self.selection)
        elif self.group and self.selection != self.group.figures:
            self.select(self.group.figures)
        elif self.selection and not {*self.selection} & {*self.orders.figures}:
            self._select_first()
        else:
            return False
        return True

    def grab(self, figure: int | None, at: Point) -> bool:
        """Begins a drag: of a man's group, or with Shift of a box. Returns whether there is one to begin."""
        if self.adding and self.orders.groups:
            self._box_from = at
        elif figure is not None and (group := self._group_of(figure)):
            with suppress(Refusal):
                if figure not in self.selection:
                    self.select(group.figures)
                # A tool that needs nobody picked would move something other than the dragged men.
                if self.tool and any(tool.id == self.tool.id for tool in self.orders.general):
                    self.pick(self.tools[0])
                self._grabbed = figure
        return self._grabbed is not None or self._box_from is not None

    def let_go(self) -> None:
        self._grabbed = self._box_from = None

    def preview(self, at: Point, figure: int | None) -> Plan | Refusal:
        if self._box_from:
            return Plan((), "pick them", area=Region.inside(_box(self._box_from, at)))
        if self._grabbed is not None:
            # The man who was grabbed goes to the mouse, and the rest keep their places round him.
            (x, y), figure = self.view.figures[self._grabbed].at, None
            middle = centre_of([self.view.figures[each].at for each in self.selection])
            at = at[0] + middle[0] - x, at[1] + middle[1] - y
        elif figure is not None:
            at = self.view.figures[figure].at
        pointer = Pointer(at, figure, self.first_target, self.weapon, self.setting)
        if self._hovered is None or self._hovered[0] != (pointer, self.adding):
            try:
                self._hovered = (pointer, self.adding), self._plan(pointer)
            except Refusal as refusal:
                self._hovered = (pointer, self.adding), refusal
        return self._hovered[1]

    def click(self, at: Point, figure: int | None) -> None:
        """Does what `preview` shows, or raises a Refusal that says why nothing happened."""
        plan = self.preview(at, figure)
        if isinstance(plan, Refusal):
            raise plan
        if self._box_from:
            self.select(self._boxed(self._box_from, at))
        elif plan.second_tags:
            self.first_target, self.tags = figure, plan.second_tags()
        elif plan.commands:
            self._carry_out(plan)
        elif figure is not None:
            self.select(self._picked_by(figure))
        else:
            self.pick(next(tool for tool in self.tools if tool.label == plan.label))

    def why_not_finish(self) -> str | None:
        refusal = self.orders.finish and why_not(self.view, self.orders.finish)
        return refusal.reason if refusal else None

    def finish(self) -> None:
        """Ends the turn. If that cannot be undone, it asks twice while anyone has yet to act."""
        is_final = self._later.are_waiting or not self.orders.finish_can_be_undone
        asks = self.orders.figures and self.orders.asks_twice and is_final
        if asks and not (self.asked_to_finish or self.bot_is_done):
            self.asked_to_finish, self.warned = True, None
        elif self.orders.finish:
            if self.orders.in_turns:
                self._later.keep_finishing(self.view)
            self._submit((self.orders.finish,))

    @property
    def _phase(self) -> tuple[object, ...]:
        return self.seat, self.view.round, type(self.view.decision)

    @property
    def _usual(self) -> Tool | None:
        return max(self.tools, key=lambda tool: tool.suggested, default=None)

    def _select_first(self) -> None:
        self.select(self._with_his_group(self.orders.figures[0]) if self.orders.figures else ())

    def _carry_out(self, plan: Plan) -> None:
        if plan.warning and not (self.warned and self.warned.commands == plan.commands):
            self.warned = plan
        else:
            self._next_tool = plan.next_tool
            self._later.add(self.view, plan.later)
            self._submit(plan.commands)

    def _group_of(self, figure: int | None) -> SelectionGroup | None:
        return next((group for group in self.orders.groups if figure in group.figures), None)

    def _with_his_group(self, figure: int) -> Selection:
        return group.figures if (group := self._group_of(figure)) else (figure,)

    def _picked_by(self, figure: int) -> Selection:
        """What a click on one of ours selects: his group, then him alone, then his group again."""
        if self.adding and self.group and self._group_of(figure) and self.selection != (figure,):
            return tuple(sorted({*self.selection} ^ {figure}))
        inside = self.group and figure in self.group.figures and self.selection != (figure,)
        return (figure,) if inside else self._with_his_group(figure)

    def _boxed(self, corner: Point, other: Point) -> Selection:
        (left, top), _, (right, bottom), _ = _box(corner, other)
        ours = (self.view.figures[figure] for group in self.orders.groups for figure in group.figures)
        boxed = sorted({man.id for man in ours if left <= man.at[0] <= right and top <= man.at[1] <= bottom})
        if not boxed:
            raise Refusal("Nobody in the box can take an order now.")
        return tuple(boxed)

    def _plan(self, pointer: Pointer) -> Plan:
        """What a click would do. With no commands, it selects a man or picks the tool of its label."""
        figures = self.view.figures
        if pointer.figure is not None and (picked := self._picked_by(pointer.figure)) != self.selection:
            try:
                self.orders.tools(picked)
                return Plan((), "pick him" if len(picked) == 1 else f"pick these {len(picked)} men")
            except Refusal:
                # One of ours who cannot be picked is no target either, and the rules say why.
                if self.figure is not None and figures[pointer.figure].side == figures[self.figure].side:
                    raise
        if self.tool is None:
            raise Refusal(self.prompt)
        if pointer.figure in self.selection:
            raise Refusal("He is picked already. Point at the ground or an enemy.")
        return self.tool.plan(pointer)


def _can_be_held(tool: Tool) -> bool:
    return not (tool.instant or tool.refusal)


def _box(corner: Point, other: Point) -> Path:
    (left, right), (top, bottom) = map(sorted, zip(corner, other, strict=True))
    return (left, top), (right, top), (right, bottom), (left, bottom)
