"""Base contact and lines of fire, both decided by Size and elevation."""

from collections.abc import Iterable

from atz_rogue.content.terrain import Going
from atz_rogue.core.geometry import Cell, adjacent, line
from atz_rogue.engine.game import Game
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id, Side
from atz_rogue.world.level import Level
from atz_rogue.world.world import World

MODEL_SIZE = 1


def in_reach(level: Level, a: Cell, b: Cell) -> bool:
    """Bases touch across a step no higher than the lower model is tall."""
    return level.touching(a, b) and abs(level.height_at(a) - level.height_at(b)) <= MODEL_SIZE


def touching(world: World, cell: Cell, side: Side, *, but: Id | None = None) -> list[Id]:
    """The standing models of `side` in base contact with a model at `cell`."""
    near = world.around_cell(cell, side)
    standing = (model for model in near if model != but and not world.bodies[model].down)
    return [model for model in standing if in_reach(world.level, cell, world.bodies[model].cell)]


def engaged_with(game: Game, survivor: Id) -> list[Id]:
    return touching(game.world, game.world.bodies[survivor].cell, Side.DEAD)


def breaks_contact(world: World, enemies: Iterable[Id], cell: Cell) -> bool:
    """Whether stepping to `cell` would leave any of these behind."""
    return not all(in_reach(world.level, cell, world.bodies[enemy].cell) for enemy in enemies)


def obstruction(world: World, a: Cell, b: Cell, *, models_block: bool = True) -> str:
    """What spoils the line between models at two cells in sight of each other: the same either way."""
    level, woods = world.level, tables().woods
    eye_level = max(level.height_at(a), level.height_at(b)) + MODEL_SIZE
    foliage = 0
    for cell in line(*sorted((a, b)))[:-1]:
        ground, base = level.terrain_at(cell), level.elevation.item(cell)
        if ground.wooded:
            if base + woods.size >= eye_level:
                foliage += woods.dense if ground.going is Going.DENSE_WOODS else woods.light
        elif not ground.opaque and base + ground.size >= eye_level:  # the fog has dealt with opaque things
            shelter = ground.size == MODEL_SIZE and (adjacent(a, cell) or adjacent(b, cell))
            if not shelter:
                return "wall_in_the_way"
        standing = (model for model in world.occupants.get(cell, ()) if not world.bodies[model].down)
        if models_block and any(standing) and level.height_at(cell) + MODEL_SIZE >= eye_level:
            return "model_in_the_way"
    return "woods_in_the_way" if foliage >= woods.blocks else ""
