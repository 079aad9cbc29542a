"""Chooses the guided game's lesson. It follows the record, so undoing an order brings its lesson back."""

from game.records import KINDS
from game.rules.seat import KnownEntry
from game.ui.play.guide.course import Course, Lesson
from game.ui.play.guide.next_click import Click, next_click
from game.ui.play.input.order_input import OrderInput
from game.ui.play.session import Session


class Coach:
    """The lesson that is showing, the click that it asks for, and what the player has learnt."""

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
        """What the player did before he saved and came back. Which lessons led to it is not known."""

    @property
    def learnt(self) -> set[Lesson]:
        earlier = [entry for entry in self._before if entry.seat == self.course.seat]
        learnt = {each for each in self.course.lessons if any(_shows(entry, each.done) for entry in earlier)}
        lesson = self.course.waiting
        for place, entry in enumerate(self._history):
            lesson = self._given.get(place, lesson)
            if entry.seat == self.course.seat and _shows(entry, lesson.done):
                learnt.add(lesson)
        return learnt

    @property
    def text(self) -> str:
        view = self._session.board.timeline.view
        goal, *_ = self._session.rules.goal_line(view, self.course.seat).splitlines()
        return self.lesson.text.format(goal=goal)

    def skip(self) -> None:
        self.skipped.add(self.lesson)
        self._asked = None

    def update(self) -> None:
        session, user_input = self._session, self._session.order_input
        if user_input is None:
            self.click = None
            if session.host.deciding != self.course.seat or session.auto_playing:
                self.lesson = self.course.waiting
        elif (asked := (user_input, user_input.selection, user_input.tool)) != self._asked:
            self._asked = asked
            now = len(self._history)
            self._given = {place: lesson for place, lesson in self._given.items() if place < now}
            lesson, self.click = self._choose(user_input)
            self.lesson = self._given[now] = self._about_the_man(user_input, lesson) or lesson

    def _about_the_man(self, user_input: OrderInput, lesson: Lesson) -> Lesson | None:
        """A remark on the selected man that takes the place of the lesson, if one is due."""
        if user_input.figure is None:
            return None
        if user_input.figure not in user_input.orders.figures:
            return self.course.acted
        if lesson not in self.course.advice or lesson.after:
            return None
        band = (man for man in user_input.view.figures if user_input.view.side(man.side).colour < 0)
        news = (
            (self.course.rout, all(man.status in ("down", "gone") for man in band)),
            (self.course.wounded, self._session.rules.sheet(user_input.view, user_input.figure).wounds),
        )
        return next((each for each, is_so in news if is_so and each not in self._given.values()), None)

    def _choose(self, user_input: OrderInput) -> tuple[Lesson, Click | None]:
        """The first lesson that can be followed now, or else advice. One that cannot holds up no other."""
        past = self.learnt | self.skipped
        for lesson in self.course.lessons:
            if lesson not in past and (click := next_click(lesson, user_input, user_input.orders.figures)):
                return lesson, click
        # Advice is for the selected man, since ordering another would waste what he has left.
        to_act = user_input.orders.figures
        men = user_input.selection if user_input.figure in to_act else to_act
        last = self._history[-1]
        last_man = getattr(last.command, "figure", None)
        for lesson in self.course.advice:
            is_due = not lesson.after or (_shows(last, lesson.after) and last_man in men)
            if is_due and (click := next_click(lesson, user_input, men)):
                return lesson, click
        return self.course.waiting, None


def _shows(entry: KnownEntry, tag: str) -> bool:
    return bool(tag) and any(isinstance(each, KINDS[tag]) for each in (entry.command, *entry.events))
