"""Chooses what to say. It follows the game's record, so undoing an order brings its lesson back."""

from game.records import KINDS
from game.rules.seat import KnownEntry
from game.ui.play.guide.course import Course, Lesson
from game.ui.play.guide.next_click import Click, next_click
from game.ui.play.input.order_input import Commander
from game.ui.play.session import Session


class Coach:
    def __init__(self, course: Course, session: Session):
        self.course, self._session = course, session
        self._history = session.host.seat(course.seat).history
        self.lesson = course.lessons[0]
        self.click: Click | None = None
        self.skipped: set[Lesson] = set()
        self._given: dict[int, Lesson] = {}
        """The lesson that was showing, by the place in the record of the order that followed it."""
        self._asked: object = None
        self._before = self._history[len(course.prologue) + 1 :]
        """What he did before he saved and came back. Which lessons led to it is not known."""

    @property
    def learnt(self) -> set[Lesson]:
        his = [entry for entry in self._before if entry.seat == self.course.seat]
        learnt = {
            lesson for lesson in self.course.lessons if any(_shows(entry, lesson.done) for entry in his)
        }
        lesson = self.course.waiting
        for place, entry in enumerate(self._history):
            lesson = self._given.get(place, lesson)
            if entry.seat == self.course.seat and _shows(entry, lesson.done):
                learnt.add(lesson)
        return learnt

    @property
    def text(self) -> str:
        session = self._session
        return self.lesson.text.format(goal=session.rules.status(session.board.stage.view, self.course.seat))

    def skip(self) -> None:
        self.skipped.add(self.lesson)
        self._asked = None

    def update(self) -> None:
        session, hands = self._session, self._session.hands
        if not isinstance(hands, Commander):
            self.click = None
            if session.host.deciding != self.course.seat or session.helping:
                self.lesson = self.course.waiting
        elif (asked := (hands, hands.selection, hands.tool)) != self._asked:
            self._asked = asked
            now = len(self._history)
            self._given = {place: lesson for place, lesson in self._given.items() if place < now}
            lesson, self.click = self._choose(hands)
            self.lesson = self._given[now] = self._about_the_man(hands, lesson) or lesson

    def _about_the_man(self, hands: Commander, lesson: Lesson) -> Lesson | None:
        if hands.figure is None:
            return None
        if hands.figure not in hands.orders.figures:
            return self.course.acted
        if lesson not in self.course.advice or lesson.after:
            return None
        band = (man for man in hands.view.figures if hands.view.side(man.side).colour < 0)
        news = (
            (self.course.rout, all(man.status in ("down", "gone") for man in band)),
            (self.course.wounded, self._session.rules.sheet(hands.view, hands.figure).wounds),
        )
        return next((each for each, is_so in news if is_so and each not in self._given.values()), None)

    def _choose(self, hands: Commander) -> tuple[Lesson, Click | None]:
        """A lesson that cannot be followed now waits until it can, and holds up no other."""
        past = self.learnt | self.skipped
        for lesson in self.course.lessons:
            if lesson not in past and (click := next_click(lesson, hands, hands.orders.figures)):
                return lesson, click
        # Advice is for the man in hand, since ordering another would waste what he has left.
        men = hands.selection if hands.figure in hands.orders.figures else hands.orders.figures
        last = self._history[-1]
        for lesson in self.course.advice:
            if lesson.after and not (
                _shows(last, lesson.after) and getattr(last.command, "figure", None) in men
            ):
                continue
            if click := next_click(lesson, hands, men):
                return lesson, click
        return self.course.waiting, None


def _shows(entry: KnownEntry, tag: str) -> bool:
    return bool(tag) and any(isinstance(each, KINDS[tag]) for each in (entry.command, *entry.events))
