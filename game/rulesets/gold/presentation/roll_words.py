"""The words for each roll of gold that can be made with real dice."""

from game.presentation.roll_text import RollWords

ROLL_WORDS = {
    "shot": RollWords("{man} shoots at {foes}", "Hits on {needs}"),
    "brawl/attack": RollWords("{man} attacks {foes}", "Wounds if it is the higher"),
    "brawl/defence": RollWords("{man} defends", "Parries if it is as high"),
    "brawl/rear": RollWords("{man} defends, taken from the rear", "Parries if it is as high, less {number}"),
    "band": RollWords("The band is activated", "That many of it may act"),
    "gate": RollWords("{man} tries to force a gate", "It gives on {needs}"),
    "landing": RollWords("{man} throws dynamite", "Roll the deviation die"),
    "arrow": RollWords("The dynamite strays", "Point the arrow on the table"),
    "stray": RollWords("How far the dynamite strays", "That many centimetres"),
    "blast": RollWords("{man} is caught in the blast", "Wounded on {needs}"),
    "rising": RollWords("The band's fallen rise", "That many get up"),
    "sentry": RollWords("{man} looks about", "Left on 1, ahead on 2, right on 3"),
}
