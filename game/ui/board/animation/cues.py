"""What is seen and heard in passing: each shot, blow, footfall and blast, with its time and place."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.events import Attacked, Carried, Exploded, Moved, Wounded, singly
from game.table.geometry import Disc, Path, bearing, length, step, towards
from game.ui.art.figures.weapons import weapon_kind
from game.ui.board.animation.clips import STRIKE, Beat, fuse_of
from game.ui.board.animation.poses import point_along
from game.ui.board.scene import Actor, Cast

GUNS = {"revolver": 0.7, "rifle": 0.9, "shotgun": 1.2, "musket": 1.3}
"""How much flash and smoke each kind makes."""
VOLLEY = 5
"""So many guns are heard as one roar."""
_SHOTS = {
    "revolver": "revolver",
    "two-guns": "revolver",
    "winchester": "rifle",
    "shotgun": "shotgun",
    "blunderbuss": "shotgun",
    "bow": "arrow",
}
"""By the weapon that is drawn. Any other is a muzzle-loader."""


class Cue(NamedTuple):
    name: str
    when: float
    path: Path = ()
    """Where it happens, or the way that it goes."""
    lasts: float = 0.0
    radius: float = 0.0
    crowd: int = 1
    """How many guns go off together."""

    def luck(self, draw: int = 0) -> float:
        """From -1 to 1. It comes from the place alone, so it touches no dice and tells no secret."""
        x, y = self.path[0]
        return math.sin(12.9898 * x + 78.233 * y + 37.719 * draw) * 43758.5453 % 2 - 1


def cues_of(beats: Sequence[Beat], before: Cast, after: Cast) -> list[Cue]:
    """A hidden man has none even for his own side, since his enemy may be within earshot of the screen."""
    actors = {man: actor for man, actor in (before.actors | after.actors).items() if not actor.figure.hidden}
    bases = {man: before.actors.get(man, actor).figure.base for man, actor in actors.items()}
    cues: list[Cue] = []
    secret = list(singly(beat.event for beat in beats if not beat.event.known_to(None)))
    for beat in (beat for beat in beats if beat.event.known_to(None) and beat.event not in secret):
        match event := beat.event:
            case Moved() if event.figure in actors:
                bases[event.figure] = bases[event.figure]._replace(at=event.path[-1])
                cues += _footfalls(event.path, beat, mounted=actors[event.figure].sheet.look.mounted)
            case Carried():
                cues += _footfalls(event.path, beat, mounted=False)
            case Exploded():
                cues.append(fuse := Cue("fuse", beat.start + STRIKE, event.path, fuse_of(event)))
                cues.append(Cue("blast", fuse.when + fuse.lasts, event.path[-1:], radius=event.radius))
            case Attacked() if {event.figure, *event.targets} <= actors.keys():
                cues += _attack(event, beat.start + STRIKE, actors[event.figure], bases)
            case Wounded() if event.figure in actors:
                at, radius = bases[event.figure]
                cues.append(Cue("wound", beat.start, (at,), radius=radius))
                cues += [Cue("fall", beat.end - 0.08, (at,))] * event.down
        if beat.note and (beat.note.dice or beat.note.parts):
            cues.append(Cue("dice", beat.thrown))
    if len(shots := [cue for cue in cues if cue.name in GUNS]) < VOLLEY:
        return cues
    return [shots[0]._replace(name="volley"), *(cue._replace(crowd=len(shots)) for cue in cues)]


def _footfalls(path: Path, beat: Beat, *, mounted: bool) -> Iterator[Cue]:
    if far := length(path):
        yield Cue("hooves" if mounted else "steps", beat.start, path)
    for gone in range(1, int(far) * mounted, 4):
        yield Cue("dust", beat.start + (beat.end - beat.start) * gone / far, (point_along(path, gone - 2),))


def _attack(event: Attacked, when: float, actor: Actor, bases: dict[int, Disc]) -> Iterator[Cue]:
    man = bases[event.figure]
    if not event.ranged:
        foe = bases[event.targets[0]]
        yield Cue("blow", when, (man.at, towards(foe.at, man.at, foe.radius)))
        return
    # Where a man carries several guns, the event names the one that he used.
    name = _SHOTS.get(weapon_kind(getattr(event, "weapon", actor.sheet.look.weapon)), "musket")
    jammed = "jams" in event.tallies()
    fired = max(len(event.targets) - jammed, event.hits)
    for index, target in enumerate(bases[target] for target in event.targets):
        aim = bearing(man.at, target.at)
        shot = Cue(name, when + 0.13 * index, (step(man.at, aim + 8, man.radius + 0.9), target.at))
        if index >= fired:
            yield shot._replace(name="jam")
        elif event.hits:
            yield shot
        else:
            wide = step(target.at, aim + math.copysign(55, shot.luck(index)), target.radius + 1.2)
            yield shot._replace(path=(shot.path[0], wide))
            yield Cue("dust", shot.when + 0.1, (wide,))
