"""Which key does what, with the player's changes. Letters go by name and digits by place, so AZERTY works."""

import pygame

from game.storage.settings import current
from game.ui.shortcuts import SHORTCUTS, TOGETHER

KEYS = {action: shortcut.key for action, shortcut in SHORTCUTS.items()} | {"back": "escape"}
"""Before any change."""
FIXED = {
    "escape": "always goes back",
    "backspace": "always rubs out",
    **dict.fromkeys(("left", "right", "up", "down"), "always pans the table"),
}
CAPS = {"return": "Enter", "escape": "Esc", "page up": "PgUp", "page down": "PgDn", "delete": "Del"}
CAPS |= {",": "Comma", ";": "Semicolon", ".": "Dot"}
BY_PLACE = {
    getattr(pygame, f"KSCAN_{row}{digit}"): str(digit) for row in ("", "KP_") for digit in range(10)
} | {pygame.KSCAN_KP_ENTER: "return"}
CONTROL = pygame.KMOD_CTRL | pygame.KMOD_META


def bound(action: str) -> str:
    """The name of its key; empty if it has none."""
    return current().keys.get(action, KEYS[action]) if action in SHORTCUTS else KEYS.get(action, "")


def code(action: str) -> int | None:
    try:
        return pygame.key.key_code(bound(action))
    except ValueError:
        return None


def cap(action: str) -> str:
    """What is printed on its key; empty if it has none."""
    return printed(bound(action))


def printed(key: str) -> str:
    return CAPS.get(key, key.capitalize())


def hinted(words: str, action: str) -> str:
    """A tip, followed by the action's key if it has one."""
    return f"{words} ({cap(action)})" if words and bound(action) else words


def pressed(event: pygame.Event) -> str:
    """The name of the key that went down."""
    by_place = BY_PLACE.get(getattr(event, "scancode", 0))
    return by_place or pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()


def meant(event: pygame.Event) -> set[str]:
    """The actions that an event asks for."""
    if event.type != pygame.KEYDOWN or not (key := pressed(event)):
        return set()
    if key == "s" and not types(event):
        return {"save"}
    changed = current().keys
    return {action for action in KEYS if (bound(action) if action in changed else KEYS[action]) == key}


def types(event: pygame.Event) -> bool:
    """Whether a text field would take the key as a letter."""
    return (len(key := pressed(event)) == 1 or key == "space") and not getattr(event, "mod", 0) & CONTROL


def rivals(action: str, key: str) -> list[str]:
    """The other actions that have the key, and are ever on offer beside this one."""
    beside = {other for together in TOGETHER if action in together for other in together} - {action}
    return [other for other in SHORTCUTS if other in beside and key and bound(other) == key]


def bind(action: str, key: str) -> None:
    """Its rivals are left with no key."""
    changed = current().keys
    changed |= dict.fromkeys(rivals(action, key), "") | {action: key}
    if key == KEYS[action]:
        del changed[action]
