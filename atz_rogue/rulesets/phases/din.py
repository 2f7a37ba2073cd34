"""Noise. A kill takes several attacks here, so only a round's loudest is rolled for (house rules)."""

from attrs import evolve

from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Noise
from atz_rogue.rulesets.phases.tables import tables


def added_dice(game: Game, dice: int) -> int:
    """What a noise this loud would add to the round's roll for more zombies."""
    return max(0, dice - sum(noise.dice for noise in game.state.noises))


def hear(game: Game, noise: Noise) -> None:
    reach = min(noise.reach, noise.dice * tables().earshot)
    game.state.noises.append(evolve(noise, dice=added_dice(game, noise.dice), reach=reach))
