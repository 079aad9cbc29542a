"""The wording of a volley and of a round of close combat: what it did, and to whom."""

from game.presentation.casualties import as_sentence, deaths, harm_clauses, joined, kill_clauses, shared_fate
from game.presentation.log import Caption, Note, caption, group_note, note, sentence
from game.rules.state import Side
from game.rulesets.camisards.rules.charts import LEADER
from game.rulesets.camisards.rules.combat import Melee
from game.rulesets.camisards.rules.nerve import Hurt, Tested
from game.rulesets.camisards.rules.shooting import Fired, Volley
from game.rulesets.camisards.rules.state import Camisards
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
    return _note(event, state, [nerve] * bool(tests), ", ".join(losses[:2]))


@sentence.register
def _volley_sentence(event: Volley, state: Camisards) -> str:
    shots = counted(sum(isinstance(shot, Fired) for shot in event.events), "shot")
    return _sentence(event, state, f"{state.side(event.side).name} fire {shots}")


@caption.register
def _melee(event: Melee, state: Camisards) -> Caption:
    return Caption(state.side(event.side).name, "Fight hand to hand")


@note.register
def _melee_note(event: Melee, state: Camisards) -> Note:
    """The note names the side of each loss, as either side may suffer."""
    losses = _losses(event, state).items()
    worst = [f"{side.short_name}: {lost[0]}" for side, lost in losses]
    sentences = [f"{side.name} suffer {', '.join(lost)}." for side, lost in losses]
    # A lone roll is shown as four bare dice, so the words must say whose they are.
    rolls = [part for each in event.events if (part := note(each, state)) and part.dice]
    if len(rolls) == 1:
        sentences.insert(0, f"{rolls[0].title} {lowered(rolls[0].detail)}.")
    return _note(event, state, sentences, "Both sides suffer" if worst[1:] else "".join(worst))


@sentence.register
def _melee_sentence(event: Melee, state: Camisards) -> str:
    return _sentence(event, state, f"{state.side(event.side).name} fight hand to hand")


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
    return [f"{state.side(man.side).name} have lost their leader." for man in dead if man.rank == LEADER]


def _note(event: Volley | Melee, state: Camisards, sentences: list[str], result: str) -> Note:
    plain, kills = group_note(event, state), as_sentence(kill_clauses(deaths(event.events, state)))
    more = " ".join(filter(None, (*sentences, kills, *_leaders_lost(event, state))))
    detail = f"{plain.detail}. {more}" if more else plain.detail
    return plain._replace(detail=detail, result=result or "No harm")


def _sentence(event: Volley | Melee, state: Camisards, deed: str) -> str:
    shaken = [state.figures[figure] for figure, fate in _fates(event).items() if fate == "demoralised"]
    harm = harm_clauses(event.events, state) + shared_fate(shaken, "loses his nerve", "lose their nerve")
    return " ".join((f"{deed}: {joined(harm)}.", *_leaders_lost(event, state))) if harm else ""
