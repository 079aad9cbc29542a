"""The wording of the jungle's events and outcomes."""

from collections import Counter
from collections.abc import Iterable

from game.presentation.casualties import as_sentence, deaths, harm_clauses, joined, kill_clauses, shared_fate
from game.presentation.log import (
    Caption,
    Note,
    caption,
    caption_of,
    figure_note,
    group_note,
    note,
    reason,
    sentence,
    topic,
)
from game.presentation.traces import Trace
from game.rules.events import Together
from game.rules.objectives.leaving import GotAway
from game.rulesets.jungle.rules.blocked_loads import HoldUp
from game.rulesets.jungle.rules.cards import CardDrawn, Passed, Rated
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.hiding import Found, Overlooked
from game.rulesets.jungle.rules.loads import Captured
from game.rulesets.jungle.rules.melee import Fought, UnitFought
from game.rulesets.jungle.rules.morale import REASONS, ChargeFailed, FellBack, Tested
from game.rulesets.jungle.rules.move_rolls import Hauled, Marched
from game.rulesets.jungle.rules.movement import Delivered, UnitMoved
from game.rulesets.jungle.rules.shooting import Fired, Reloaded, Volleyed
from game.rulesets.jungle.rules.state import TRAIN, Jungle
from game.rulesets.jungle.rules.victory import DecidedByLoads, Outlasted
from game.rulesets.jungle.rules.wounds import Hurt
from game.table.geometry import length, tenths
from game.words import counted, either, in_a_sentence, listed, lowered

GIVEN_UP = "Skip this card, as they acted when they sprang"
PACE_VERBS = {"crawl": "Crawl", "walk": "Walk", "fast": "Walk fast", "run": "Run"}
MORALE = {
    "pass": "Steady",
    "halt": "Will go no nearer",
    "retire": "Retire",
    "flee": "Flee",
    "surrender": "Surrender",
}
FAILURES = {"Retire": "fall back", "Flee": "break and flee", "Surrender": "surrender"}
"""What a unit does in a battle report, by the result of its morale test. Otherwise it has only halted."""
RECOVERIES = {
    ("halt", "pass"): "take heart",
    ("retire", "pass"): "rally",
    ("flee", "pass"): "rally",
    ("retire", "halt"): "stop, but will go no nearer",
    ("flee", "halt"): "stop, but will go no nearer",
    ("flee", "retire"): "stop running, but still give ground",
}
"""What a unit does in a battle report, by its morale before and after a test that has bettered it."""
BOUTS = {
    (True, "run"): ("Drives him off", "drives off"),
    (True, "wound"): ("Wounds him", "wounds"),
    (True, "kill"): ("Kills him", "kills"),
    (False, "tie"): ("Locked", "draws"),
    (False, "run"): ("Runs away", "runs"),
    (False, "wound"): ("Is wounded", "is hurt"),
    (False, "kill"): ("Is killed", "dies"),
}
"""A fight's result in full and in short, by whether the attacker wins and by the loser's fate."""


def _unit_note(state: Jungle, unit: int, detail: str) -> Note:
    return Note(state.units[unit].side, state.units[unit].name, detail)


def _spoken(state: Jungle, unit: int) -> str:
    return in_a_sentence(state.units[unit].name)


@note.register
def _rated(event: Rated, state: Jungle) -> Note:
    unit = state.units[event.unit]
    detail = "Command Rating" + ", veterans +1" * unit.veteran
    return Note(unit.side, unit.name, detail, (event.die,), f"{unit.rating} cards")


@note.register
def _drawn(event: CardDrawn, state: Jungle) -> Note:
    return _unit_note(state, event.unit, GIVEN_UP if event.given_up else "Are drawn")


@note.register
def _passed(event: Passed, state: Jungle) -> Note:
    return _unit_note(state, event.unit, "Keep holding" if event.holding else GIVEN_UP)


@note.register
def _overlooked(event: Overlooked, state: Jungle) -> Note:
    looking = _unit_note(state, event.unit, f"{state.units[event.by].name} look their way")
    return looking._replace(dice=(event.die,), result="Unseen")


@sentence.register
def _routine(event: Rated | Passed | Overlooked, state: Jungle) -> str:
    return ""


@caption.register
def _found(event: Found, state: Jungle) -> Caption:
    causes = {
        "contact": "The enemy is upon them",
        "spotted": f"Spotted by {_spoken(state, event.spotter)} at {event.inches} in",
        "moved": "They break cover",
        "charged": "They charge",
        "fired": "They open fire",
    }
    name = state.units[event.unit].name
    if event.cause == "sprang":
        return Caption(f"{name} spring their ambush", "They act at once, and give up their next card")
    return Caption(f"{name} are revealed", causes[event.cause])


@sentence.register
def _found_sentence(event: Found, state: Jungle) -> str:
    if event.cause == "spotted":
        far = counted(max(1, round(event.inches)), "inch", "inches")
        return f"{state.units[event.spotter].name} spot {_spoken(state, event.unit)} at {far}."
    words = caption_of(event, state)
    return f"{words.title}." if event.cause == "sprang" else f"{words.title}: {lowered(words.detail)}."


@note.register
def _marched(event: Marched, state: Jungle) -> Note:
    detail = "Runs off the table" if event.left else f"Goes {_inches(event)} in"
    return figure_note(event, state, detail, event.dice, "Falls over" * event.fell)._replace(aside=True)


@note.register
def _hauled(event: Hauled, state: Jungle) -> Note:
    load, detail = state.loads[event.load], f"Goes {_inches(event)} in"
    return Note(load.side, load.name, detail, event.dice, "Gets through" * event.delivered, aside=True)


@caption.register
def _unit_moved(event: UnitMoved, state: Jungle) -> Caption:
    with_loads = any(isinstance(each, Hauled) for each in event.events)
    detail = "Charge" if event.charge else PACE_VERBS[event.pace] + " with the loads" * with_loads
    if event.hold_up:
        detail += f". {hold_up_text(state, event.hold_up)}"
    return Caption(state.units[event.unit].name, detail, _distances(event))


@sentence.register
def _unit_moved_sentence(event: UnitMoved, state: Jungle) -> str:
    away = [state.figures[each.figure] for each in event.events if isinstance(each, GotAway)]
    charge = [f"{_spoken(state, event.unit)} charge"] * event.charge
    return as_sentence(charge + shared_fate(away, "gets away", "get away"))


@caption.register
def _fell_back(event: FellBack, state: Jungle) -> Caption:
    detail = "Flee at a run" if event.fleeing else "Lose their nerve and fall back"
    return Caption(state.units[event.unit].name, detail, _distances(event))


@sentence.register
def _fell_back_sentence(event: FellBack, state: Jungle) -> str:
    has_left = any(isinstance(each, Marched) and each.left for each in event.events)
    return f"{state.units[event.unit].name} are gone from the table." * (
        has_left and not state.men_of(event.unit)
    )


@topic.register
def _flight_topic(event: FellBack, state: Jungle) -> str:
    return f"flight of {state.units[event.unit].name}"


def hold_up_text(state: Jungle, hold_up: HoldUp) -> str:
    unit, load = hold_up.by_unit, hold_up.by_load
    who = _spoken(state, unit or 0) if load is None else state.loads[load].name.lower()
    return f"{state.loads[hold_up.load].name} is held up by {who}"


def span_of(numbers: Iterable[float]) -> str:
    """The least and the most of some numbers, such as "3 to 7", or just "3" if they are alike."""
    rising = sorted(numbers)
    return " to ".join(dict.fromkeys((str(rising[0]), str(rising[-1]))))


def _inches(move: Marched | Hauled) -> float:
    return tenths(length(move.path) / INCH)


def _distances(group: Together) -> str:
    """How far a group went, and how many of it fell over or left."""
    gone = [round(_inches(event)) for event in group.events if isinstance(event, Marched | Hauled)]
    fell = sum(isinstance(event, Marched) and event.fell for event in group.events)
    left = sum(isinstance(event, Marched) and event.left for event in group.events)
    parts = [f"{span_of(gone)} in"]
    if fell:
        parts.append(f"{counted(fell, 'falls', 'fall')} over")
    if left:
        parts.append(f"{left} off the table")
    return ", ".join(parts)


@caption.register
def _delivered(event: Delivered, state: Jungle) -> Caption:
    names = ", ".join(state.loads[load].name for load in event.loads).capitalize()
    return Caption("Safely through", f"{names}, worth {event.worth}")


@sentence.register
def _delivered_sentence(event: Delivered, state: Jungle) -> str:
    names = listed([state.loads[load].name.lower() for load in event.loads])
    return f"{state.side(event.side).name} bring {names} safely through."


@caption.register
def _captured(event: Captured, state: Jungle) -> Caption:
    verb, load = "retake" if event.side == TRAIN else "capture", state.loads[event.load].name.lower()
    return Caption(f"{state.units[event.unit].name} {verb} {load}", f"It is worth {event.worth}")


@sentence.register
def _captured_sentence(event: Captured, state: Jungle) -> str:
    return f"{caption_of(event, state).title}."


@note.register
def _fired(event: Fired, state: Jungle) -> Note:
    target = state.figures[event.targets[0]]
    whom = f"{target.spoken} of {_spoken(state, target.unit)}"
    detail = f"{state.rulebook.weapon[event.weapon].title} at {whom}, {event.range} in, needing {event.needs}"
    margin = sum(die.face for die in event.dice) - event.needs
    shot = figure_note(event, state, detail, event.dice, event.result.capitalize())
    return shot._replace(score=f"{margin:+}")


@caption.register
def _volleyed(event: Volleyed, state: Jungle) -> Caption:
    targets = (state.figures[shot.targets[0]] for shot in event.events if isinstance(shot, Fired))
    shots = Counter(_spoken(state, target.unit) for target in targets)
    detail = listed([f"{counted(count, 'shot')} at {whom}" for whom, count in shots.most_common()])
    fates = list({hurt.figure: hurt.down for hurt in event.events if isinstance(hurt, Hurt)}.values())
    counts = (fates.count(True), "killed"), (fates.count(False), "wounded")
    result = ", ".join(f"{count} {fate}" for count, fate in counts if count) or "No harm"
    return Caption(state.units[event.unit].name, f"Fire {detail}", result)


@note.register
def _volley_note(event: Volleyed, state: Jungle) -> Note:
    volley = group_note(event, state)
    struck = [shot.targets[0] for shot in event.events if isinstance(shot, Fired) and shot.hits]
    men = len(set(struck))
    shared = f": {len(struck)} hits on {counted(men, 'man', 'men')}" if men < len(struck) else ""
    more = " ".join(filter(None, (_deaths(event, state), "Margin of each shot:" * bool(volley.parts))))
    return volley._replace(detail=f"{volley.detail}{shared}. {more}") if more else volley


@sentence.register
def _volley_sentence(event: Volleyed, state: Jungle) -> str:
    words, harm = caption_of(event, state), harm_clauses(event.events, state)
    return (
        f"{words.title} {lowered(words.detail)}: {joined(harm)}.{_leaders_lost(event, state)}" if harm else ""
    )


def _deaths(event: Volleyed | UnitFought, state: Jungle) -> str:
    return as_sentence(kill_clauses(deaths(event.events, state))) + _leaders_lost(event, state)


def _leaders_lost(event: Volleyed | UnitFought, state: Jungle) -> str:
    """A sentence, after a space, for each unit whose own leader has died. A captain's name tells his rank."""
    dead = (state.figures[death.victim.id] for death in deaths(event.events, state))
    units = (state.units[man.unit] for man in dead if man.leader and not man.mounted)
    return "".join(f" {unit.name} have lost their leader." for unit in units)


@note.register
def _reloaded(event: Reloaded, state: Jungle) -> Note:
    places = tuple(Trace("place", (man.at,)) for man in state.men_of(event.unit)[:1])
    return _unit_note(state, event.unit, f"Reload {counted(event.count, 'weapon')}")._replace(traces=places)


@note.register
def _hurt(event: Hurt, state: Jungle) -> Note:
    detail = f"Is wounded: in the leg on {either([str(face + 1) for face in range(event.leg_faces)])}"
    result = "Bad leg" if event.bad_leg else "Not the leg"
    return figure_note(event, state, detail, event.dice, result)._replace(aside=True)


@note.register
def _fought(event: Fought, state: Jungle) -> Note:
    by = f", and {'wins' if event.lead > 0 else 'loses'} by {abs(event.lead)}" * bool(event.lead)
    detail = f"Fights {state.figures[event.targets[0]].spoken}{by}"
    result, short = BOUTS[event.dice[0].tone == "good", event.result]
    return figure_note(event, state, detail, event.dice, result)._replace(score=short)


@caption.register
def _unit_fought(event: UnitFought, state: Jungle) -> Caption:
    detail = ". ".join(filter(None, ("Fight hand to hand", _deaths(event, state))))
    leads = [each.lead for each in event.events if isinstance(each, Fought)]
    bouts = Counter("won" if lead > 0 else "lost" if lead < 0 else "drawn" for lead in leads)
    result = ", ".join(f"{bouts[how]} {how}" for how in ("won", "lost", "drawn") if bouts[how])
    name = state.units[event.unit].name
    return Caption(name, detail, result if any(leads) else "Drawn: still fighting")


@sentence.register
def _unit_fought_sentence(event: UnitFought, state: Jungle) -> str:
    harm = harm_clauses(event.events, state)
    ending = f": {joined(harm)}" if harm else ", and nobody is hurt"
    return f"{state.units[event.unit].name} fight hand to hand{ending}.{_leaders_lost(event, state)}"


@caption.register
def _tested(event: Tested, state: Jungle) -> Caption:
    """The modifiers are shown as taken from the men, so that a reader can check the sum."""
    reasons = REASONS | {"killed": "for fresh losses", "no_leader": "for no leader near"}
    terms = "".join(f", {-number:+} {reasons[cause].lower()}" for cause, number in event.modifiers)
    needs, sums = event.figures - sum(dict(event.modifiers).values()), f" ({event.figures} left{terms})"
    if needs < 2:
        test = f"cannot pass{sums}. The dice say how badly"
    else:
        test = f"need {needs} or less{sums if terms else ''}"
    return Caption(state.units[event.unit].name, f"Morale: {test}", MORALE[event.morale])


@sentence.register
def _tested_sentence(event: Tested, state: Jungle) -> str:
    words = caption_of(event, state)
    if recovery := RECOVERIES.get((event.was, event.morale)):
        return f"{words.title} {recovery}."
    deed = FAILURES.get(words.result, "lose heart and will go no nearer")
    return f"{words.title} {deed}." * (words.result != MORALE["pass"] and event.morale != event.was)


@topic.register
def _morale_topic(event: Tested, state: Jungle) -> str:
    return f"morale of {caption_of(event, state).title}"


@caption.register
def _charge_failed(event: ChargeFailed, state: Jungle) -> Caption:
    return Caption("The charge fails", f"{state.units[event.unit].name} will not go in")


@sentence.register
def _charge_failed_sentence(event: ChargeFailed, state: Jungle) -> str:
    return f"{state.units[event.unit].name} will not charge."


@reason.register
def _scored(outcome: DecidedByLoads, state: Jungle) -> str:
    if outcome.cause == "captured":
        return f"The ambushers hold loads worth {outcome.points} of {outcome.total}."
    causes = {
        "half_through": "More than half is through",
        "no_train": "Nobody is left to bring the loads",
        "no_ambush": "No ambusher is left to stop the loads",
        "nothing_left": "The ambushers hold all that is left",
        "last_round": f"Round {state.round} is over",
    }
    return f"{causes[outcome.cause]}: the train scores {outcome.points} of {outcome.total}."


@reason.register
def _outlasted(outcome: Outlasted, state: Jungle) -> str:
    if not outcome.is_time_up:
        return "No enemy is left on the table." if outcome.winner else "Nobody is left on the table."
    losses = "they have lost the smaller share of their men" if outcome.winner else "the losses are even"
    return f"Round {state.round} is over, and {losses}."
