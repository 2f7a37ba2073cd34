"""Fire: lighting it, the wind that spreads it, and what it does to whoever is in it."""

from collections.abc import Iterable

from attrs import evolve

from atz_rogue.content.fire import WINDS, fire_table
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import Cell, shifted
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.casualties import die, fall, report_mishap
from atz_rogue.world.components import Flame, Id, Posture

_OPENINGS = (Going.DOOR, Going.WINDOW)
_DRY_GROUND = (Going.OPEN, Going.ROAD, Going.TRAIL)


def wind(game: Game) -> int:
    """The direction that it blows toward, all through the encounter."""
    return WINDS[fire_table().wind[game.state.streams.fixed("wind").die() - 1]]


def ignite(game: Game, cells: Iterable[Cell], culprit: Id | None = None) -> None:
    """Burning fuel takes hold on any dry ground, whether or not the ground itself would burn."""
    world, level = game.world, game.world.level
    for cell in cells:
        ground = level.terrain_at(cell)
        if ground.burns or (ground.going in _DRY_GROUND and not ground.ablaze):
            left = "ash" if ground.burns else terrain().ids[level.tiles[cell]]
            world.flames.append(Flame(cell, game.state.turn, left, culprit))
            world.set_tile(cell, terrain().codes["flames"])
    if world.flames and world.wind is None:
        world.wind = wind(game)
    world.relight()
    for walker, errand in list(game.state.errands.items()):
        if any(level.terrain_at(cell).ablaze for cell in errand.path):
            del game.state.errands[walker]
    catch_fire(game)


def catch_fire(game: Game) -> None:
    world = game.world
    for flame in world.flames:
        for figure in world.occupants.get(flame.cell, ()):
            if figure not in world.burning:
                world.burning[figure] = evolve(flame, turn=game.state.turn)
                game.state.errands.pop(figure, None)
                report_mishap(game, figure, Hazard("fire", 0), "alight")


def _downwind(game: Game, cell: Cell, direction: int) -> Iterable[Cell]:
    level = game.world.level
    for _ in range(fire_table().spread):
        if (cell := shifted(cell, direction)) not in level:
            return
        if level.terrain_at(cell).burns:
            yield cell
        elif level.terrain_at(cell).going not in _OPENINGS:
            return


def _consume(game: Game, figure: Id, caught: Flame) -> None:
    """The dead burn until they drop. The living who get out of the flames beat them out."""
    world, hazard = game.world, Hazard("fire", 0, caught.culprit)
    if figure in world.zombies:
        rolled, needed = game.dice().roll(1), fire_table().burns_out_on
        if rolled[0] >= needed:
            game.emit(Tested(figure, "burn_out", rolled, needed, 1, "passed"))
            die(game, figure, caught.culprit)
    elif not world.level.terrain_at(world.bodies[figure].cell).ablaze:
        del world.burning[figure]
    elif caught.turn < game.state.turn:
        report_mishap(game, figure, hazard, "dead" if world.beaten(figure) else "out")
        if world.beaten(figure):
            die(game, figure, caught.culprit, "fire")
        else:
            fall(game, figure, Posture.OUT)


def burn(game: Game) -> None:
    """The end of a turn."""
    world = game.world
    catch_fire(game)
    for figure, caught in list(world.burning.items()):
        _consume(game, figure, caught)
    if not world.flames or world.wind is None:
        return
    fronts = [(flame.culprit, list(_downwind(game, flame.cell, world.wind))) for flame in world.flames]
    oldest = game.state.turn - fire_table().lasts
    for flame in world.flames:
        if flame.turn <= oldest:
            world.set_tile(flame.cell, terrain().codes[flame.leaves])
    world.flames = [flame for flame in world.flames if flame.turn > oldest]
    for culprit in dict.fromkeys(culprit for culprit, _ in fronts):
        ignite(game, [cell for lit_by, cells in fronts if lit_by == culprit for cell in cells], culprit)
