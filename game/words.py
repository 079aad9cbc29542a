"""Small turns of phrase."""

from game.rules.state import Side


def counted(count: float, one: str, many: str = "") -> str:
    return f"{count:g} {one if count == 1 else many or one + 's'}"


def either(things: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(things[:-1]), things[-1])))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def short_name(side: Side) -> str:
    return capital(side.name.removeprefix("The "))
