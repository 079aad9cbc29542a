"""Whose knowledge the screen shows, and when it must be hidden while people change places."""

from game.match import HUMAN, Match
from game.playtest.story import notes
from game.rules.core.events import Note


def people(match: Match) -> list[str]:
    return [side for side, seat in match.seats.items() if seat.player == HUMAN]


def keepers(match: Match) -> list[str]:
    """The sides that have secrets."""
    hidden = {figure.side for figure in match.state.figures if figure.hidden and not match.state.outcome}
    return [side for side in match.seats if side in hidden]


def rightful_viewer(match: Match, viewer: str | None) -> str | None:
    """Who should have the screen now that `viewer` has had it. None is anyone who is looking on."""
    seated = people(match)
    if len(seated) == 1:
        return seated[0]
    if not keepers(match):
        return None
    return next((side for side in (match.seat, viewer) if side in seated), None)


def needs_hand_over(match: Match, viewer: str | None) -> bool:
    """Whether giving him the screen could show somebody a secret."""
    return viewer is not None and (viewer in keepers(match) or len(people(match)) > 1)


def recap(match: Match, viewer: str) -> list[Note]:
    """What he could have seen since his last order."""
    last = max((index for index, entry in enumerate(match.entries) if entry.seat == viewer), default=-1)
    return list(notes(match, viewer, since=last + 1))
