"""Shooting, jams, and hitting the horse."""

from collections.abc import Sequence

from game.caching import cache_last_call
from game.errors import Refusal
from game.records import added, record
from game.rules.dice import Purpose
from game.rules.engine import Command
from game.rules.events import Attacked, Die, FigureEvent
from game.rules.rulings import overruled
from game.rules.sight import piece_name
from game.rulesets.gold.rules.activation import afford, check_target, spend, turn_of
from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.fire_table import (
    Mode,
    ShootingRoll,
    ShotTarget,
    hits_horse,
    jams,
    shooting_roll,
    wounds,
)
from game.rulesets.gold.rules.state import IN_CM, Activation, Gold, GoldPlay, Man
from game.rulesets.gold.rules.terrain import sight
from game.rulesets.gold.rules.truces import break_truces
from game.rulesets.gold.rules.wounds import felled, unhorse, wound
from game.table.geometry import bearing


def working_guns(state: Gold, man: Man) -> list[int]:
    return [i for i, weapon in enumerate(state.weapons_of(man)) if weapon.ranges and i not in man.jammed]


def pairs_among(rulebook: GoldRulebook, weapons: Sequence[str], guns: Sequence[int]) -> list[int]:
    """Those of some guns that can be fired two at once, which takes another of the same kind among them."""
    kinds = [weapons[gun] for gun in guns]
    return [gun for gun in guns if rulebook.weapon[weapons[gun]].paired and kinds.count(weapons[gun]) > 1]


def jam_of(state: Gold, man: Man) -> str:
    """The start of a refusal that names a man's jammed gun."""
    guns = f"{state.weapons_of(man)[man.jammed[0]].name} is" if len(man.jammed) == 1 else "guns are"
    return f"{man.name}'s {guns} jammed"


def afford_shot(state: Gold, figure: int) -> Activation:
    active = afford(state, figure)
    if active.shot:
        raise Refusal(f"{state.figures[figure].name} has already had his shot this turn.")
    return active


def guns_for(state: Gold, figure: int, mode: Mode) -> list[int]:
    """The guns that a man could fire in a mode now. Raises a Refusal if there is none."""
    active, man = afford_shot(state, figure), state.figures[figure]
    guns = working_guns(state, man)
    if not guns:
        raise Refusal(f"{jam_of(state, man)}." if man.jammed else f"{man.name} has no gun.")
    if mode is Mode.AIMED and active.moved:
        raise Refusal("He has moved, so he cannot aim.")
    if mode is Mode.TWO_GUNS:
        guns = pairs_among(state.rulebook, man.weapons, guns)
        if not guns:
            raise Refusal("That takes a pair of revolvers, or the like, in working order.")
    return guns


def shot_target(state: Gold, shooter: Man, target: Man) -> ShotTarget:
    """A target's range and cover from a shooter. Raises a Refusal if he is out of sight."""
    seen, (is_seen, cover, apart) = sight(state, shooter, target), overruled(state, shooter, target)
    if not (seen.visible or is_seen):
        raise Refusal(f"No sight: {piece_name(state, seen.piece)}.", seen.piece, seen.spot)
    apart = IN_CM.between(shooter.base, target.base) if apart is None else apart
    return ShotTarget(apart, seen.cover if cover is None else cover != "none", target.mounted)


@record("gold.fired")
class Fired(Attacked):
    """A man has taken a shooting action."""

    weapon: str
    mode: Mode
    range: float
    cover: bool
    dice: tuple[Die, ...]
    jam: bool
    horse: bool
    fallen: tuple[int, ...] = added(())
    needs: tuple[int, ...] = added(())
    """The lowest face that hit, for each die."""

    @property
    def shots(self) -> int:
        """The number of shots fired. Each barrel of a shotgun counts as one."""
        return max(self.mode.shots, len(self.dice))

    def tallies(self) -> tuple[str, ...]:
        return ("shots",) + ("jams",) * self.jam + ("horse_hits",) * self.horse


@record("gold.shoot")
class Shoot(Command):
    """Takes a shooting action with a gun."""

    figure: int
    gun: int
    """An index into the man's weapons. With two guns, it is the first of the pair."""
    mode: Mode
    targets: tuple[int, ...]
    """The target of each shot."""

    @cache_last_call
    def roll(self, state: Gold) -> ShootingRoll:
        """The roll that play throws and a preview counts. Raises a Refusal if the shot is illegal."""
        guns, man = guns_for(state, self.figure, self.mode), state.figures[self.figure]
        if self.gun not in guns:
            jammed = self.gun in man.jammed
            raise Refusal("That gun is jammed." if jammed else "That weapon cannot fire this way.")
        if len(self.targets) != self.mode.shots:
            raise Refusal("Name one target for each shot.")
        return shooting_roll(
            state.rulebook, man.weapons[self.gun], man.rank, self.mode, self.shot_targets(state)
        )

    @cache_last_call
    def shot_targets(self, state: Gold) -> tuple[ShotTarget, ...]:
        man = state.figures[self.figure]
        seen = {t: shot_target(state, man, check_target(state, man, t)) for t in dict.fromkeys(self.targets)}
        return tuple(seen[target] for target in self.targets)

    def check(self, state: Gold) -> None:
        self.roll(state)

    def resolve(self, play: GoldPlay) -> None:
        state = play.state
        man, roll, first = state.figures[self.figure], self.roll(state), self.shot_targets(state)[0]
        needs = tuple(shot.needs for shot in roll.shots)
        purpose = Purpose("shot", turn_of(state).seat, (man.id, *self.targets), needs)
        faces, volley = roll.throw(play.dice, purpose)
        guns = [self.gun, self.gun]
        if self.mode is Mode.TWO_GUNS:
            others = (gun for gun in working_guns(state, man) if gun != self.gun)
            guns[1] = next(gun for gun in others if man.weapons[gun] == man.weapons[self.gun])
        jammed = tuple(sorted({gun for gun, shot in zip(guns, volley, strict=False) if shot.jam}))
        spend(play, man.id, shot=True, aimed=self.mode is Mode.AIMED, fresh_jams=jammed)
        facing = bearing(man.at, state.figures[self.targets[len(volley) - 1]].at)
        play.change(man.id, jammed=man.jammed + jammed, attacked=True, facing=facing)

        thrown = [shot for shot in roll.shots[: len(volley)] for _ in range(shot.number)]
        dice = tuple(Die(s.sides, face, s.judge(face).tone) for s, face in zip(thrown, faces, strict=False))
        shares = {
            target: tuple(shot for whom, shot in zip(self.targets, volley, strict=False) if whom == target)
            for target in self.targets
        }
        play.tell(
            Fired(
                man.id,
                self.targets,
                ranged=True,
                hits=wounds(volley),
                expected=roll.expected_wounds,
                weapon=man.weapons[self.gun],
                mode=self.mode,
                range=first.range,
                cover=first.cover,
                dice=dice,
                jam=jams(volley),
                horse=hits_horse(volley),
                fallen=felled(state, {target: wounds(shots) for target, shots in shares.items()}),
                needs=tuple(shot.needs for shot in thrown),
            )
        )
        break_truces(play, self.targets)
        for target, shots in shares.items():
            if hits_horse(shots):
                unhorse(play, target)
            wound(play, target, wounds(shots), man.side)


@record("gold.unjammed")
class Unjammed(FigureEvent):
    """A man has cleared a jam."""

    weapon: str


@record("gold.unjam")
class Unjam(Command):
    """Clears the jam of one gun."""

    figure: int
    gun: int

    def check(self, state: Gold) -> None:
        active = afford(state, self.figure, moving=True)
        if self.gun not in state.figures[self.figure].jammed:
            raise Refusal("That gun is not jammed.")
        if self.gun in active.fresh_jams:
            raise Refusal("A jam cannot be cleared before his next activation.")

    def resolve(self, play: GoldPlay) -> None:
        man = play.state.figures[self.figure]
        spend(play, man.id, moved=True)
        play.change(man.id, jammed=tuple(gun for gun in man.jammed if gun != self.gun))
        play.tell(Unjammed(man.id, man.weapons[self.gun]))
