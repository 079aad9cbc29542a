"""The key for each action, by the id of its button. They are letters, not places, so AZERTY works."""

import pygame

KEYS = {
    "move": "m",
    "shoot": "s",
    "aim": "a",
    "twice": "w",
    "two-guns": "t",
    "dynamite": "d",
    "brawl": "b",
    "climb": "c",
    "unjam": "j",
    "mount": "h",
    "dismount": "h",
    "gate": "g",
    "cart": "p",
    "face": "f",
    "done": "n",
    "escort": "g",
    "volley": "s",
    "reload": "l",
    "charge": "c",
    "hold": "h",
    "wake": "w",
    "deploy": "d",
    "setting-1": "1",
    "setting-2": "2",
    "setting-3": "3",
    "setting-4": "4",
    "setting-5": "5",
    "setting-6": "6",
    "setting-7": "7",
    "leave": "a",
    "lead": "d",
    "burn": "b",
    "house": "h",
    "wood": "w",
    "scree": "s",
    "brush": "b",
    "hill": "l",
    "wall": "m",
    "road": "p",
    "remove": "delete",
    "flag": "f",
    "uncover": "u",
    "weapon": "k",
    "next": "tab",
    "auto": "x",
    "finish": "return",
    "undo": "z",
    "redo": "y",
    "eye": "v",
    "ruler": "r",
    "rings": "i",
    "outline": "o",
    "speed": "e",
    "skip": "space",
    "zoom-in": "page up",
    "zoom-out": "page down",
    "fit": "home",
    "help": "f1",
    "save": "f5",
    "back": "escape",
    "step-back": ",",
    "step": ";",
    "new": "n",
    "continue": "c",
    "load": "l",
    "preview": "p",
    "edit": "e",
    "quit": "q",
    "rules": "f2",
    "learn": "t",
    "settings": "f10",
}
CAPS = {"return": "Enter", "escape": "Esc", "page up": "PgUp", "page down": "PgDn", "delete": "Del"}


def code(action: str) -> int | None:
    return pygame.key.key_code(KEYS[action]) if action in KEYS else None


def cap(action: str) -> str:
    """What is printed on its key; empty if it has none."""
    name = KEYS.get(action, "")
    return CAPS.get(name, name.capitalize())
