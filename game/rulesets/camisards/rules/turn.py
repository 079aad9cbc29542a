"""The sequence of play: turns, each player's go and its four phases."""

from game.errors import Refusal
from game.records import changed, record
from game.rules.dice import Purpose
from game.rules.engine import Command, Procedure, able, passes
from game.rules.events import Announced, Die, RoundBegan
from game.rulesets.camisards.rules.alarm import look_out, raise_alarm
from game.rulesets.camisards.rules.arson import check_can_burn
from game.rulesets.camisards.rules.clause_kinds import Rescue, Reserves, Sentinels
from game.rulesets.camisards.rules.combat import contacts, fight_all, has_a_choice
from game.rulesets.camisards.rules.escorting import check_can_haul
from game.rulesets.camisards.rules.movement import check_can_move
from game.rulesets.camisards.rules.nerve import rally
from game.rulesets.camisards.rules.rout import try_rout
from game.rulesets.camisards.rules.set_up.deployment import call_to_deploy
from game.rulesets.camisards.rules.shooting import check_can_fire, load_all
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man, Moving, Shooting, Splitting
from game.rulesets.camisards.rules.targets import sightings
from game.rulesets.camisards.rules.victory import end_of_turn


@record("camisards.reserves-called")
class ReservesCalled(Announced):
    """Reserves have come, or have rolled to come."""

    come: bool
    needs: int = 0


@record("camisards.new-turn")
class NewTurn(Procedure):
    """Ends the last round if there was one, and begins the next."""

    def run(self, play: CamisardsPlay) -> None:
        if play.state.round:
            end_of_turn(play)
        if not play.state.outcome:
            play.set(round=play.state.round + 1)
            play.tell(RoundBegan(play.state.round))
            play.push(*map(Go, play.state.order), NewTurn())


@record("camisards.go")
class Go(Procedure):
    """Begins one side's go, with its rout test and its reserves."""

    side: str

    def run(self, play: CamisardsPlay) -> None:
        state = play.state
        play.change_each((man.id for man in state.figures if man.moved or man.spent), moved="", spent=False)
        play.set(
            convoy=state.convoy and changed(state.convoy, moved=False),
            civilians=tuple(changed(civilian, led=False) for civilian in state.civilians),
        )
        play.push(*(Phase(self.side, name) for name in ("rally", "movement", "shooting", "combat", "end")))
        try_rout(play, self.side)
        if not play.state.group(self.side).routed:
            _reinforce(play, self.side)


@record("camisards.phase")
class Phase(Procedure):
    """One phase of a side's go. It passes by itself if there is nothing to decide."""

    side: str
    name: str

    def run(self, play: CamisardsPlay) -> None:
        side = self.side
        if self.name == "rally":
            rally(play, side)
        elif self.name == "end":
            look_out(play, side)
        elif self.name == "movement":
            play.push(Moving(side))
            if not (movers(play.state) or passes(check_can_haul, play.state)):
                play.pop()
        elif self.name == "shooting":
            play.push(Shooting(side))
            if not any(can_shoot_or_burn(play.state, man) for man in play.state.men(side)):
                EndPhase().resolve(play)
        elif has_a_choice(contacts(play.state, side)):
            play.push(Splitting(side))
        else:
            fight_all(play, side)


def can_shoot_or_burn(state: Camisards, man: Man) -> bool:
    has_a_shot = passes(check_can_fire, state, man.id) and any(sightings(state, man))
    return has_a_shot or passes(check_can_burn, state, man.id)


def movers(state: Camisards) -> list[int]:
    men = state.men(state.decision.seat) if state.decision else []
    return [man.id for man in able(state, men, check_can_move)]


@record("camisards.end-phase")
class EndPhase(Command):
    """Ends the present phase. Empty guns are then loaded, or the fights are rolled."""

    def check(self, state: Camisards) -> None:
        if not isinstance(state.decision, Moving | Shooting | Splitting):
            raise Refusal("The game has not begun.")

    def resolve(self, play: CamisardsPlay) -> None:
        now = play.state.decision
        play.pop()
        if isinstance(now, Shooting):
            load_all(play, now.seat)
        elif isinstance(now, Splitting):
            fight_all(play, now.seat, now.pairs)


def _reinforce(play: CamisardsPlay, side: str) -> None:
    state, reserves = play.state, play.state.terms.find(Reserves, side)
    if not reserves or not state.waiting(side) or state.round < 2:
        return
    if reserves.rolls:
        needs = reserves.rolls[min(state.round - 2, len(reserves.rolls) - 1)]
        (face,) = play.dice.throw((6,), Purpose("reserves", side, numbers=(needs,)))
        comes = face >= needs
        play.tell(ReservesCalled(side, comes, needs, dice=(Die(6, face, "good" if comes else "plain"),)))
    elif comes := any(turn is not None and turn < state.round for turn in (state.alarm, state.entered)):
        play.tell(ReservesCalled(side, comes))
    if comes:
        # A rescue's turns count from the enemy's first coming, even if some of them found no room.
        if state.arrived is None and not state.terms.find(Rescue, side):
            play.set(arrived=state.round)
        if state.terms.find(Sentinels, side):
            raise_alarm(play, "reserves")
        call_to_deploy(play, side, reserves.zone)
