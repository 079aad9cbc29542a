"""The tools for placing scenery."""

from dataclasses import replace
from functools import partial

from game.errors import Refusal
from game.presentation.orders import Acting, Dial, DialSetting, Plan, Pointer, Shading, Tool, no_tools, offer
from game.rules.engine import passes, why_not
from game.rulesets.camisards.rules.set_up import scenery
from game.rulesets.camisards.rules.set_up.scenery_pieces import NAMES, SceneryPiece, spread_of
from game.rulesets.camisards.rules.set_up.zones import ground_of, in_words
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.tool_parts import instant_tool
from game.table.geometry import snap, spiral
from game.table.regions import Region
from game.words import either

NUDGE = 4.0
"""A click this near to a place where the piece fits is taken to mean it."""
TIP = "Which way the piece lies"
TURNS = Dial(
    tuple(DialSetting(str(turn), f"{turn}°", (), TIP, icon="turn") for turn in (0, 45, 90, 135)), "0"
)


def orders(state: Camisards, now: scenery.Laying) -> Acting:
    kinds = dict.fromkeys(kind for allowance in now.allowances for kind in allowance.pieces)
    owed = [kind for index in scenery.owed(state) for kind in now.allowances[index].pieces]
    next_kind = next((kind for kind in (*owed, *kinds) if scenery.open_to(state, kind)), None)
    tools = [replace(_piece_tool(state, now, kind), suggested=kind == next_kind) for kind in kinds]
    lift = offer("remove", "Take back", "Click a piece of yours to take it back.", partial(_lift, state))
    prompt, tip = "The table will do: click Done, or add to it.", ""
    if now.in_turn:
        once = "Places nothing now. You are asked again if the other side places a piece."
        tools.append(
            instant_tool("done", "Pass", once, scenery.Pass(), "pass", why_not(state, scenery.Pass()))
        )
        tip = "Passes now, and whenever your turn to place a piece comes again"
    if owed:
        prompt = "Scenery, one piece each in turn." if now.in_turn else _lack(state, now)
    return Acting(
        prompt,
        (),
        no_tools,
        scenery.Pass(),
        "Done",
        general=(*tools, lift),
        in_turns=now.in_turn,
        finish_tip=tip,
    )


def _lack(state: Camisards, now: scenery.Laying) -> str:
    index = scenery.owed(state)[0]
    piece = either([NAMES[kind][0] for kind in now.allowances[index].pieces])
    return f"The table needs {'another' if scenery.used(state, index) else 'a'} {piece}."


def _piece_tool(state: Camisards, now: scenery.Laying, kind: str) -> Tool:
    allowed = {index: now.allowances[index] for index in scenery.open_to(state, kind)}
    for index in scenery.owed(state)[:1]:
        # What belongs at the centre comes first, so no other place is on offer yet.
        if index in allowed and allowed[index].zone.near_centre is not None:
            allowed = {index: allowed[index]}
    left = sum(allowance.most - scenery.used(state, index) for index, allowance in allowed.items())
    owed = sum(max(0, allowance.least - scenery.used(state, index)) for index, allowance in allowed.items())
    ground = Region.union(ground_of(state, now.seat, allowance.zone) for allowance in allowed.values())
    everywhere = ground.area > state.table.layout.width * state.table.layout.depth - 1

    def plan(pointer: Pointer) -> Plan:
        near = (SceneryPiece(kind, at, int(pointer.setting)) for at in spiral(pointer.at, NUDGE, NUDGE / 2))
        pointed = SceneryPiece(kind, snap(pointer.at), int(pointer.setting))
        fitting = (each for each in near if each.at in ground and passes(scenery.with_piece, state, each))
        piece = next(fitting, pointed)
        placed = scenery.with_piece(state, piece).table.layout.pieces[-1]
        return Plan((scenery.Lay((piece,)),), "place it", area=spread_of(placed))

    label = "Path" if kind == "road" else kind.capitalize()
    where = " or ".join(dict.fromkeys(in_words(allowance.zone) for allowance in allowed.values()))
    count = f"up to {left}" if not owed else f"{owed} to {left}" if owed < left else left
    prompt = f"Click to place a {NAMES[kind][0]} {where} ({count} more)."
    shading = () if everywhere else (Shading(ground, ""),)
    refusal = None if left else Refusal("No more of those can be placed.")
    return Tool(kind, label, prompt, plan, refusal, shading=lambda: shading, dial=TURNS)


def _lift(state: Camisards, pointer: Pointer) -> Plan:
    spreads = [spread_of(piece) for piece in state.table.layout.pieces]
    under = [index for index, spread in enumerate(spreads) if spread.distance(pointer.at) < 1.5]
    if not under:
        raise Refusal("Point at a piece.")
    scenery.Lift(under[-1]).check(state)
    return Plan((scenery.Lift(under[-1]),), "take it back", area=spreads[under[-1]])
