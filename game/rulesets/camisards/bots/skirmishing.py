"""What a man does when no plan needs him: charge at an advantage, stand to fire or load, or close in."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from game.errors import Refusal
from game.rulesets.camisards.bots.side_move import Attempt, SideMove, stand
from game.rulesets.camisards.rules.charts import DENSE, DRILLED, PACE, WARD
from game.rulesets.camisards.rules.movement import run, walk
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.targets import sightings
from game.rulesets.camisards.rules.terrain import opponents
from game.rulesets.camisards.suggestions.group_moves import GroupMove
from game.rulesets.camisards.suggestions.volleys import is_a_marksman
from game.table.geometry import Point, bearing, centre_of, snap, step, towards

KEEN = 2
"""The keenness of a man whose plan wants an enemy held: he charges at so much less advantage."""
VAN = 3
"""How many of the main body any other man keeps level with him, or ahead of him."""
POINT_BLANK = 4
"""The paces from an enemy at which a marksman stops."""
FAIR_SHOT = 0.16
"""The chance to wound that is worth standing still for: a 10 or better on the dice."""


def attempts(moves: SideMove, man: Man) -> Iterator[Attempt]:
    state = moves.state
    foe = min(state.enemies(man.side), key=lambda foe: math.dist(man.at, foe.at))
    apart = IN_PACES.between(man.base, foe.base)
    yield partial(charge, moves, man)
    if not man.arms:
        yield partial(_follow, moves, man, foe)
    elif not (gun := state.gun_of(man)) or not is_a_marksman(state, man):
        yield partial(_close_in, moves, man, foe)
    elif not man.loaded and not (DRILLED in man.traits and apart > gun.ranges[0]):
        yield stand
    else:
        yield partial(stand_to_fire, state, man)
        far = man.loaded and apart > gun.ranges[1] + 2
        yield partial(_advance, moves, man, foe, _in_step(state, man, run if far else walk))
    if apart > run(state, man):
        yield partial(moves.go_round, man, foe.at)


def charge(moves: GroupMove, man: Man, keenness: int = 0, is_wanted: Callable[[Man], bool] = bool) -> None:
    """Charges the wanted foe against whom a man has most advantage, if that is enough for his kind."""
    state = moves.state
    needed = (
        3 if not man.arms else 0 if not is_a_marksman(moves.state, man) else 2 if man.loaded else 1
    ) - keenness

    def advantage(foe: Man) -> int:
        helpers = len(opponents(state, foe))
        braced = state.numbers.charged_in_cover * (state.table.map.kind_at(foe.at) in DENSE)
        prize = 4 * (foe.rank == WARD) - 9 * (helpers > 2)
        return man.fight + 1 + man.mounted + helpers - foe.fight - braced + 2 * foe.demoralised + prize

    foes = state.others_near(man.side, man.at, IN_PACES.reach(man.base, run(moves.state, man)))
    foes = list(filter(is_wanted, foes))
    odds = {foe.id: advantage(foe) for foe in foes}
    worthwhile = (foe for foe in foes if odds[foe.id] >= needed)
    ranked = sorted(worthwhile, key=lambda foe: IN_PACES.between(man.base, foe.base) / 4 - odds[foe.id])
    for foe in ranked[:3]:
        with suppress(Refusal):
            return moves.charge(man, foe)
    raise Refusal("No charge is worth it.")


def charge_with(moves: SideMove, foe: Man, count: int, *, spare_the_best: bool = False) -> int:
    """Charges a foe with up to so many free men, the best fighters first, and says how many went."""
    men = (man for man in moves.nearest(foe.at, 8) if man.arms)
    went = 0
    for man in sorted(men, key=lambda man: man.fight, reverse=not spare_the_best):
        if went < count:
            went += moves.give(man, [partial(moves.charge, man, foe)])
    return went


def has_a_fair_shot(state: Camisards, man: Man) -> bool:
    return man.loaded and any(shot.wound >= FAIR_SHOT for shot in islice(sightings(state, man), 2))


def stand_to_fire(state: Camisards, man: Man) -> None:
    if not has_a_fair_shot(state, man):
        raise Refusal("He has no fair shot from there.")


def _in_step(state: Camisards, man: Man, pace: Callable[[Camisards, Man], int]) -> int:
    """The paces that a man goes in an advance. A rider keeps to the pace of his friends on foot."""
    return min(pace(state, each) for each in (state.men(man.side) if man.mounted else [man]))


def _close_in(moves: SideMove, man: Man, foe: Man) -> None:
    """Runs a man at a foe. Unless he is of the main body, he only draws level with the foremost of it."""
    state, body = moves.state, moves.main_body
    allowance: float = run(state, man)
    if body and man.id not in body and IN_PACES.between(man.base, foe.base) > allowance:
        level = sorted(math.dist(state.figures[each].at, foe.at) for each in body)[:VAN][-1]
        allowance = min(allowance, (math.dist(man.at, foe.at) - level) / PACE)
    if allowance > 1:
        moves.advance(man, foe.at, allowance)


def _advance(moves: SideMove, man: Man, foe: Man, allowance: float) -> None:
    """Moves a man towards a foe, by way of any cover that is nearly on the line."""
    layout, heading = moves.state.table.layout, bearing(man.at, foe.at)
    to_go = IN_PACES.between(man.base, foe.base) - POINT_BLANK
    if to_go < allowance and not moves.state.table.first_high(man.at, foe.at):
        allowance = max(1, to_go)
    far = min(allowance, to_go) * PACE
    spots: Iterator[Point] = (snap(step(man.at, heading + turn, far * 0.9)) for turn in (0, 25, -25, 45, -45))
    cover = next(
        (
            at
            for at in spots
            if far > 2 * PACE and layout.map.kind_at(at) in moves.state.numbers.foliage.cover
        ),
        None,
    )
    moves.advance(man, cover if cover and layout.holds(cover, 3) else foe.at, allowance)


def _follow(moves: GroupMove, man: Man, foe: Man) -> None:
    """Keeps a preacher just behind the middle of his nearest friends."""
    friends = sorted(moves.state.men(man.side), key=lambda friend: math.dist(friend.at, man.at))[1:7]
    goal = towards(centre_of([friend.at for friend in friends]), foe.at, -2 * PACE) if friends else foe.at
    moves.send(man, goal, run(moves.state, man), carefully=False)
