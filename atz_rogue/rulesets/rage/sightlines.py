"""Base contact and lines of fire, both decided by Size and elevation."""

from collections.abc import Iterable

from atz_rogue.content.terrain import Going
from atz_rogue.core.geometry import Cell, adjacent, line
from atz_rogue.engine.game import Game
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id
from atz_rogue.world.level import Level
from atz_rogue.world.sight import in_cover
from atz_rogue.world.world import World

MODEL_SIZE = 1


def in_reach(level: Level, a: Cell, b: Cell) -> bool:
    """Bases touch across a step no higher than the lower model is tall, or up a stair."""
    return level.touching(a, b) and (
        abs(level.height_at(a) - level.height_at(b)) <= MODEL_SIZE or level.linked(a, b)
    )


def _touching(world: World, model: Id, cell: Cell, friendly: bool) -> list[Id]:
    """The standing friends, or enemies, in base contact with `model` if it were at `cell`."""
    near, bodies = world.touching(model, cell, friends=friendly), world.bodies
    return near and [
        f for f in near if f != model and not bodies[f].down and in_reach(world.level, cell, bodies[f].cell)
    ]


def friends_touching(world: World, model: Id, cell: Cell) -> list[Id]:
    return _touching(world, model, cell, friendly=True)


def enemies_touching(world: World, model: Id, cell: Cell) -> list[Id]:
    return _touching(world, model, cell, friendly=False)


def engaged_with(game: Game, survivor: Id) -> list[Id]:
    return enemies_touching(game.world, survivor, game.world.bodies[survivor].cell)


def cover(world: World, target: Id, shooter: Cell) -> tuple[str, ...]:
    """Heavy behind a wall or anything as solid, and light wherever else there is any. The dead get none."""
    level, cell = world.level, world.bodies[target].cell
    if target in world.zombies or not in_cover(level, cell, shooter):
        return ()
    walled_in = level.building_at(cell) not in (None, level.building_at(shooter))
    behind_stone = any(level.terrain_at(between).size for between in line(cell, shooter)[:-1][:1])
    return ("heavy_cover",) if walled_in or behind_stone else ("light_cover",)


def breaks_contact(world: World, enemies: Iterable[Id], cell: Cell) -> bool:
    """Whether stepping to `cell` would leave any of these behind."""
    return not all(in_reach(world.level, cell, world.bodies[enemy].cell) for enemy in enemies)


def obstruction(world: World, a: Cell, b: Cell, *, models_block: bool = True) -> str:
    """What spoils the line between models at two cells in sight of each other, looking from `a`."""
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
        if models_block and cell in world.occupants and level.height_at(cell) + MODEL_SIZE >= eye_level:
            standing = not all(world.bodies[model].down for model in world.occupants[cell])
            if standing and world.sight.sees(a, cell):  # one that is hidden must not give itself away
                return "model_in_the_way"
    return "woods_in_the_way" if foliage >= woods.blocks else ""
