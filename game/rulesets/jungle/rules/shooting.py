"""Declaring targets, firing a volley, and loading."""

from game.errors import Refusal
from game.records import added, record
from game.rules.dice import Purpose
from game.rules.distance import facing_towards
from game.rules.engine import Command, passes
from game.rules.events import Attacked, Die, Event, Together
from game.rules.rolls import Roll
from game.rules.rulings import overruled
from game.rules.sight import piece_name
from game.rulesets.jungle.rules.activation import free_man
from game.rulesets.jungle.rules.fire_table import FIRER, KILL, MISS, TARGET, Shot, least_to_hit, shooting_roll
from game.rulesets.jungle.rules.hiding import reveal
from game.rulesets.jungle.rules.state import IN_INCHES, STAND, Jungle, JunglePlay, Man
from game.rulesets.jungle.rules.terrain import in_jungle, opponents, sight
from game.rulesets.jungle.rules.wounds import hit
from game.table.pieces import Area

LIGHT_COVER = ("brush", "hill")
Aim = tuple[int, int]
"""A firer and his target."""


def check_can_fire(state: Jungle, figure: int) -> Man:
    man = free_man(state, figure)
    if state.card.fired:
        raise Refusal("The unit has fired its volley for this card.")
    if not man.loaded:
        raise Refusal(f"The {state.weapon_of(man).name} of {man.name} is empty.")
    if man.busy and (not state.weapon_of(man).quick or man.pace != STAND):
        raise Refusal(f"{man.name} has spent this card reloading.")
    if man.pace not in FIRER:
        raise Refusal("Nobody fires after crawling or running.")
    if man.prone and man.pace != STAND:
        raise Refusal(f"{man.name} has fallen, and cannot fire on this card.")
    return man


def shot_at(state: Jungle, man: Man, target: Man, hard_cover: bool) -> Shot:
    return Shot(
        state.rulebook,
        man.weapon,
        IN_INCHES.between(man.base, target.base),
        man.pace,
        target.pace if target.pace in TARGET else "walk",
        "hard" if hard_cover else _soft_cover(state, target),
        man.first_shot,
        rest=has_a_rest(state, man) and man.pace == STAND,
        wounded=man.wounded,
        in_jungle=in_jungle(state, man),
        armour=state.troop_of(target.unit).armour,
        range_floor=state.terms.range_floor,
    )


def has_a_rest(state: Jungle, man: Man) -> bool:
    return state.weapon_of(man).rest and state.troop_of(man.unit).rests


def _soft_cover(state: Jungle, man: Man) -> str:
    crawling = man.pace == "crawl" and not man.mounted
    if man.prone or crawling or state.table.map.kind_at(man.at) in LIGHT_COVER:
        return "cover"
    return "jungle" if in_jungle(state, man) else "none"


def take_aim(state: Jungle, man: Man, figure: int) -> Shot:
    """A man's shot at a figure. Raises a Refusal if that figure is no target for him."""
    target = state.figures[figure] if 0 <= figure < len(state.figures) else man
    if target.side == man.side or target.status != "standing" or target.hidden:
        raise Refusal("Point at an enemy.")
    if opponents(state, target):
        raise Refusal("No firing into a melee.", spot=target.at)
    seen, pieces = sight(state, man, target), state.table.layout.pieces
    soft = seen.piece is not None and isinstance(pieces[seen.piece], Area)
    is_seen, cover, apart = overruled(state, man, target)
    if not (seen.visible or is_seen):
        name = piece_name(state, seen.piece, "a cart")
        brush, jungle = state.numbers.sight_in_brush, state.numbers.sight_in_jungle
        depth = f" Sight reaches {brush} in through brush and {jungle} through jungle." * soft
        raise Refusal(f"No sight: {name}.{depth}", seen.piece, seen.spot)
    shot = shot_at(state, man, target, seen.cover and not soft)
    return (
        shot._replace(cover=cover or shot.cover, range=shot.range if apart is None else apart)
        if state.rulings
        else shot
    )


def roll_for(state: Jungle, aim: Aim) -> Roll[str]:
    """The roll that play throws and a preview counts. Raises a Refusal if the shot is illegal."""
    return shooting_roll(take_aim(state, check_can_fire(state, aim[0]), aim[1]))


def declared(state: Jungle) -> tuple[Aim, ...]:
    """The targets named so far that can still be shot at."""
    aims = ((man.id, man.target) for man in state.men_of(state.card.unit) if man.target is not None)
    return tuple(aim for aim in aims if passes(roll_for, state, aim))


@record("jungle.declare")
class Declare(Command):
    """Names targets for a volley that is fired later on the card."""

    aims: tuple[Aim, ...]

    def check(self, state: Jungle) -> None:
        if not self.aims or len(dict(self.aims)) < len(self.aims):
            raise Refusal("Name one target for each man who fires.")
        for aim in self.aims:
            roll_for(state, aim)

    def resolve(self, play: JunglePlay) -> None:
        for man, target in self.aims:
            play.change(man, target=target)


@record("jungle.fired")
class Fired(Attacked):
    """One man has fired."""

    weapon: str
    range: float
    dice: tuple[Die, ...]
    result: str
    needs: int = 0
    """The least total that hits."""

    def tallies(self) -> tuple[str, ...]:
        return ("shots",)


@record("jungle.volleyed")
class Volleyed(Together):
    """A unit has fired its volley."""

    unit: int = added(0)


@record("jungle.fire")
class Fire(Declare):
    """Fires the unit's one volley of the card. Every target is declared before any die is rolled."""

    def resolve(self, play: JunglePlay) -> None:
        reveal(play, play.state.card.unit, "fired")
        state, unit = play.state, play.state.units[play.state.card.unit]
        with play.gathering() as events:
            for figure, target in self.aims:
                _shoot(play, state, state.figures[figure], state.figures[target])
        play.revise(fired=True)
        play.change_each((man.id for man in state.men_of(unit.id) if man.target is not None), target=None)
        play.tell(Volleyed(unit.side, tuple(events), unit.id))


def _shoot(play: JunglePlay, declared_in: Jungle, man: Man, target: Man) -> None:
    shot = take_aim(declared_in, man, target.id)
    roll = shooting_roll(shot)
    needs = least_to_hit(roll)
    faces, result = roll.throw(play.dice, Purpose("shot", man.side, (man.id, target.id), (needs,)))
    quick = declared_in.weapon_of(man).arrows and declared_in.terms.quick_bows
    facing = facing_towards(man.at, target.at)
    play.change(man.id, loaded=quick, first_shot=False, busy="fired", facing=facing)
    dice = tuple(Die(6, face, "plain" if result == MISS else "good") for face in faces)
    promised = float(1 - roll.chance(MISS))
    fired = shot.weapon, shot.range, dice, result, needs
    play.tell(Fired(man.id, (target.id,), True, int(result != MISS), promised, *fired))
    if result != MISS:
        hit(play, target.id, kills=result == KILL, shot=True)


def check_can_load(state: Jungle, figure: int) -> Man:
    man = free_man(state, figure)
    if man.loaded:
        raise Refusal(f"{man.name} has no empty weapon.")
    if man.busy or man.pace != STAND:
        raise Refusal(
            f"{man.name} has {'acted' if man.busy else 'moved'} on this card; reloading must come first."
        )
    return man


@record("jungle.reloaded")
class Reloaded(Event):
    """Men of a unit have loaded."""

    unit: int
    count: int


@record("jungle.reload")
class Reload(Command):
    """Has men spend the card loading."""

    figures: tuple[int, ...]

    def check(self, state: Jungle) -> None:
        if not self.figures:
            raise Refusal("Nobody has an empty weapon and the time to reload it.")
        for figure in self.figures:
            check_can_load(state, figure)

    def resolve(self, play: JunglePlay) -> None:
        play.change_each(self.figures, loaded=True, busy="loading")
        play.tell(Reloaded(play.state.card.unit, len(set(self.figures))))
