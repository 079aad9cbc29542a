"""What gold's bots say that they are up to. Each sentence comes from the part that the acting man has."""

from game.rulesets.bot import Memory
from game.rulesets.gold.bots import objectives, team_plan
from game.rulesets.gold.bots.band import plan
from game.rulesets.gold.bots.diplomacy import foes_of
from game.rulesets.gold.bots.firing_positions import nearest
from game.rulesets.gold.bots.turn_order import next_man
from game.rulesets.gold.rules.state import BAND, Gold, Man, Turn
from game.words import capital, in_a_sentence

BAND_PARTS = {
    "lead": "El Jefe keeps behind his men",
    "seize": "The band goes for the gold",
    "hunt": "{men} close on {foes}",
    "snipe": "Riflemen fire from cover",
    "enter": "{men} make for {gate}",
    "force": "{men} go to force {gate}",
    "climb": "{men} make for the walls",
    "guard": "The band keeps to its posts",
}
TEAM_PARTS = {
    "keep": "run to save the gold",
    "haul": "drag the cart into the gateway",
    "hunt": "go after El Jefe",
    "defend": "stand off the band",
    "fight": "take on {foes}",
}
TASKS = {
    "hold": "go to hold the ground",
    "leave": "make a run for it",
    "haul": "make off with the cart",
    "burn": "go to burn the houses",
    "escort": "bring the civilians out",
    "hunt": "go after {quarry}",
}


def intent(state: Gold, memory: Memory) -> str:
    if not isinstance(state.decision, Turn) or (man := next_man(state)) is None:
        return ""
    foes = next((state.side(foe.side).spoken for foe in nearest(foes_of(state, man), man.at, 1)), "nobody")
    if state.alarm is None:
        return f"{state.side(man.side).name} creep up on the sleeping band"
    if not (man.side == BAND and plan.keeps_his_post(state, man)) and (
        task := objectives.task_of(state, man)
    ):
        quarry = "" if task.quarry is None else in_a_sentence(state.figures[task.quarry].name)
        who = "Bandoleros" if man.side == BAND else state.side(man.side).name
        return f"{who} {TASKS[task.verb].format(quarry=quarry)}"
    if man.side == BAND:
        men = "Riders" if man.mounted else "Footmen"
        return capital(
            BAND_PARTS[plan.part_of(state, man)].format(men=men, foes=foes, gate=_gate(state, man))
        )
    return f"{state.side(man.side).name} {TEAM_PARTS[team_plan.part_of(state, man)].format(foes=foes)}"


def _gate(state: Gold, man: Man) -> str:
    gate = plan.gate_ahead(state, man)
    name = "the entrance" if gate is None else state.table.layout.pieces[gate].name
    return name if name.startswith("the ") else f"the {name}"
