"""The wording of the Camisards' events and outcomes. Volleys and close combat are in `casualty_text`."""

from collections import Counter

from game.presentation.casualties import as_sentence, shared_fate
from game.presentation.log import (
    Caption,
    Note,
    caption,
    caption_of,
    figure_note,
    group_note,
    headline,
    note,
    reason,
    sentence,
    topic,
)
from game.presentation.objective_text import announced_vp
from game.rules.events import Die
from game.rulesets.camisards.rules.alarm import AlarmRaised
from game.rulesets.camisards.rules.combat import Fought
from game.rulesets.camisards.rules.escorting import CONVOY, ConvoyMoved, Led
from game.rulesets.camisards.rules.movement import MenMoved
from game.rulesets.camisards.rules.nerve import Hurt, Rallied, Tested, Went
from game.rulesets.camisards.rules.rescue import RescuersEntered
from game.rulesets.camisards.rules.rout import RoutTested
from game.rulesets.camisards.rules.set_up import step_kinds
from game.rulesets.camisards.rules.set_up.muster import Mustered
from game.rulesets.camisards.rules.set_up.scenery import Laid
from game.rulesets.camisards.rules.set_up.scenery_pieces import NAMES
from game.rulesets.camisards.rules.shooting import Fired, Loaded
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.camisards.rules.turn import ReservesCalled
from game.rulesets.camisards.rules.victory import Routed, TimeUp, WardDecided
from game.words import capital, counted

VERBS = {"walked": "walk", "ran": "run", "charged": "charge", "left": "leave"}
NERVE_TESTS = {
    "close_call": "after a close call",
    "wound": "after a wound",
    "lost_by_one": "after losing by 1",
    "hero_death": "at a hero's death",
    "rally": "to rally",
}
PRIZES = {
    "scenery": "They lay the scenery",
    "edge": "They choose an edge",
    "choose-order": "They choose who deploys first",
    "deploy": "They deploy",
    "start": "They go first",
    "": "A D6 each",
}
"""What a roll-off is for, by the kind of the step that its winner takes."""


@caption.register
def _mustered(event: Mustered, state: Camisards) -> Caption:
    force = f"{event.men} men, {event.points} points"
    return Caption(state.side(event.side).name, "Muster", force)


@sentence.register
def _mustered_sentence(event: Mustered, state: Camisards) -> str:
    return f"{state.side(event.side).name} muster {event.men} men, worth {event.points} points."


@caption.register
def _rolled_off(event: step_kinds.RolledOff, state: Camisards) -> Caption:
    if event.dice[0].face == event.dice[1].face:
        return Caption("Roll-off", "A tie: they roll again")
    return Caption(f"{state.side(event.side).name} win the roll-off", PRIZES[event.prize])


@sentence.register
def _rolled_off_sentence(event: step_kinds.RolledOff, state: Camisards) -> str:
    prize = PRIZES[event.prize].replace("They", " and", 1) * bool(event.prize)
    return f"{state.side(event.side).name} win a roll-off{prize}." * (
        event.dice[0].face != event.dice[1].face
    )


@note.register
def _laid(event: Laid, state: Camisards) -> Note:
    if event.what or len(event.kinds) > 1:
        what = event.what or f"{len(event.kinds)} pieces"
    else:
        what = f"a {NAMES[event.kinds[0]][0]}".removeprefix("a patch of ")
    return Note(event.side, state.side(event.side).name, f"Place {what}")


@caption.register
def _edge_taken(event: step_kinds.EdgeTaken, state: Camisards) -> Caption:
    return Caption(state.side(event.side).name, f"Take the {event.edge} edge")


@caption.register
def _order_chosen(event: step_kinds.OrderChosen, state: Camisards) -> Caption:
    return Caption(state.side(event.side).name, f"Will deploy {'first' if event.first else 'second'}")


@caption.register
def _civilians_counted(event: step_kinds.CiviliansCounted, state: Camisards) -> Caption:
    half = (event.dice[0].face + 1) // 2
    return Caption(f"{event.count} civilians", f"Half a D6, rounded up, is {half}; add {event.count - half}")


@sentence.register
def _civilians_sentence(event: step_kinds.CiviliansCounted, state: Camisards) -> str:
    return f"There {'is' if event.count == 1 else 'are'} {counted(event.count, 'civilian')}."


@caption.register
def _free_men_given(event: step_kinds.FreeMenGiven, state: Camisards) -> Caption:
    side = state.side(event.side).spoken
    return Caption(f"{event.count} more men for {side}", free_men_text(state, event.profile))


@sentence.register
def _free_men_sentence(event: step_kinds.FreeMenGiven, state: Camisards) -> str:
    men = counted(event.count, "more man", "more men")
    return f"{state.side(event.side).name} get {men}, one for each civilian."


def free_men_text(state: Camisards, profile: str) -> str:
    """Explains the soldiers whom a side gets for the enemy's civilians."""
    name = state.rulebook.rank[profile].title
    return f"A free {name} for each civilian. They count as losses, but do not put off the rout test"


@note.register
def _told_by_the_group(event: Went | Hurt, state: Camisards) -> None:
    """These events have no note: that of the group's move, volley or fight tells them."""


@caption.register
def _men_moved(event: MenMoved, state: Camisards) -> Caption:
    """A group's move, such as "21 men" and "Run, 1 walks"."""
    gaits = Counter(VERBS[gait] for gait in event.gaits).most_common()
    (most, verb), *rest = ((count, verb + "s" * (count == 1)) for verb, count in gaits)
    men = [state.figures[move.figure] for move in event.events if isinstance(move, Went)]
    who = counted(most, "man", "men") if men[1:] else men[0].name
    return Caption(who, ", ".join((verb.capitalize(), *(f"{count} {verb}" for count, verb in rest))))


@note.register
def _men_moved_note(event: MenMoved, state: Camisards) -> Note:
    is_routine = {*event.gaits} <= {"walked", "ran"}
    return group_note(event, state)._replace(weight="move" if is_routine else "usual")


@headline.register
@sentence.register
def _men_moved_sentence(event: MenMoved, state: Camisards) -> str:
    men = (state.figures[move.figure] for move in event.events if isinstance(move, Went))
    return as_sentence(shared_fate([man for man in men if man.got_away], "gets away", "get away"))


@caption.register
def _convoy_moved(event: ConvoyMoved, state: Camisards) -> Caption:
    return Caption(CONVOY, "Leaves the table" if event.through else f"Goes {event.paces} paces")


@headline.register
@sentence.register
def _convoy_sentence(event: ConvoyMoved, state: Camisards) -> str:
    return f"{state.side(event.side).name} bring the convoy safely through." * event.through


@note.register
def _led(event: Led, state: Camisards) -> Note:
    result = "Will not go" if event.result == "stays" else event.result.capitalize()
    return figure_note(event, state, f"Leads a civilian: needs {event.needs}", (event.die,), result)


@headline.register
@sentence.register
def _led_sentence(event: Led, state: Camisards) -> str:
    return f"{state.figures[event.figure].name} leads a civilian off the table." * (
        event.result == "evacuated"
    )


@note.register
def _fired(event: Fired, state: Camisards) -> Note:
    detail = f"Fires at {state.figures[event.targets[0]].spoken}: needs {event.needs}"
    shot = figure_note(event, state, detail, event.dice, event.result.replace("_", " ").capitalize())
    return shot._replace(score=_total(state, event.dice, event.needs))


@caption.register
def _loaded(event: Loaded, state: Camisards) -> Caption:
    return Caption(state.side(event.side).name, f"Reload {counted(event.guns, 'gun')}")


@note.register
def _fought(event: Fought, state: Camisards) -> Note:
    result = ("Is wounded", "Loses by 1", "A tie", "Wins by 1", "Wounds him")[event.lead + 2]
    own, his = (sum(die.face for die in pair) for pair in (event.dice[:2], event.dice[2:]))
    edge = f"{event.edge:+}" * bool(event.edge)
    detail = f"Fights {state.figures[event.targets[0]].spoken}: rolls {own}{edge} against {his}"
    margin = own + event.edge - his
    score = f"{'won' if margin > 0 else 'lost'} by {abs(margin)}" if margin else "tied"
    return figure_note(event, state, detail, event.dice, result)._replace(score=score)


@note.register
def _tested(event: Tested, state: Camisards) -> Note:
    results = ("Runs", "Rallies") if event.why == "rally" else ("Demoralised", "Holds")
    detail = f"Nerve {NERVE_TESTS[event.why]}: needs {event.needs}"
    test = figure_note(event, state, detail, event.dice, results[event.result == "passed"])
    return test._replace(aside=event.why != "rally", score=_total(state, event.dice, event.needs))


def _total(state: Camisards, dice: tuple[Die, ...], needs: int) -> str:
    """A test's total with its modifiers, so that the same total always passes."""
    return str(sum(die.face for die in dice) + state.numbers.passes_on - needs)


@caption.register
def _rallied(event: Rallied, state: Camisards) -> Caption:
    tests = [test.result for test in event.events if isinstance(test, Tested)]
    gone = f", {event.gone} off the table" if event.gone else ""
    rallied = tests.count("passed")
    result = f"{rallied} of {len(tests)} {'rallies' if rallied == 1 else 'rally'}{gone}"
    return Caption(state.side(event.side).name, "Try to rally", result)


@sentence.register
def _rallied_sentence(event: Rallied, state: Camisards) -> str:
    men = counted(event.gone, "man, who flees", "men, who flee")
    return f"{state.side(event.side).name} fail to rally {men} the table." * bool(event.gone)


@caption.register
def _alarm_raised(event: AlarmRaised, state: Camisards) -> Caption:
    causes = {
        "seen": f"{state.figures[event.watcher or 0].name} sees the enemy",
        "shot": "A shot is fired",
        "combat": "A man survives close combat",
        "reserves": "The reserves are here",
    }
    return Caption("The alarm is raised", causes[event.cause])


@headline.register
@sentence.register
def _alarm_sentence(event: AlarmRaised, state: Camisards) -> str:
    causes = {
        "seen": f"{state.figures[event.watcher or 0].name} sees the enemy and",
        "shot": "The sound of a shot",
        "combat": "A man who has survived the first blows",
        "reserves": "The coming of the reserves",
    }
    return f"{causes[event.cause]} raises the alarm."


@caption.register
def _reserves_called(event: ReservesCalled, state: Camisards) -> Caption:
    if not event.dice:
        return Caption("Reserves", "They come")
    result = "They come" if event.come else "Not yet"
    return Caption("Reserves", f"They come on {event.needs} or more", result)


@headline.register
@sentence.register
def _reserves_sentence(event: ReservesCalled, state: Camisards) -> str:
    return f"Reserves arrive for {state.side(event.side).spoken}." * event.come


@caption.register
def _rescuers_entered(event: RescuersEntered, state: Camisards) -> Caption:
    return Caption("The rescuers are in", capital(f"{_ward(state, event.side)} can act"))


@headline.register
@sentence.register
def _rescuers_sentence(event: RescuersEntered, state: Camisards) -> str:
    return f"{state.side(event.side).name} get into the house and free {_ward(state, event.side)}."


def _ward(state: Camisards, side: str) -> str:
    return ward.spoken if (ward := state.ward(side)) else "the ward"


@caption.register
def _rout_tested(event: RoutTested, state: Camisards) -> Caption:
    test = f"needs {event.needs}" if event.dice else "no fighter is steady"
    return Caption(state.side(event.side).name, f"Rout test: {test}", "Routed" if event.routed else "Holds")


@sentence.register
def _rout_sentence(event: RoutTested, state: Camisards) -> str:
    side, enemy = state.side(event.side), state.side(state.other(event.side))
    if caption_of(event, state).result == "Holds":
        return f"Despite their losses, {side.spoken} stand their ground."
    return f"{side.name} break and run from {enemy.spoken}."


@topic.register
def _rout_topic(event: RoutTested, state: Camisards) -> str:
    return f"rout of {event.side}"


@reason.register
def _ward_decided(outcome: WardDecided, state: Camisards) -> str:
    return f"{state.figures[outcome.ward].name} {'has got away' if outcome.escaped else 'is dead'}."


@reason.register
def _routed(outcome: Routed, state: Camisards) -> str:
    how = "with no steady man left"
    if (test := outcome.test) and test.dice:
        how = f"having rolled {sum(die.face for die in test.dice)} when they needed {test.needs}"
    points = f" {_points(outcome.winner, state)}" * outcome.on_points
    return f"{state.side(outcome.side).name} are routed, {how}.{points}"


@reason.register
def _time_up(outcome: TimeUp, state: Camisards) -> str:
    over = f"Round {outcome.last_turn} is over"
    match outcome:
        case TimeUp(decided_by="no_rescue", winner=str(captor)):
            return f"{over}, and nobody has reached {_ward(state, state.other(captor))}."
        case TimeUp(decided_by="held_out", winner=str(holder)):
            return f"{over}, and {state.side(holder).spoken} have held out."
        case TimeUp(decided_by="losses", losses=(least, most)):
            return f"{over}, with {least:.0%} of their points lost against {most:.0%}."
    return f"{over}. {_points(outcome.winner, state)}"


def _points(winner: str | None, state: Camisards) -> str:
    least, most = sorted(announced_vp(state, side.id) for side in state.sides)
    if winner is None:
        return f"Each side has {most} VP."
    if state.group(winner).routed:
        return f"That ends the game, but they win on points, {most} VP to {least}."
    return f"{state.side(winner).name} have {most} VP, and {state.side(state.other(winner)).spoken} {least}."
