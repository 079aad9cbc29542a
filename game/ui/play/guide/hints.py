"""Notes that explain a thing the first time that a person meets it."""

from functools import cache, partial

from pygame import FRect

from game.records import TAGS
from game.rules.events import ungrouped
from game.rules.values.fields import Section
from game.storage import settings
from game.ui.play.guide.course import read
from game.ui.play.panels.common_panels import regions
from game.ui.play.session import Session
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import LEADING, Gui

READING = 12.0
"""Seconds on the screen after which a hint counts as read, though it was not dismissed."""
PAD, BUTTON = 12, 28


class Hint(Section):
    """One hint, as `hints.yaml` has it."""

    id: str
    icon: str
    title: str
    text: str
    when: frozenset[str]
    """The hint is due when all of these are among the session's `triggers`."""

    def worded(self, numbers: object) -> str:
        """The text, with the figures of a game's own rulebook."""
        return self.text.format_map(vars(numbers))


@cache
def all_hints() -> tuple[Hint, ...]:
    return tuple(map(Hint.model_validate, read("hints.yaml")))


def triggers(session: Session) -> set[str]:
    """The record tags of the player's decision and of events since his last order, and his usable tools."""
    found = {TAGS[type(session.seat.view.steps[0])]}
    if session.order_input:
        found |= {tool.id for tool in session.order_input.tools if not tool.refusal}
    for entry in reversed(session.seat.history):
        found |= {TAGS[type(event)] for event in ungrouped(entry.events)}
        if entry.seat == session.host.deciding:
            break
    return found


class Hints:
    """Shows the first hint that is due, and remembers those that have been read."""

    def __init__(self) -> None:
        self.showing: Hint | None = None
        self._asked: object = None
        self._viewer: str | None = None
        self._read = self._clock = 0.0

    def draw(self, gui: Gui, table: FRect, session: Session) -> None:
        """Draws the hint over the oldest entries of the log, so it must be called after the panels."""
        self._choose(session)
        if not (hint := self.showing):
            return
        width = gui.area.right - table.right - 16
        text = hint.worded(session.seat.view.rulebook.numbers)
        lines = len(gui.wrap(text, theme.BODY, width - 2 * PAD))
        height = 40 + lines * theme.BODY.size * LEADING + BUTTON + 2 * PAD
        note = FRect(table.right + 8, regions(gui).sidebar.bottom - 8 - height, width, height)
        gui.mark_dirty(note.inflate(16, 16))
        gui.hotspot("hint", note)
        gui.box(note.inflate(16, 16), theme.DARK, radius=0)
        gui.box(note, theme.PARCHMENT, theme.GOLD, 8)
        room = note.inflate(-2 * PAD, -2 * PAD)
        gui.icon(hint.icon, (room.left + 10, room.top + 11), 20, theme.CHOSEN)
        gui.text(hint.title, (room.left + 28, room.top + 11), theme.NAME, theme.DARK, width=room.width - 28)
        gui.paragraph(text, room.move(0, 30), theme.BODY, theme.DARK)
        left, right = widgets.columns(FRect(room.left, room.bottom - BUTTON, room.width, BUTTON), 2, 6)
        dismiss_all = partial(self._dismiss, *all_hints())
        widgets.button(gui, "no-hints", left, "No more", dismiss_all, tip="No more hints")
        widgets.button(gui, "got-it", right, "Got it", partial(self._dismiss, hint), lit=True)

    def _choose(self, session: Session) -> None:
        timeline, asked = session.board.timeline, session.user_input or session.muster_input
        # A skipped animation moves the clock on, but gives no time to read.
        self._read += min(0.1, (timeline.now - self._clock) / timeline.speed)
        self._clock = timeline.now
        if session.seat.side != self._viewer:
            # What prompted it may be the last viewer's secret.
            self._viewer, self.showing = session.seat.side, None
        if asked is None or asked is self._asked:
            return
        if self.showing and self._read >= READING:
            self._dismiss(self.showing)
        self._asked, found, seen = asked, triggers(session), settings.current().seen
        due = [hint for hint in all_hints() if hint.id not in seen and hint.when <= found]
        if self.showing not in due:
            self.showing, self._read = next(iter(due), None), 0.0

    def _dismiss(self, *hints: Hint) -> None:
        settings.current().seen.update(hint.id for hint in hints)
        self.showing = self._asked = None
