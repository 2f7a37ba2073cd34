"""Players that sit in the player's seat, and see only its view."""

from atz_rogue.bots.bot import Bot
from atz_rogue.bots.careful import CarefulBot
from atz_rogue.bots.random import RandomBot
from atz_rogue.bots.reckless import RecklessBot

BOTS: dict[str, type[Bot]] = {"random": RandomBot, "reckless": RecklessBot, "careful": CarefulBot}
