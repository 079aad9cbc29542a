"""Whose knowledge the screen shows, and when it must be hidden while people change places."""

from game.presentation.battle_report import notes
from game.rules.events import FigureEvent, Note, Revealed, singly
from game.rules.match import HUMAN, Match


def people(match: Match) -> list[str]:
    return [side for side, seat in match.seats.items() if seat.player == HUMAN]


def conceded(match: Match) -> set[str]:
    concessions = {match.rules.concede(side): side for side in match.seats}
    return {concessions[entry.command] for entry in match.entries if entry.command in concessions}


def keepers(match: Match) -> list[str]:
    """The sides that have secrets."""
    hidden = {figure.side for figure in match.state.figures if figure.hidden and not match.state.outcome}
    return [side for side in match.seats if side in hidden]


def first_viewer(match: Match) -> str | None:
    """Whose view a game opens with. Anybody may be at the screen then, so it is one that holds no secret."""
    viewer = people(match)[0] if len(people(match)) == 1 else None
    has_begun = len(match.entries) > 1 or any(figure.hidden for figure in match.state.standing)
    return None if viewer in keepers(match) and has_begun else viewer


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
    """What he could have seen since his last order, if any man has done anything."""
    since = _last_order(match, viewer) + 1
    told = (event for entry in match.entries[since:] for event in entry.events if event.known_to(viewer))
    doings = (event for event in singly(told) if isinstance(event, FigureEvent | Revealed))
    stirred = any(event.known_to(viewer) and event.note(match.state) for event in doings)
    return list(notes(match, viewer, since=since)) if stirred else []


def losses(match: Match, seat: str) -> str:
    """What has befallen a seat's men since it last had the turn, as a sentence; empty if nothing has."""
    last = _last_order(match, seat)
    # An order that ends his turn can itself bring on a fight, or the band.
    ended_his_turn = last and last < len(match.entries) - 1
    before, now = (match.entries[at].state.view(seat) for at in (last - bool(ended_his_turn), -1))
    fates: dict[str, list[str]] = {"down": [], "gone from the table": [], "wounded": []}
    for was, man in zip(before.figures, now.figures, strict=False):
        if man.side == seat and was.status in ("standing", "waiting") and man.status != "waiting":
            if man.status != "standing":
                fates["down" if man.status == "down" else "gone from the table"].append(man.name)
            elif match.rules.sheet(now, man.id).wounds > match.rules.sheet(before, man.id).wounds:
                fates["wounded"].append(man.name)
    clauses = [f"{_men_are(names)} {fate}" for fate, names in fates.items() if names]
    return (
        f"{'Since your last order' if before.round else 'Before your first turn'}: {'; '.join(clauses)}."
        if clauses
        else ""
    )


def _men_are(names: list[str]) -> str:
    who = " and ".join(names) if len(names) < 3 else f"{len(names)} of your men"
    return f"{who} {'are' if len(names) > 1 else 'is'}"


def _last_order(match: Match, seat: str) -> int:
    """Its place in the record; 0, which is the set-up, if he has given none."""
    return max((index for index, entry in enumerate(match.entries) if entry.seat == seat), default=0)
