"""The words for each roll of the jungle rules that can be made with real dice, and for the cards."""

from game.presentation.roll_text import RollWords

ROLL_WORDS = {
    "rating": RollWords("Command Rating of {name}", "The higher, the more cards"),
    "card": RollWords("The next card", "Draw it, and say whose it is"),
    "move": RollWords("{man} moves", "The higher, the farther"),
    "move/load": RollWords("{name} moves", "The higher, the farther"),
    "shot": RollWords("{man} fires at {foes}", "Hits on a total of {needs}"),
    "leg": RollWords("{man} is wounded", "In the leg on {number} or less"),
    "melee": RollWords("{man} fights {foes}", "With {bonus}; the higher wins"),
    "morale": RollWords("Morale of {name}", "Passes on a total of {number} or less"),
}
