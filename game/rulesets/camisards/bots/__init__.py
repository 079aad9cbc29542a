"""The bots for the Camisards war."""

from game.rulesets.bot import Bot
from game.rulesets.camisards.bots.random_orders import guesses
from game.rulesets.camisards.bots.scripted import Scripted
from game.rulesets.camisards.bots.tactician import Tactician
from game.rulesets.camisards.bots.tricks import Camper, Hider, Rusher
from game.rulesets.random_bots import random_bot

_PLAYERS = {
    "scripted": Scripted(),
    "tactician": Tactician(),
    "camper": Camper(),
    "hider": Hider(),
    "rusher": Rusher(),
}
BOTS = {name: Bot(each.order, each.intent) for name, each in _PLAYERS.items()} | {
    "random": random_bot(guesses)
}
