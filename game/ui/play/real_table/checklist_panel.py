"""The list, in large type, of what people must do on the real table to keep up with the program."""

from functools import partial

from pygame import FRect

from game.errors import Refusal
from game.presentation.checklist import Task
from game.rules.corrections import Reposition
from game.rules.state import Figure
from game.table.geometry import Disc, Point
from game.ui.art.emblems import emblem
from game.ui.board.pen import Pen
from game.ui.play.panels.common_panels import Regions, draw_bar
from game.ui.play.real_table.panel import Panel
from game.ui.play.session import CHECKLIST_PAGE, Session
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

WIDTH = 900
NUMBER, WORDS = theme.Style("bold", 34), theme.Style("bold", 25)


class ChecklistPanel(Panel):
    """A page of tasks beside the table, on which a man can be dragged to where he really stands."""

    def __init__(self, session: Session):
        self._session = session
        self._held: Figure | None = None
        self._pointed: Task | None = None

    @property
    def prompt(self) -> str:
        return "Do these on the table, and tick each off. Drag a man to where he really ended up."

    @property
    def page(self) -> list[Task]:
        """The first page that has a task still to do."""
        tasks = self._session.checklist.tasks
        first = next((place for place, task in enumerate(tasks) if not task.is_done), 0)
        return tasks[first - first % CHECKLIST_PAGE :][:CHECKLIST_PAGE]

    def room_for_table(self, where: Regions) -> FRect:
        return FRect(0, where.table.top, where.top.width - WIDTH, where.table.height)

    def grab(self, man: Figure | None) -> bool:
        is_listed = man and any(man.id in task.figures for task in self._session.checklist.tasks)
        self._held = man if is_listed else None
        return self._held is not None

    def click(self, at: Point, man: Figure | None) -> None:
        held, self._held = self._held, None
        if not (held and self._session.board.drag_start):
            raise Refusal("Drag a man of the list to where he really stands.")
        self._session.correct(Reposition(held.id, at))
        self._session.checklist.follow(self._session.seat.view, held.id)

    def draw_marks(self, pen: Pen, pointed: Point | None) -> None:
        figures = self._session.seat.view.figures
        task = self._pointed or next(task for task in self.page if not task.is_done)
        for man in (figures[each] for each in task.figures if figures[each].status == "standing"):
            pen.brackets(man.base, theme.GOLD, 3)
        if self._held and pointed and self._session.board.drag_start:
            pen.ghost(Disc(pointed, self._held.radius))

    def draw(self, gui: Gui, where: Regions) -> None:
        checklist, page = self._session.checklist, self.page
        box = FRect(where.top.right - WIDTH, where.table.top, WIDTH, where.table.height)
        gui.hotspot("checklist", box)
        gui.box(box, theme.DARK, radius=0)
        self._pointed, pitch = None, box.height / CHECKLIST_PAGE
        for place, task in enumerate(page):
            self._draw_task(gui, FRect(box.left, box.top + pitch * place, box.width, pitch), place, task)
        draw_bar(gui, where.bottom)
        bar, left = where.bottom.inflate(-24, -18), len(checklist.to_do)
        about = f"W 62, N 31 is 62 {checklist.unit.spelt} from the west edge, and 31 from the north."
        gui.text(f"{left} to do. {about}", bar.midleft, theme.PROMPT, width=bar.width - 480)
        one, every = widgets.columns(FRect(bar.right - 460, bar.top, 460, bar.height), 2)
        tick = partial(self._tick, [next(task for task in page if not task.is_done)])
        widgets.button(gui, "skip", one, "Tick the next", tick, icon="done")
        widgets.button(
            gui, "finish", every, "Tick them all", partial(self._tick, page), icon="done", lit=True, once=True
        )

    def _draw_task(self, gui: Gui, row: FRect, place: int, task: Task) -> None:
        if gui.hotspot(f"task-{place}", row, partial(setattr, task, "is_done", not task.is_done)):
            self._pointed = task
        gui.box(row.inflate(-4, -3), theme.HOVER if self._pointed is task else theme.CARD)
        colour, y = theme.FADED if task.is_done else theme.WHITE, row.centery
        tick = FRect(row.left + 10, y - 14, 28, 28)
        gui.box(tick, theme.DARK, theme.MUTED, 4)
        if task.is_done:
            gui.icon("done", tick.center, 26, theme.GOLD)
        if task.side:
            gui.image(emblem(self._session.seat.view.side(task.side).colour, gui.px(26)), (row.left + 58, y))
        gui.text(task.who, (row.left + 76, y), NUMBER, theme.FADED if task.is_done else theme.GOLD, width=112)
        left, right, deeds = row.left + 196, row.right - 10, "; ".join(task.deeds)
        both = bool(task.place and deeds)
        if task.place:
            top = y - 13 * both
            end = gui.text(task.distances, (right, top), WORDS if both else NUMBER, colour, "midright").left
            gui.text(task.place, (left, top), WORDS if both else NUMBER, colour, width=end - left - 16)
        if deeds:
            colour = theme.FADED if task.is_done else theme.DANGER
            gui.text(deeds, (left, y + 13 * both), WORDS if both else NUMBER, colour, width=right - left)

    def _tick(self, tasks: list[Task]) -> None:
        for task in tasks:
            task.is_done = True
