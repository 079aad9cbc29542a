"""The wording of a volley and of a round of close combat: what it did, and to whom."""

from collections.abc import Iterator
from itertools import pairwise

from game.presentation.casualties import as_sentence, deaths, joined, kill_clauses, shared_fate
from game.presentation.log import Caption, Note, caption, group_note, loss_of, note, sentence
from game.rules.state import Side
from game.rulesets.camisards.rules.charts import LEADER, WARD
from game.rulesets.camisards.rules.combat import Fought, Melee
from game.rulesets.camisards.rules.nerve import Hurt, Tested
from game.rulesets.camisards.rules.shooting import Fired, Volley
from game.rulesets.camisards.rules.state import Camisards, Man
from game.words import counted, lowered

FATES = "killed", "wounded", "demoralised"


@caption.register
def _volley(event: Volley, state: Camisards) -> Caption:
    first, *more = (shot for shot in event.events if isinstance(shot, Fired))
    held = f" ({event.held} held back: the target had fallen or fled)" * bool(event.held)
    if more:
        return Caption(state.side(event.side).name, f"Fire {len(more) + 1} shots{held}")
    return Caption(
        state.figures[first.figure].name, f"Fires at {state.figures[first.targets[0]].spoken}{held}"
    )


@note.register
def _volley_note(event: Volley, state: Camisards) -> Note:
    tests = [test.demoralises for test in event.events if isinstance(test, Tested)]
    how = f"{sum(tests) or 'none'} failed" if tests[1:] else "failed" if any(tests) else "passed"
    nerve = f"{counted(len(tests), 'Nerve test')}, {how}."
    losses = [loss for each in _losses(event, state).values() for loss in each]
    return _note(event, state, [*_kills(event, state), *[nerve] * bool(tests)], ", ".join(losses[:2]))


@sentence.register
def _volley_sentence(event: Volley, state: Camisards) -> str:
    first, *more = (shot for shot in event.events if isinstance(shot, Fired))
    if more:
        return _story(event, state, f"{state.side(event.side).name} fire {len(more) + 1} shots: ")
    firer = state.figures[first.figure].name
    return _story(event, state, "With one shot, " if deaths(event.events, state) else f"{firer} fires, and ")


@caption.register
def _melee(event: Melee, state: Camisards) -> Caption:
    return Caption(state.side(event.side).name, "Fight hand to hand")


@note.register
def _melee_note(event: Melee, state: Camisards) -> Note:
    """The note's result names the side of the loss, as either side may suffer."""
    worst = [f"{side.short_name}: {lost[0]}" for side, lost in _losses(event, state).items()]
    sentences = [*_kills(event, state), as_sentence(_lesser_harm(event, state))]
    # A lone roll is shown as four bare dice, so the words must say whose they are.
    rolls = [part for each in event.events if (part := note(each, state)) and part.dice]
    if len(rolls) == 1:
        sentences.insert(0, f"{rolls[0].title} {lowered(rolls[0].detail)}.")
    told = _note(event, state, sentences, "Both sides suffer" if worst[1:] else "".join(worst))
    return told._replace(parts=tuple(_named_results(event, state, told.parts)))


def _named_results(event: Melee, state: Camisards, parts: tuple[Note, ...]) -> Iterator[Note]:
    """A melee's parts, with each fight's result given as what became of its loser."""
    fights = [
        (note(each, state), after) for each, after in pairwise(event.events) if isinstance(each, Fought)
    ]
    for part in parts:
        match next((after for told, after in fights if told == part), None):
            case Hurt(figure=loser, down=down):
                yield part._replace(result=f"{state.figures[loser].name} {'falls' if down else 'is wounded'}")
            case Tested(figure=loser, demoralises=True):
                yield part._replace(result=f"{state.figures[loser].name} runs")
            case _:
                yield part if part.aside else part._replace(result="No harm")


@sentence.register
def _melee_sentence(event: Melee, state: Camisards) -> str:
    return _story(event, state, "In close combat, ")


def _fates(event: Volley | Melee) -> dict[int, str]:
    """The worst that befell each man."""
    tests = (each for each in event.events if isinstance(each, Tested))
    shaken = {test.figure: "demoralised" for test in tests if test.demoralises}
    return shaken | {e.figure: "killed" if e.down else "wounded" for e in event.events if isinstance(e, Hurt)}


def _losses(event: Volley | Melee, state: Camisards) -> dict[Side, list[str]]:
    """What each side that suffered has lost, the worst first."""
    losses = {}
    for side in state.sides:
        if fates := [fate for figure, fate in _fates(event).items() if state.figures[figure].side == side.id]:
            losses[side] = [f"{fates.count(fate)} {fate}" for fate in FATES if fate in fates]
    return losses


def _leaders_lost(event: Volley | Melee, state: Camisards) -> list[str]:
    dead = (state.figures[death.victim.id] for death in deaths(event.events, state))
    return [f"{loss_of(man, state)}." for man in dead if man.rank == LEADER]


@loss_of.register
def _loss_of(man: Man, state: Camisards) -> str:
    side = state.side(man.side).name
    return {LEADER: f"{side} have lost their leader", WARD: f"{side} have failed to protect him"}.get(
        man.rank, ""
    )


def _kills(event: Volley | Melee, state: Camisards) -> list[str]:
    """The sentences on who killed whom."""
    return [as_sentence(kill_clauses(deaths(event.events, state))), *_leaders_lost(event, state)]


def _lesser_harm(event: Volley | Melee, state: Camisards) -> list[str]:
    """A clause for the men who were wounded and live, and one for those who were only demoralised."""
    fates = _fates(event)
    hurt, shaken = ([state.figures[man] for man in fates if fates[man] == fate] for fate in FATES[1:])
    return shared_fate(hurt, "is wounded", "are wounded") + shared_fate(
        shaken, "loses his nerve", "lose their nerve"
    )


def _note(event: Volley | Melee, state: Camisards, sentences: list[str], result: str) -> Note:
    plain, more = group_note(event, state), " ".join(filter(None, sentences))
    detail = f"{plain.detail}. {more}" if more else plain.detail
    return plain._replace(detail=detail, result=result or "No harm")


def _story(event: Volley | Melee, state: Camisards, opening: str) -> str:
    """The harm done, for a battle report. Deaths have their own sentence, so that no names run together."""
    kills, lesser = kill_clauses(deaths(event.events, state)), _lesser_harm(event, state)
    if not kills:
        return f"{opening}{joined(lesser)}." if lesser else ""
    return " ".join((f"{opening}{joined(kills)}.", *_leaders_lost(event, state), as_sentence(lesser))).strip()
