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


def rightful_viewer(host: Host, gives_secret_orders: bool) -> str | None:
    """Whose view the screen should show. Two people share an onlooker's, except for orders to hidden men."""
    if len(host.people) == 1:
        return host.people[0]
    return host.deciding if gives_secret_orders else None
