"""Whose knowledge the screen shows, and when it must be hidden while people change places."""

from game.host import Host


def hiding_sides(host: Host) -> list[str]:
    """The sides that have hidden men, while the game lasts."""
    view = host.seat().view
    hidden = {figure.side for figure in view.figures if figure.hidden and not view.outcome}
    return [side for side in host.occupants if side in hidden]


def first_viewer(host: Host) -> str | None:
    """Whose view a game opens with. Anybody may be at the screen then, so it is one that holds no secret."""
    seat = host.seat(host.people[0] if len(host.people) == 1 else None)
    has_begun = len(seat.history) > 1 or any(figure.hidden for figure in seat.view.standing)
    return None if seat.side in hiding_sides(host) and has_begun else seat.side


def rightful_viewer(host: Host, viewer: str | None) -> str | None:
    """Who should have the screen now that `viewer` has had it. None is anyone who is looking on."""
    if len(host.people) == 1:
        return host.people[0]
    if not hiding_sides(host):
        return None
    return next((side for side in (host.deciding, viewer) if side in host.people), None)


def needs_hand_over(host: Host, viewer: str | None) -> bool:
    """Whether giving the screen to `viewer` could show somebody a secret."""
    return viewer is not None and (viewer in hiding_sides(host) or len(host.people) > 1)
