"""Turns clips into cues for effects and sounds: each shot, blow, footfall and blast."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.rules.events import Attacked, Carried, Exploded, Moved, Wounded, ungrouped
from game.rules.rulebook import Rulebook
from game.table.geometry import Disc, Path, bearing, length, step, towards
from game.ui.art.figures.weapons import weapon_kind
from game.ui.board.animation.clips import STRIKE, Clip, fuse_seconds
from game.ui.board.animation.poses import point_along
from game.ui.board.scene import Actor, Scene

GUNS = {"revolver": 0.7, "rifle": 0.9, "shotgun": 1.2, "musket": 1.3}
"""How much flash and smoke each kind of gun makes."""
VOLLEY = 5
"""The number of guns from which their shots are also heard as one volley."""
_SHOTS = {
    "revolver": "revolver",
    "two-guns": "revolver",
    "winchester": "rifle",
    "shotgun": "shotgun",
    "blunderbuss": "shotgun",
    "bow": "arrow",
}
"""The cue for a shot from each weapon that is drawn. Any other weapon is a musket."""


class Cue(NamedTuple):
    """An effect or a sound, with its time and place."""

    name: str
    when: float
    path: Path = ()
    """The one point at which the cue happens, or the path that it follows."""
    lasts: float = 0.0
    radius: float = 0.0
    crowd: int = 1
    """How many guns go off together."""

    def noise(self, draw: int = 0) -> float:
        """A number from -1 to 1 that depends on the place alone, so it uses no dice and tells no secret."""
        x, y = self.path[0]
        return math.sin(12.9898 * x + 78.233 * y + 37.719 * draw) * 43758.5453 % 2 - 1


def cues_of(clips: Sequence[Clip], before: Scene, after: Scene) -> list[Cue]:
    """The cues of some clips. A hidden man has none even for his own side, as his enemy may overhear."""
    actors = {man: actor for man, actor in (before.actors | after.actors).items() if not actor.figure.hidden}
    bases = {man: before.actors.get(man, actor).figure.base for man, actor in actors.items()}
    cues: list[Cue] = []
    secret = list(ungrouped(clip.event for clip in clips if not clip.event.known_to(None)))
    for clip in (clip for clip in clips if clip.event.known_to(None) and clip.event not in secret):
        match event := clip.event:
            case Moved() if event.figure in actors:
                bases[event.figure] = bases[event.figure]._replace(at=event.path[-1])
                cues += _footfalls(event.path, clip, mounted=actors[event.figure].sheet.look.mounted)
            case Carried():
                cues += _footfalls(event.path, clip, mounted=False)
            case Exploded():
                cues.append(fuse := Cue("fuse", clip.start + STRIKE, event.path, fuse_seconds(event)))
                cues.append(Cue("blast", fuse.when + fuse.lasts, event.path[-1:], radius=event.radius))
            case Attacked() if {event.figure, *event.targets} <= actors.keys():
                cues += _attack(event, clip.start + STRIKE, actors[event.figure], bases, after.rulebook)
            case Wounded() if event.figure in actors:
                at, radius = bases[event.figure]
                cues.append(Cue("wound", clip.start, (at,), radius=radius))
                if event.down:
                    cues.append(Cue("fall", clip.end - 0.08, (at,)))
        if clip.note and (clip.note.dice or clip.note.parts):
            cues.append(Cue("dice", clip.thrown))
    if len(shots := [cue for cue in cues if cue.name in GUNS]) < VOLLEY:
        return cues
    return [shots[0]._replace(name="volley"), *(cue._replace(crowd=len(shots)) for cue in cues)]


def _footfalls(path: Path, clip: Clip, *, mounted: bool) -> Iterator[Cue]:
    if far := length(path):
        yield Cue("hooves" if mounted else "steps", clip.start, path)
    for gone in range(1, int(far), 4) if mounted else ():
        yield Cue("dust", clip.start + (clip.end - clip.start) * gone / far, (point_along(path, gone - 2),))


def _attack(
    event: Attacked, when: float, actor: Actor, bases: dict[int, Disc], rulebook: Rulebook[Any, Any, Any]
) -> Iterator[Cue]:
    man = bases[event.figure]
    if not event.ranged:
        foe = bases[event.targets[0]]
        yield Cue("blow", when, (man.at, towards(foe.at, man.at, foe.radius)))
        return
    # Where a man carries several guns, the event names the one that he used.
    used = rulebook.weapon.get(getattr(event, "weapon", ""))
    name = _SHOTS.get(weapon_kind(used.picture if used else actor.sheet.look.weapon), "musket")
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
            wide = step(target.at, aim + math.copysign(55, shot.noise(index)), target.radius + 1.2)
            yield shot._replace(path=(shot.path[0], wide))
            yield Cue("dust", shot.when + 0.1, (wide,))
