"""Running down the dead and the living."""

from collections.abc import Sequence

from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.geometry import Cell, around, projected
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.driving.strafing import machine_gun, strafe
from atz_rogue.procedures.pools import Pool, reaction_dice, roll_pool
from atz_rogue.world.cars import Car
from atz_rogue.world.components import Id, Posture

_ROOM = 8


def _is_hit(game: Game, car: Car, person: Id) -> bool:
    world, dice = game.world, game.dice()
    if world.bodies[person].posture is not Posture.STANDING:
        return True
    game.tally("overrun")
    rep = world.people[person].rep
    leads = person == game.leader(world.side_of(person))
    passed = roll_pool(dice, Pool(reaction_dice(world.people[person], leads=leads), rep))
    stands = passed.count == 2 and machine_gun(world.people[person]) is not None
    aim = dice.roll(1) if passed.count == 1 and car.driver is not None else ()
    caught = bool(aim) and aim[0] + world.people[car.driver or person].rep >= vehicles().to_hit.person
    result = "stands" if stands else "frozen" if not passed.count else "caught" if caught else "dodges"
    game.emit(Tested(person, "overrun", passed.rolled + aim, rep, passed.count, result))
    if stands:
        strafe(game, person, car)
    return result in ("frozen", "caught")


def _throw_clear(game: Game, car: Car, figure: Id, swept: Sequence[Cell], hit: bool) -> None:
    world = game.world
    landing = world.bodies[figure].cell
    if hit and figure in world.zombies:
        side = -2 if game.dice().die() <= 3 else 2
        landing = projected(landing, car.facing + side, vehicles().thrown)
    size = world.bodies[figure].size
    world.lift(figure)

    def free(corner: Cell) -> bool:
        cells = [(corner[0] + dx, corner[1] + dy) for dx in range(size) for dy in range(size)]
        return all(world.vacant(c) and c not in swept and world.level.building_at(c) is None for c in cells)

    # In a crowd with no room left at all, it lands on top of another.
    outside = (c for c in around(landing, _ROOM) if c in world.level and c not in swept)
    spots = [cell for cell in outside if not world.level.terrain_at(cell).solid]
    world.set_down(figure, next(filter(free, spots), spots[0]))


def run_down(game: Game, car: Car, figure: Id, swept: Sequence[Cell]) -> bool:
    """Afterwards the figure is off the cells in `swept`. Returns whether it was hit."""
    world = game.world
    if hit := figure in world.zombies or _is_hit(game, car, figure):
        game.rules.harm(game, figure, Hazard("run_down", vehicles().run_down_impact, car.driver))
    if figure in world.bodies:
        _throw_clear(game, car, figure, swept, hit)
    return hit
