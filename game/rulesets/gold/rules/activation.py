"""Who may be activated, and the two actions that he then has."""

from typing import Any

from game.caching import cache_last_call
from game.errors import Refusal
from game.records import changed, record
from game.rules.engine import Command
from game.rulesets.gold.rules.state import BAND, PEASANT, Activation, Gold, GoldPlay, Man, Turn
from game.table.geometry import Point, bearing


def turn_of(state: Gold) -> Turn:
    """The turn in progress. Raises a Refusal if there is none."""
    if not isinstance(turn := state.decision, Turn):
        raise Refusal("A truce has yet to be answered." if state.round else "The teams are still deploying.")
    return turn


def standing(state: Gold, figure: int) -> Man:
    if not 0 <= figure < len(state.figures):
        raise Refusal("There is no such figure.")
    man = state.figures[figure]
    if man.status != "standing":
        raise Refusal(f"{man.name} is not standing on the table.")
    return man


@cache_last_call
def ready(state: Gold) -> list[Man]:
    """The men whom the deciding side may still activate, apart from the one who is acting now."""
    turn = turn_of(state)
    if turn.quota is None:
        return [man for man in state.men(turn.seat) if man.id not in turn.activated]
    if len(turn.activated) >= turn.quota:
        return []
    band = state.men(BAND)
    fewest = min([man.activations for man in band], default=0)
    due = [man for man in band if man.activations == fewest and man.id not in turn.activated]
    return ([man for man in due if man.rank == PEASANT] if turn.opening else []) or due


def activation(state: Gold, figure: int) -> Activation:
    """A man's activation so far, or the one that his first order would begin. Raises a Refusal if none."""
    active, man = turn_of(state).active, standing(state, figure)
    return active if active and active.figure == figure else _new_activation(state, man)


@cache_last_call
def _new_activation(state: Gold, man: Man) -> Activation:
    turn, figure = turn_of(state), man.id
    if figure in [other.id for other in ready(state)]:
        return Activation(figure, man.at)
    if man.side != (turn.seat if turn.quota is None else BAND):
        raise Refusal(f"{man.name} is not yours to order now.")
    if figure in turn.activated:
        raise Refusal(f"{man.name} has acted this turn.")
    if len(turn.activated) == turn.quota:
        raise Refusal(f"The dice gave {turn.quota} of the band, and all have acted.")
    if turn.opening:
        raise Refusal("The peasants strike first.")
    raise Refusal(f"{man.name} has acted this round; the rest of the band go before he does again.")


def afford(state: Gold, figure: int, actions: int = 1, *, moving: bool = False) -> Activation:
    """A man's activation. Raises a Refusal unless it has so many actions left."""
    active, name = activation(state, figure), state.figures[figure].name
    if not active.actions:
        raise Refusal(f"{name} has no action left.")
    if active.actions < actions:
        raise Refusal(f"That takes both actions, and {name} has one left.")
    if moving and active.aimed:
        raise Refusal(f"{name} took aim, so he stays where he is.")
    return active


def spend(play: GoldPlay, figure: int, actions: int = 1, **changes: Any) -> None:
    """Uses up actions. Ordering a new man ends the activation of the one before."""
    activated, active = turn_of(play.state).activated, activation(play.state, figure)
    if figure not in activated:
        play.change(figure, activations=play.state.figures[figure].activations + 1)
        activated = (*activated, figure)
    play.revise(activated=activated, active=changed(active, actions=active.actions - actions, **changes))


def targets(state: Gold, man: Man) -> list[Man]:
    """The enemies whom a man may attack. A bandolero spares the team of the player who activates him."""
    seat = turn_of(state).seat
    return [enemy for enemy in state.enemies(man.side) if enemy.side != seat]


def check_target(state: Gold, man: Man, figure: int) -> Man:
    target = standing(state, figure)
    if target.side == man.side:
        raise Refusal(f"{target.name} is on his own side.")
    if target.side == turn_of(state).seat:
        raise Refusal("The band never attacks the player who activates it.")
    return target


@record("gold.face")
class Face(Command):
    """Turns a man to face a spot, which ends his activation."""

    figure: int
    towards: Point

    def check(self, state: Gold) -> None:
        activation(state, self.figure)
        if not state.table.layout.holds(self.towards):
            raise Refusal("That is off the table.")

    def resolve(self, play: GoldPlay) -> None:
        spend(play, self.figure, activation(play.state, self.figure).actions)
        play.change(self.figure, facing=bearing(play.state.figures[self.figure].at, self.towards))


@record("gold.hold")
class EndActivation(Command):
    """Gives up the actions that a man has left."""

    figure: int

    def check(self, state: Gold) -> None:
        afford(state, self.figure)

    def resolve(self, play: GoldPlay) -> None:
        spend(play, self.figure, activation(play.state, self.figure).actions)
