"""The sentence in the top bar, which says whose turn it is and what to do."""

from game.presentation.log import verdict_and_reason
from game.rules.occupants import HUMAN
from game.ui.play.session import Session
from game.ui.toolkit import keys


def prompt(session: Session) -> str:
    view = session.board.timeline.logged_view
    if "ruler" in session.board.aids.on:
        return "Click or drag to measure. A right click puts the ruler down."
    if session.user_input:
        return _by_name(session) + session.user_input.prompt
    if session.muster_input:
        return session.muster_input.orders.prompt
    if view.outcome:
        return verdict_and_reason(view)
    if session.auto_playing:
        return "Your turn is being played for you. Click Stop to take it back."
    if view.decision is None or session.host.player(view.decision.seat) == HUMAN:
        return f"Press {keys.cap('skip')} to skip ahead." if session.can_skip else ""
    side = view.side(view.decision.seat)
    doing = session.intents.get(side.id) or f"A bot is playing for {side.spoken}"
    return f"{doing}. Press {keys.cap('skip')} to skip ahead."


def _by_name(session: Session) -> str:
    """Names the player to play, if two people share the screen and a card has taken the name's place."""
    host = session.host
    if (
        host.deciding is None
        or len(host.people) < 2
        or not host.rules.face_up_card(session.board.timeline.view)
    ):
        return ""
    return f"{name} to play. " if (name := host.occupants[host.deciding].name) else ""
