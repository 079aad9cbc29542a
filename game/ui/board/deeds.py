"""Picks from the log the few things that the other sides did last."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from game.presentation.log import Moment, Note
from game.presentation.sheets import Sheet
from game.presentation.traces import Trace
from game.rules.events import Attacked, ungrouped
from game.rules.state import Figure, State
from game.table.geometry import Point, centre_of

MOST = 3
"""How many deeds the table shows at once."""
SheetOf = Callable[[State[Any], int], Sheet]


class Deed(NamedTuple):
    """What a man or a group did: its side's colour, an arrow, a few words, and where men fell."""

    colour: int
    trace: Trace
    words: str
    fallen: tuple[Point, ...] = ()


def recent_deeds(log: Sequence[Note], side: str, sheet: SheetOf) -> list[Deed]:
    """The deeds that matter most to a side, in the order of their doing.

    They go back to the order that ended its turn, before the others' last in which they did anything.
    """
    placed = ((note, note.moment) for note in reversed(log) if note.moment)
    by_words, told, is_far_enough = dict[str, tuple[int, Deed]](), set(), False
    for is_own_turn, turn in groupby(placed, key=lambda each: each[1].before.deciding == side):
        notes = list(turn)
        for note, moment in (each for each in notes if not is_far_enough or each[1] is notes[0][1]):
            # The notes of one command share its losses, so only one of them may tell of those.
            if (key := (id(moment), note.weight == "move")) not in told:
                for rank, deed in _deeds(note, moment, side, sheet):
                    told.add(key)
                    by_words.setdefault(deed.words, (rank, deed))
        if is_far_enough:
            break
        is_far_enough = bool(by_words) and not is_own_turn
    ranked = list(by_words.values())
    chosen = sorted(range(len(ranked)), key=lambda index: -ranked[index][0])[:MOST]
    return [ranked[index][1] for index in sorted(chosen, reverse=True)]


def _deeds(note: Note, moment: Moment, side: str, sheet: SheetOf) -> Iterator[tuple[int, Deed]]:
    """What others did in one of a moment's notes, with how much it matters to `side`."""
    if note.side == side:
        if note.weight != "move":
            yield from _melee_losses(moment, side, sheet)
    # In his own turn an enemy may fire or flee, but what the band does then is the player's doing.
    elif note.side and (moment.before.deciding != side or moment.after.side(note.side).is_player_side):
        yield from _deed(note, note.side, moment, side, sheet)


def _melee_losses(moment: Moment, side: str, sheet: SheetOf) -> Iterator[tuple[int, Deed]]:
    """The harm that a side took in a melee of its own turn, if any, as its enemy's deed."""
    men = moment.after.figures
    fights = (each for each in ungrouped(moment.events) if isinstance(each, Attacked) and not each.ranged)
    pairs = [(men[each.targets[0]], men[each.figure]) for each in fights if men[each.figure].side == side]
    if pairs:
        enemy = moment.after.side(pairs[0][0].side)
        blows = Note(enemy.id, enemy.name, traces=tuple(Trace("hit", (foe.at, man.at)) for foe, man in pairs))
        yield from (
            each for each in _deed(blows, enemy.id, moment, side, sheet) if each[1].trace.kind == "hit"
        )


def _deed(note: Note, doer: str, moment: Moment, side: str, sheet: SheetOf) -> Iterator[tuple[int, Deed]]:
    """The deed of the side `doer` that a note tells, if any, with how much it matters to `side`."""
    lines = {
        kind: [each.path for each in note.traces if each.kind == kind] for kind in ("hit", "miss", "move")
    }
    colour, name = moment.after.side(doer).colour, note.title
    if attacks := lines["hit"] or lines["miss"]:
        down, hurt = _losses(doer, moment, sheet)
        # One line stands for a volley: the one that ends nearest to a victim.
        victims = [man.at for man in (*down, *hurt)] or [attacks[0][-1]]
        path = min(attacks, key=lambda line: min(math.dist(line[-1], victim) for victim in victims))
        if down or hurt:
            lost, wounded = (_who(men, moment.after, side) if men else "" for men in (down, hurt))
            if down[1:] and hurt[1:] and len({man.side for man in (*down, *hurt)}) == 1:
                wounded = f"{len(hurt)} more"
            clauses = [f"{verb} {who}" for verb, who in (("took down", lost), ("wounded", wounded)) if who]
            rank = 3 + 2 * any(man.side == side for man in (*down, *hurt)) + bool(down)
            words = f"{name} {' and '.join(clauses)}"
            yield rank, Deed(colour, Trace("hit", path), words, tuple(man.at for man in down))
        elif targets := _targets(doer, moment):
            rank = 1 + any(man.side == side for man in targets)
            words = f"{name} attacked {_who(targets, moment.after, side)}, and wounded nobody"
            yield rank, Deed(colour, Trace("miss", path), words)
    elif moves := lines["move"]:
        ends = centre_of([each[0] for each in moves]), centre_of([each[-1] for each in moves])
        yield 0, Deed(colour, Trace("move", ends if moves[1:] else moves[0]), f"{name} moved")


def _losses(doer: str, moment: Moment, sheet: SheetOf) -> tuple[list[Figure], list[Figure]]:
    """The men of other sides than the doer's who fell in a moment, and those who were only wounded."""
    down, hurt = list[Figure](), list[Figure]()
    for was, man in zip(moment.before.figures, moment.after.figures, strict=False):
        if man.side != doer and was.status == "standing" and man != was:
            if man.status == "down":
                down.append(man)
            elif sheet(moment.after, man.id).wounds > sheet(moment.before, man.id).wounds:
                hurt.append(man)
    return down, hurt


def _targets(doer: str, moment: Moment) -> list[Figure]:
    attacks = (event for event in ungrouped(moment.events) if isinstance(event, Attacked))
    men = (moment.after.figures[target] for target in {t for attack in attacks for t in attack.targets})
    return [man for man in men if man.side != doer and man.status != "waiting"]


def _who(men: Sequence[Figure], view: State[Any], side: str) -> str:
    """One man's name, or how many men they are and whose, as it is told to `side`."""
    if not men[1:]:
        return men[0].spoken
    if any(man.side != men[0].side for man in men):
        return f"{len(men)} men"
    return f"{len(men)} of {'your men' if men[0].side == side else view.side(men[0].side).spoken}"
