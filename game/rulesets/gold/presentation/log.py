"""The wording of gold's events and outcomes."""

from game.presentation.log import (
    Caption,
    Note,
    caption,
    caption_of,
    figure_note,
    headline,
    loss_of,
    manner,
    note,
    reason,
    sentence,
    topic,
)
from game.rules.events import Announced
from game.rulesets.gold.rules.band import (
    BandDrifted,
    BandLeft,
    Drifted,
    FallenRose,
    JefeGotUp,
    JefeRodeIn,
    half_are_down,
)
from game.rulesets.gold.rules.brawl import Brawled, weapon_name
from game.rulesets.gold.rules.dynamite import Dynamited
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.gates import GateWorked
from game.rulesets.gold.rules.horses import Pulled, Saddled
from game.rulesets.gold.rules.movement import Climbed
from game.rulesets.gold.rules.seizing import GoldFreed, GoldHeld
from game.rulesets.gold.rules.shooting import Fired, Unjammed
from game.rulesets.gold.rules.state import BAND, JEFE, Gold, Man
from game.rulesets.gold.rules.truces import TruceAnswered, TruceBroken, TruceEnded, TruceOffered
from game.rulesets.gold.rules.turn import BandRolled
from game.rulesets.gold.rules.victory import BandOutlasted, LastStanding, OnWoundsToSpare
from game.table.geometry import length
from game.words import counted

MODES = {Mode.SINGLE: "{}", Mode.AIMED: "{}, aimed,", Mode.DOUBLE: "{}, twice,", Mode.TWO_GUNS: "Two guns"}


@note.register
def _fired(event: Fired, state: Gold) -> Note:
    first, *others = (state.figures[target].spoken for target in dict.fromkeys(event.targets))
    detail = (
        f"{MODES[event.mode].format(state.rulebook.weapon[event.weapon].title)} at "
        f"{first}, {event.range:.1f} cm"
    )
    detail += ", in cover" * event.cover + "".join(f", and at {second}" for second in others)
    detail += f"; needs {' and '.join(f'{face}+' for face in dict.fromkeys(event.needs))}"
    if 0 < len(event.fallen) <= len(others):
        detail += f"; {state.figures[event.fallen[0]].spoken} falls"
    detail += "; a horse is hit" * bool(event.horse and event.hits)
    harm = _casualties(event) or ("Horse hit" if event.horse else "Miss")
    return figure_note(event, state, detail, event.dice, harm + "; shooter jams" * event.jam)


@manner.register
def _fired_manner(event: Fired, state: Gold) -> str:
    gun = weapon_name(state.rulebook, event.weapon)
    means = {Mode.TWO_GUNS: "two guns", Mode.AIMED: f"an aimed shot from his {gun}"}.get(
        event.mode, f"his {gun}"
    )
    return f"with {means} at {max(1, round(event.range))} cm" + ", despite the cover" * event.cover


@note.register
def _brawled(event: Brawled, state: Gold) -> Note:
    detail = f"Attacks {state.figures[event.targets[0]].spoken} {_with_his(event, state)}"
    detail += f", from the rear ({event.rear_penalty} off the defence)" * event.rear
    return figure_note(event, state, detail, event.dice, _casualties(event) or "Parried")


@manner.register
def _brawled_manner(event: Brawled, state: Gold) -> str:
    weapon = state.rulebook.weapon.get(event.weapon)
    means = f"with the butt of his {weapon.name}" if weapon and weapon.ranges else _with_his(event, state)
    return "from behind " * event.rear + means


def _with_his(event: Brawled, state: Gold) -> str:
    return f"with his {weapon_name(state.rulebook, event.weapon)}"


@note.register
def _dynamited(event: Dynamited, state: Gold) -> Note:
    """The note gives every die's face, in the order in which the dice are shown."""
    far = [die.face for die in event.deviation[1:]]
    landing = f"strays {sum(far)} cm ({'+'.join(map(str, far))})" if far else "lands on the spot"
    fates = [
        f"{state.figures[man].spoken} rolls {die.face}"
        + (" and falls" if man in event.fallen else " and is wounded" * (die.tone == "good"))
        for man, die in zip(event.targets, event.dice, strict=True)
    ]
    detail = f"Dynamite {landing} and catches {len(fates) or 'nobody'}"
    if fates:
        detail += f"; {event.needs}+ wounds: {', '.join(fates)}"
    return figure_note(event, state, detail, event.deviation + event.dice, _casualties(event) or "Miss")


@manner.register
def _dynamited_manner(event: Dynamited, state: Gold) -> str:
    far = sum(die.face for die in event.deviation[1:])
    return f"dynamite strays {far} cm" if far else "dynamite lands on the spot"


def _casualties(attack: Fired | Brawled | Dynamited) -> str:
    """What an attack did; empty if nobody was hurt."""
    if attack.fallen and len(set(attack.targets)) == 1:
        return "Target down"
    down, wounds = len(attack.fallen), attack.hits - len(attack.fallen)
    return ", ".join([f"{down} down"] * bool(down) + [counted(wounds, "wound")] * bool(wounds))


@loss_of.register
def _loss_of(man: Man, state: Gold) -> str:
    if man.rank == JEFE:
        return "The band has lost its leader"
    return f"{state.side(man.side).name} have lost their hero" * (
        state.rulebook.rank[man.rank].picture == "hero"
    )


@note.register
def _unjammed(event: Unjammed, state: Gold) -> Note:
    return figure_note(event, state, f"Clears his {weapon_name(state.rulebook, event.weapon)}")


@note.register
def _climbed(event: Climbed, state: Gold) -> Note:
    verb = "Climbs onto" if event.rise > 0 else "Jumps down from" if event.rise < 0 else "Climbs over"
    return figure_note(event, state, f"{verb} {state.table.layout.pieces[event.piece].name}")


@note.register
def _gate_worked(event: GateWorked, state: Gold) -> Note:
    gate = state.table.layout.pieces[event.gate].name
    if event.die:
        result = "It holds" if event.shut else "Forced"
        return figure_note(event, state, f"Tries to force {gate}", (event.die,), result)
    return figure_note(event, state, f"{'Shuts' if event.shut else 'Opens'} {gate}")


@sentence.register
def _gate_sentence(event: GateWorked, state: Gold) -> str:
    man, gate = state.figures[event.figure].name, state.table.layout.pieces[event.gate].name
    if not event.die:
        return f"{man} {'shuts' if event.shut else 'opens'} {gate}."
    return f"{man} tries to force {gate}, but it holds." if event.shut else f"{man} forces {gate}."


@note.register
def _saddled(event: Saddled, state: Gold) -> Note:
    return figure_note(event, state, "Mounts a loose horse" if event.mounted else "Dismounts")


@note.register
def _pulled(event: Pulled, state: Gold) -> Note:
    far = "off the table" if event.off_the_table else f"{length(event.cart_path):.1f} cm"
    return figure_note(event, state, f"Pulls the cart {far}")


@sentence.register
def _pulled_sentence(event: Pulled, state: Gold) -> str:
    return (
        f"{state.figures[event.figure].name} pulls the cart "
        f"{'off the table' if event.off_the_table else 'along'}."
    )


@topic.register
def _cart_topic(event: Pulled, state: Gold) -> str:
    return "cart"


@note.register
def _drifted(event: Drifted, state: Gold) -> None:
    """A drift has no note, as one announcement stands for all who drift."""


@caption.register
def _band_drifted(event: BandDrifted, state: Gold) -> Caption:
    goal = "the fort" if event.to_the_fort else "the cart"
    return Caption("The band", f"Drifts towards {goal} ({counted(event.men, 'man', 'men')})")


@sentence.register
def _drift_sentence(event: BandDrifted, state: Gold) -> str:
    return f"The band closes in on the {'fort' if event.to_the_fort else 'cart'}."


@topic.register
def _drift_topic(event: BandDrifted, state: Gold) -> str:
    return "drift"


@caption.register
def _band_rolled(event: BandRolled, state: Gold) -> Caption:
    total = sum(die.face for die in event.dice)
    title = "The band strikes first" if event.opening else state.side(event.side).name
    result = f"Up to {total}" + f"; only {event.standing} left" * (event.standing < total)
    return Caption(title, "Roll to activate the band", result)


@caption.register
def _band_left(event: BandLeft, state: Gold) -> Caption:
    causes = {
        "broken": "El Jefe is down, and half his men with him",
        "quiet": f"{event.quiet_rounds} rounds without a wound: it gives up",
        "conceded": "Its player concedes",
    }
    return Caption("The band leaves", causes[event.cause])


@headline.register(BandLeft)
@headline.register(JefeGotUp)
@headline.register(JefeRodeIn)
@headline.register(GoldHeld)
@headline.register(GoldFreed)
def _turn_of_fortune(event: Announced, state: Gold) -> str:
    title, detail, _, _ = caption_of(event, state)
    return f"{title}. {detail}."


@caption.register
def _jefe_got_up(event: JefeGotUp, state: Gold) -> Caption:
    return Caption("El Jefe gets up", "Fewer than half his men are down")


@caption.register
def _jefe_rode_in(event: JefeRodeIn, state: Gold) -> Caption:
    # He also comes when none of his men is on the table, however few are down.
    return Caption(
        "El Jefe rides in", "Half his men are down" if half_are_down(state) else "His band needs him"
    )


@caption.register
def _fallen_rose(event: FallenRose, state: Gold) -> Caption:
    return Caption("The fallen rise", "Some were only hurt", f"{event.men} up")


@sentence.register
def _rose_sentence(event: FallenRose, state: Gold) -> str:
    if event.men == 1:
        return "One of the band's fallen was only hurt, and gets up."
    return f"Of the band's fallen, {event.men} were only hurt, and get up."


@caption.register
def _gold_held(event: GoldHeld, state: Gold) -> Caption:
    left = event.needed - event.rounds
    rest = f"Win it back within {counted(left, 'round')}" if left else "Nobody has won it back"
    return Caption("The band has the gold", rest)


@sentence.register
def _gold_held_sentence(event: GoldHeld, state: Gold) -> str:
    if left := event.needed - event.rounds:
        return (
            f"The band has the gold, and will keep it unless it is won back within {counted(left, 'round')}."
        )
    return "Nobody has won the gold back from the band."


@caption.register
def _gold_freed(event: GoldFreed, state: Gold) -> Caption:
    return Caption("The gold is safe", "The band has lost its hold on the cart")


@caption.register
def _truce_offered(event: TruceOffered, state: Gold) -> Caption:
    return Caption(state.side(event.side).name, f"Offer {state.side(event.to).spoken} a truce")


@sentence.register
def _told_by_the_answer(event: TruceOffered, state: Gold) -> str:
    return ""


@caption.register
def _truce_answered(event: TruceAnswered, state: Gold) -> Caption:
    verb = "Accept" if event.accepted else "Refuse"
    return Caption(
        state.side(event.side).name, f"{verb} the truce offered by {state.side(event.offered_by).spoken}"
    )


@caption.register
def _truce_broken(event: TruceBroken, state: Gold) -> Caption:
    return Caption(state.side(event.side).name, f"Break their truce with {state.side(event.victim).spoken}")


@caption.register
def _truce_ended(event: TruceEnded, state: Gold) -> Caption:
    teams = f"{state.side(event.side).name} and {state.side(event.other).spoken}"
    return Caption("The truce is over", f"{teams} have only each other to fight")


@sentence.register
def _truce_ended_sentence(event: TruceEnded, state: Gold) -> str:
    return f"{caption(event, state).detail}, so their truce is over."


@reason.register
def _last_standing(outcome: LastStanding, state: Gold) -> str:
    gone = {man.side for man in state.figures if _has_conceded(man)} - {BAND, *state.surviving}
    if not gone:
        return _who_is_left(state)
    first, *others = (state.side(team) for team in state.order if team in gone)
    who = " and ".join((first.name, *(side.spoken for side in others)))
    if state.surviving:
        return f"{who} conceded. {_who_is_left(state)}"
    return f"{who} conceded." + " Every other team has fallen." * (gone != {*state.order})


def _has_conceded(man: Man) -> bool:
    return man.status == "gone" and not (man.got_away or man.trapped)


def _who_is_left(state: Gold) -> str:
    if not state.band:
        return "No rival is left standing." if state.surviving else "Nobody is left standing."
    if state.surviving:
        return "The band is gone and no rival is left." if state.order[1:] else "The band is gone."
    who = "Every team" if state.order[1:] else f"The last of {state.side(state.order[0]).spoken}"
    return f"{who} has fallen."


@reason.register
def _band_outlasted(outcome: BandOutlasted, state: Gold) -> str:
    return f"The band is still at the walls after round {state.round}."


@reason.register
def _on_wounds_to_spare(outcome: OnWoundsToSpare, state: Gold) -> str:
    quiet = "Ten" if outcome.quiet_rounds == 10 else outcome.quiet_rounds
    when = f"{quiet} rounds have passed without a wound" if quiet else f"Round {state.round} is over"
    count = "wounds to spare" + " by the cart" * (state.cart is not None)
    return f"{when}, and they have the most {count}." if outcome.winner else f"{when}, with a tie on {count}."
