"""The printed tables: what each weapon rolls, in a shot and in a brawl."""

COLUMNS = (4, 6, 8, 10, 12, 20)
"""The dice of the fire table, left to right."""

FIRE_TABLE = {
    "revolver": (10, 20, 30, 40, 50, 60),
    "winchester": (20, 40, 60, 80, 100, 120),
    "musket": (20, 40, 60),
    "shotgun": (10, 20, 30),
}
"""The longest range, in centimetres, at which each column is used."""

RIFLES = ("winchester", "musket")
"""The guns that are clumsy at point-blank range."""

BOTH_BARRELS = 20
"""A shotgun rolls two dice up to this range."""

BRAWL_DICE = {
    "revolver": 4,
    "winchester": 6,
    "musket": 6,
    "shotgun": 6,
    "knife": 8,
    "shovel": 10,
    "beam": 10,
    "machete": 12,
    "sword": 20,
}
"""The die that each weapon rolls in a brawl. Every weapon has a row, as this is also the list of weapons."""

BARE_HANDS = 4

WEAPONS = tuple(BRAWL_DICE)


def spoken(weapon: str) -> str:
    """A weapon's name inside a sentence, such as a refusal."""
    return {"winchester": "Winchester", "none": "bare hands"}.get(weapon, weapon)


def titled(weapon: str) -> str:
    return spoken(weapon).capitalize()
