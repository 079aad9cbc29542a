"""Offering and answering a truce, and the warning before one is broken."""

from dataclasses import replace

from game.errors import Refusal
from game.presentation.orders import Acting, Plan, Pointer, Tool, no_tools
from game.rules.engine import why_not
from game.rulesets.gold.rules.state import Gold
from game.rulesets.gold.rules.truces import Answering, AnswerTruce, OfferTruce, betrayed
from game.rulesets.gold.suggestions.attacks import at_stake
from game.rulesets.tool_parts import instant_tool
from game.words import listed


def truce_tools(state: Gold) -> tuple[Tool, ...]:
    """The tool that offers a truce, if there is any team to offer one to."""

    def plan(pointer: Pointer) -> Plan:
        if pointer.figure is None:
            raise Refusal("Point at a man of another team.")
        offer = OfferTruce(state.figures[pointer.figure].side)
        offer.check(state)
        return Plan((offer,), f"offer {state.side(offer.to).spoken} a truce")

    if all(why_not(state, OfferTruce(team)) for team in state.surviving):
        return ()
    prompt = "Click a man of another team to offer it a truce. All will see it, and it binds nobody."
    return (Tool("truce", "Truce", prompt, plan),)


def answering(state: Gold, offer: Answering) -> Acting:
    accept = instant_tool("truce", "Accept", "Agrees to the truce.", AnswerTruce(True), "accept")
    prompt = f"{state.side(offer.offered_by).name} offer you a truce, which binds nobody. Accept, or refuse."
    return Acting(prompt, (), no_tools, AnswerTruce(False), "Refuse", general=(accept,))


def warning_of_a_breach(state: Gold, tool: Tool) -> Tool:
    """A tool whose attacks must be given twice if they would break a truce, and have no odds tagged."""

    def plan(pointer: Pointer) -> Plan:
        planned = tool.plan(pointer)
        victims = (victim for command in planned.commands for victim in at_stake(state, command))
        if teams := [state.side(team).spoken for team in betrayed(state, victims)]:
            return replace(
                planned, warning=f"This breaks your truce with {listed(teams)}. All will remember it."
            )
        return planned

    def tags() -> dict[int, str]:
        return {man: tag for man, tag in tool.tags().items() if not betrayed(state, [man])}

    return replace(tool, plan=plan, tags=tags) if state.truces else tool
