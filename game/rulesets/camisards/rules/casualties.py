"""What a volley or a round of close combat did, and to whom."""

from typing import Any

from game.records import record
from game.rules.events import Note, Together
from game.rules.state import State
from game.rulesets.camisards.rules.army_lists import LEADER
from game.rulesets.camisards.rules.nerve import Hurt, Tested
from game.words import counted, short_name

FATES = "killed", "wounded", "demoralised"


@record("camisards.toll")
class Toll(Together):
    def fates(self) -> dict[int, str]:
        """The worst that befell each man."""
        tests = (event for event in self.events if isinstance(event, Tested))
        fates = {test.figure: "demoralised" for test in tests if test.result == "Demoralised"}
        return fates | {
            e.figure: "killed" if e.down else "wounded" for e in self.events if isinstance(e, Hurt)
        }

    def losses(self, state: State[Any], side: str) -> list[str]:
        """The worst come first."""
        fates = [fate for figure, fate in self.fates().items() if state.figures[figure].side == side]
        return [f"{fates.count(fate)} {fate}" for fate in FATES if fate in fates]

    def fallen_leaders(self, state: State[Any]) -> list[str]:
        dead = (state.figures[figure] for figure, fate in self.fates().items() if fate == "killed")
        return [
            f"The {man.name} of {state.side(man.side).spoken} is killed."
            for man in dead
            if man.rank == LEADER
        ]

    def worded(self, state: State[Any], sentences: list[str], result: str) -> Note | None:
        note, more = super().note(state), " ".join((*sentences, *self.fallen_leaders(state)))
        detail = f"{self.detail}. {more}" if more else self.detail
        return note and note._replace(detail=detail, result=result or "No harm")

    def reported(self, state: State[Any], losses: str) -> str:
        deed = f"{self.title} {self.detail[0].lower()}{self.detail[1:]}: {losses}."
        return " ".join((deed, *self.fallen_leaders(state))) if losses else ""


@record("camisards.volley")
class Volley(Toll):
    def _losses(self, state: State[Any]) -> list[str]:
        return [loss for side in state.sides for loss in self.losses(state, side.id)]

    def note(self, state: State[Any]) -> Note | None:
        tests = [event.result for event in self.events if isinstance(event, Tested)]
        failed = tests.count("Demoralised")
        how = f"{failed or 'none'} failed" if tests[1:] else "failed" if failed else "passed"
        nerve = f"{counted(len(tests), 'Nerve test')}, {how}."
        return self.worded(state, [nerve] * bool(tests), ", ".join(self._losses(state)[:2]))

    def told(self, state: State[Any]) -> str | None:
        return self.reported(state, ", ".join(self._losses(state)))


@record("camisards.melee")
class Melee(Toll):
    """Either side may suffer, so each loss is named with its side."""

    def note(self, state: State[Any]) -> Note | None:
        hit = [(side, losses) for side in state.sides if (losses := self.losses(state, side.id))]
        worst = [f"{short_name(side)}: {losses[0]}" for side, losses in hit]
        sentences = [f"{side.name} suffer {', '.join(losses)}." for side, losses in hit]
        # A lone roll is shown as four bare dice, so the words must say whose they are.
        rolls = [note for event in self.events if (note := event.note(state)) and note.dice]
        if len(rolls) == 1:
            sentences.insert(0, f"{rolls[0].title} {rolls[0].detail[0].lower()}{rolls[0].detail[1:]}.")
        return self.worded(state, sentences, "Both sides suffer" if worst[1:] else "".join(worst))

    def told(self, state: State[Any]) -> str | None:
        hit = ((side, losses) for side in state.sides if (losses := self.losses(state, side.id)))
        return self.reported(
            state, "; ".join(f"{side.spoken} suffer {', '.join(lost)}" for side, lost in hit)
        )
