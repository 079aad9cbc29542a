"""Which key does what, with the player's changes, on any keyboard layout.

A letter goes by what is printed on its key, and a digit by its place, so that AZERTY works. A key that prints
a letter of another alphabet stands for the one that a US keyboard has in that place.
"""

from functools import cache
from string import ascii_lowercase

import pygame

from game.storage.settings import current
from game.ui.toolkit.shortcuts import SHORTCUTS, TOGETHER

KEYS = {action: shortcut.key for action, shortcut in SHORTCUTS.items()} | {"back": "escape"}
"""The default key of each action."""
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
US_LAYOUT = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase}
US_LAYOUT |= {pygame.KSCAN_COMMA: ",", pygame.KSCAN_SEMICOLON: ";", pygame.KSCAN_PERIOD: "."}
SIGNS_FOR_LETTERS = {(pygame.KSCAN_Q, ";"), (pygame.KSCAN_Q, "/"), (pygame.KSCAN_W, "'")}
"""The Greek and Hebrew layouts have these signs in the places of two Latin letters."""
MODIFIERS = {"ctrl": pygame.KMOD_CTRL | pygame.KMOD_GUI, "alt": pygame.KMOD_ALT, "shift": pygame.KMOD_SHIFT}
CHORDS = {
    "ctrl+o": "open",
    "ctrl+s": "save",
    "ctrl+z": "undo",
    "ctrl+y": "redo",
    "ctrl+shift+z": "redo",
    "alt+return": "full-screen",
}
TYPED_WITH_SHIFT = {"shift+,": ";"} | {f"shift+{digit}": str(digit) for digit in range(10)}
"""Most European layouts type a semicolon in this way, and AZERTY its digits."""
REVERSED_BY_SHIFT = {"next": "previous", "rotate": "rotate-back"}


def bound(action: str) -> str:
    """The name of the action's key, or an empty string if it has none."""
    chosen, usual = current().keys, KEYS.get(action, "")
    if action in SHORTCUTS and action in chosen:
        return chosen[action]
    # The player may have chosen a key before a later release made it the default of a new action.
    is_taken = any(key == usual and other in _beside(action) for other, key in chosen.items())
    return "" if is_taken else usual


@cache
def _beside(action: str) -> set[str]:
    """The other actions that are ever on offer with this one."""
    return {other for together in TOGETHER if action in together for other in together} - {action}


def code(action: str) -> int | None:
    try:
        return pygame.key.key_code(bound(action))
    except ValueError:
        return None


def cap(action: str) -> str:
    """What is printed on the action's key, or an empty string if it has none."""
    return printed(bound(action)) if action != "open" else "Ctrl+O"


def printed(key: str) -> str:
    return CAPS.get(key, key.capitalize())


def hinted(words: str, action: str) -> str:
    """A tip, followed by the action's key if it has one."""
    return f"{words} ({cap(action)})" if words and bound(action) else words


def pressed(event: pygame.Event) -> str:
    """The name of the key that went down or up, whatever was held with it."""
    place = getattr(event, "scancode", 0)
    name = BY_PLACE.get(place) or pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)
    name = name.lower()
    is_foreign = not name or not name.isascii() or (place, name) in SIGNS_FOR_LETTERS
    is_chosen = bool(name) and name in current().keys.values()
    return US_LAYOUT.get(place, name) if is_foreign and not is_chosen else name


def chord(event: pygame.Event) -> str:
    """The name of a key with its modifiers, such as `ctrl+shift+z`. It is empty for one typed with AltGr."""
    key, held = pressed(event), getattr(event, "mod", 0)
    # By system, AltGr is reported as the Mode key, as the right Alt, or as Ctrl with Alt.
    alt_gr = held & (pygame.KMOD_MODE | pygame.KMOD_RALT) or (
        held & pygame.KMOD_CTRL and held & pygame.KMOD_ALT
    )
    if not key or (alt_gr and len(key) == 1):
        return ""
    name = "+".join([*(modifier for modifier, bits in MODIFIERS.items() if held & bits), key])
    return TYPED_WITH_SHIFT.get(name, name)


def is_unmodified(event: pygame.Event) -> bool:
    """Whether a key went down with nothing held that changes its meaning."""
    return bool(name := chord(event)) and (name == pressed(event) or name in TYPED_WITH_SHIFT.values())


def actions_of(event: pygame.Event) -> set[str]:
    """The actions that an event asks for."""
    if event.type != pygame.KEYDOWN or not (name := chord(event)):
        return set()
    if name in CHORDS:
        return {CHORDS[name]}
    reversals = {back for action, back in REVERSED_BY_SHIFT.items() if name == f"shift+{bound(action)}"}
    return reversals | {action for action in KEYS if bound(action) == name}


def is_letter(event: pygame.Event) -> bool:
    """Whether a text field would take the key as a letter."""
    return (len(key := pressed(event)) == 1 or key == "space") and not chord(event).startswith("ctrl+")


def conflicts(action: str, key: str) -> list[str]:
    """The other actions that have the key, and are ever on offer beside this one."""
    return [other for other in SHORTCUTS if other in _beside(action) and key and bound(other) == key]


def bind(action: str, key: str) -> None:
    """Gives a key to an action, and leaves the actions that conflict with no key."""
    changed = current().keys
    changed |= dict.fromkeys(conflicts(action, key), "") | {action: key}
    if key == KEYS[action]:
        del changed[action]
