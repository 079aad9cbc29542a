"""Chooses what the guided game's coach says, and the click that he asks for."""

from game.ui.play.guide.course import Course, Lesson
from game.ui.play.guide.next_click import Click, next_click
from game.ui.play.guide.patterns import holds
from game.ui.play.guide.progress import Progress, progress
from game.ui.play.input.order_input import OrderInput
from game.ui.play.session import Session

GO_ON = "go-on"
"""The id of the button that passes a remark."""


class Coach:
    """The lesson that is showing, the click that it asks for, and what the player has learnt."""

    def __init__(self, course: Course, session: Session):
        self.course, self._session = course, session
        self._history = session.host.seat(course.seat).history
        self.lesson = course.waiting
        self.click: Click | None = None
        self._progress = Progress()
        self._passed: set[Lesson] = set()
        """The lessons that the player has skipped, and the remarks that he has read."""
        self._asked: object = None

    @property
    def learnt(self) -> frozenset[Lesson]:
        return self._progress.learnt | self._passed.intersection(self.course.remarks)

    @property
    def text(self) -> str:
        view = self._session.board.timeline.view
        goal, *_ = self._session.rules.goal_line(view, self.course.seat).splitlines()
        return self.lesson.text.format(goal=goal, numbers=view.rulebook.numbers)

    def go_on(self) -> None:
        """Passes the lesson or the remark that is showing."""
        self._passed.add(self.lesson)
        self._asked = None

    def update(self) -> None:
        session, user_input = self._session, self._session.order_input
        if user_input is None or user_input.seat != self.course.seat:
            self.click = self._asked = None
            if session.host.deciding != self.course.seat or session.can_skip:
                self.lesson = self.course.waiting
            return
        choices = user_input.selection, user_input.tool, user_input.setting, user_input.weapon
        if (asked := (user_input, choices, user_input.first_target)) != self._asked:
            self._asked, self._progress = asked, progress(self.course, self._history)
            self.lesson, self.click = self._choose(user_input)

    def _choose(self, user_input: OrderInput) -> tuple[Lesson, Click | None]:
        if remark := next((each for each in self._progress.due if each not in self._passed), None):
            return remark, Click(GO_ON)
        lesson, click = self._teach(user_input) or self._advise(user_input)
        has_acted = user_input.figure is not None and user_input.figure not in user_input.orders.figures
        return (self.course.acted or lesson) if has_acted and not lesson.acted else lesson, click

    def _teach(self, user_input: OrderInput) -> tuple[Lesson, Click] | None:
        """The first lesson that can be followed now. One that cannot holds up no other."""
        past, to_act = self._progress.learnt | self._passed, user_input.orders.figures
        others = tuple(man.id for man in user_input.view.men(self.course.seat) if man.id not in to_act)
        for lesson in self.course.lessons:
            men = others if lesson.acted else to_act
            if lesson not in past and (click := self._click_for(lesson, user_input, men)):
                return lesson, click
        return None

    def _advise(self, user_input: OrderInput) -> tuple[Lesson, Click | None]:
        # Advice is for the selected men, since ordering another may waste what they have left.
        to_act = user_input.orders.figures
        men = tuple(figure for figure in user_input.selection if figure in to_act) or to_act
        for lesson in self.course.advice:
            if click := self._click_for(lesson, user_input, men):
                return lesson, click
        return self.course.waiting, None

    def _click_for(self, lesson: Lesson, user_input: OrderInput, men: tuple[int, ...]) -> Click | None:
        last = self._history[-1]
        if lesson.after and not (holds(last, lesson.after) and getattr(last.command, "figure", None) in men):
            return None
        return next_click(lesson, user_input, men, self._session.rules)
