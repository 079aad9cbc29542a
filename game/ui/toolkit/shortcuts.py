"""Every action that has a key, by the id of its button, and which of them are on offer together."""

from typing import NamedTuple


class Shortcut(NamedTuple):
    """An action's label in the settings, and its default key."""

    label: str
    key: str


GROUPS: dict[str, dict[str, Shortcut]] = {
    "In any game": {
        "next": Shortcut("Next man", "tab"),
        "weapon": Shortcut("His next gun", "k"),
        "auto": Shortcut("Do it for me", "x"),
        "finish": Shortcut("Accept, end the turn", "return"),
        "undo": Shortcut("Undo", "z"),
        "redo": Shortcut("Redo", "y"),
        "skip": Shortcut("Skip, pause", "space"),
        "speed": Shortcut("Change speed", "e"),
        "uncover": Shortcut("Show the table", "u"),
        "eye": Shortcut("What he sees", "v"),
        "ruler": Shortcut("Ruler", "r"),
        "rings": Shortcut("Range rings", "i"),
        "outline": Shortcut("Outline terrain", "o"),
        "zoom-in": Shortcut("Zoom in", "page up"),
        "zoom-out": Shortcut("Zoom out", "page down"),
        "fit": Shortcut("Whole table", "home"),
        "help": Shortcut("Help", "f1"),
        "save": Shortcut("Save", "f5"),
        "referee": Shortcut("Game master", "f4"),
    },
    "End of a game": {
        "report": Shortcut("Write the report", "b"),
        "replay": Shortcut("Watch the replay", "w"),
        "again": Shortcut("Play again", "a"),
    },
    "Orders to a man": {
        "move": Shortcut("Move", "m"),
        "shoot": Shortcut("Shoot", "s"),
        "aim": Shortcut("Aim", "a"),
        "twice": Shortcut("Fire twice", "w"),
        "two-guns": Shortcut("Two guns", "t"),
        "dynamite": Shortcut("Dynamite", "d"),
        "brawl": Shortcut("Brawl", "b"),
        "climb": Shortcut("Climb", "c"),
        "unjam": Shortcut("Clear a jam", "j"),
        "mount": Shortcut("Mount", "h"),
        "dismount": Shortcut("Dismount", "h"),
        "gate": Shortcut("Gate, enter", "g"),
        "cart": Shortcut("Cart, convoy", "p"),
        "truce": Shortcut("Truce", "l"),
        "face": Shortcut("Face", "f"),
        "lead": Shortcut("Lead a civilian", "d"),
        "lead-all": Shortcut("Lead all", "c"),
        "burn": Shortcut("Burn", "b"),
        "leave": Shortcut("Leave the table", "a"),
        "done": Shortcut("Done, stand", "n"),
    },
    "Replay": {"step-back": Shortcut("Step back", ","), "step": Shortcut("Step on", ";")},
    "Orders to a unit": {
        "volley": Shortcut("Volley", "s"),
        "reload": Shortcut("Reload", "l"),
        "charge": Shortcut("Charge", "c"),
        "escort": Shortcut("Escort", "g"),
        "hold": Shortcut("Hold", "h"),
        "wake": Shortcut("Stop at hidden cards", "w"),
        "deploy": Shortcut("Deploy", "d"),
        "flag": Shortcut("Choose an edge", "f"),
        **{f"setting-{n}": Shortcut(f"Pace or choice {n}", str(n)) for n in range(1, 8)},
    },
    "Anywhere": {
        "rules": Shortcut("Rules", "f2"),
        "settings": Shortcut("Settings", "f3"),
        "full-screen": Shortcut("Full screen", "f11"),
    },
    "Laying terrain": {
        "house": Shortcut("House", "h"),
        "wood": Shortcut("Wood", "w"),
        "scree": Shortcut("Scree", "s"),
        "brush": Shortcut("Brush", "b"),
        "hill": Shortcut("Hill", "l"),
        "wall": Shortcut("Wall", "m"),
        "road": Shortcut("Road, path", "p"),
        "remove": Shortcut("Remove", "delete"),
        "duplicate": Shortcut("Copy, in the editor", "d"),
        "rotate": Shortcut("Turn, in the editor", "t"),
    },
    "Title screen": {
        "continue": Shortcut("Continue", "c"),
        "learn": Shortcut("Learn gold", "t"),
        "learn-jungle": Shortcut("Learn the jungle", "j"),
        "learn-camisards": Shortcut("Learn the Camisards", "m"),
        "new": Shortcut("New game", "n"),
        "campaign": Shortcut("Campaign", "g"),
        "load": Shortcut("Saved games", "l"),
        "preview": Shortcut("Preview", "p"),
        "edit": Shortcut("Editor", "e"),
        "host": Shortcut("Host a game", "h"),
        "join": Shortcut("Join a game", "i"),
        "quit": Shortcut("Quit", "q"),
    },
    "Over a network": {"chat": Shortcut("Chat", "f6"), "point": Shortcut("Point at a spot", "f7")},
}
SHORTCUTS = {action: shortcut for group in GROUPS.values() for action, shortcut in group.items()}

_DIAL = {action for action in SHORTCUTS if action.startswith("setting-")}
_GUNMAN = {"move", "shoot", "aim", "twice", "two-guns", "dynamite", "brawl", "climb", "unjam"}
_GUNMAN |= {"gate", "cart", "truce", "face", "done"}
_ERRANDS = {"gate", "cart", "lead", "lead-all", "burn", "leave"}
_AT_THE_TABLE = (
    _GUNMAN | {"mount"},
    _GUNMAN | {"dismount"},
    _DIAL | {"move", "volley", "reload", "charge", "escort", "hold", "wake", "deploy"},
    _DIAL | _ERRANDS | {"move", "volley", "reload", "dismount", "done"},
    _DIAL | {"flag", "deploy", "hold", "brawl"},
    _DIAL | {*GROUPS["Laying terrain"], "gate", "done"},
    set(GROUPS["Replay"]),
)
TOGETHER = (
    *(
        {*orders, *GROUPS["In any game"], *GROUPS["Over a network"], *GROUPS["Anywhere"]}
        for orders in _AT_THE_TABLE
    ),
    {*GROUPS["Title screen"], *GROUPS["Anywhere"]},
    {*GROUPS["End of a game"], "new", *GROUPS["Anywhere"]},
    {"again", "save", "edit", "finish", *GROUPS["Anywhere"]},
    {"continue", "finish", "auto", "undo", *GROUPS["Anywhere"]},
)
"""Two actions may share a key unless one of these sets holds both."""
