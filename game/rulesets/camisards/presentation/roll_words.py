"""The words for each roll of the Camisards war that can be made with real dice."""

from game.presentation.roll_text import RollWords

PASSES = "Passes on a total of {needs}"
ROLL_WORDS = {
    "roll-off": RollWords("Roll-off: {side}", "The higher wins"),
    "civilians": RollWords("How many civilians there are", "Half of it, rounded up, and 3"),
    "shot": RollWords("{man} fires at {foes}", "Wounds on a total of {needs}"),
    "fight/attack": RollWords("{man} fights {foes}", "With {bonus}; the higher wins"),
    "fight/defence": RollWords("{man} fights back", "The higher wins"),
    "nerve/close_call": RollWords("Nerve of {man}, after a close call", PASSES),
    "nerve/wound": RollWords("Nerve of {man}, who is wounded", PASSES),
    "nerve/lost_by_one": RollWords("Nerve of {man}, who lost his fight", PASSES),
    "nerve/hero_death": RollWords("Nerve of {man}, as a hero has died", PASSES),
    "nerve/rally": RollWords("{man} tries to rally", PASSES),
    "rout": RollWords("Rout test: {side}", PASSES),
    "reserves": RollWords("The reserves of {side}", "They come on {needs}"),
    "lead": RollWords("{man} leads a civilian", "He follows on {needs}"),
}
