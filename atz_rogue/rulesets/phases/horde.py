"""The zombies' part of the monster phase: noticing, crowding in and attacking, nearest first."""

from collections.abc import Sequence

from atz_rogue.core.geometry import INCH, Cell, distance
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.procedures.noise import heed_noises
from atz_rogue.procedures.shambling import (
    batter_doors,
    first_open,
    lurch,
    marching,
    nearest_first,
    toward_noise,
    ways_to_prey,
)
from atz_rogue.rulesets.phases.melee import maul
from atz_rogue.rulesets.phases.options import in_play
from atz_rogue.rulesets.phases.state import condition_of, held_by, holder_of, phases, track
from atz_rogue.rulesets.phases.tables import Option, tables
from atz_rogue.world.components import Id, Posture

_ANY_GROUND = 100 * INCH  # the first cell of a move is always affordable


def pace(game: Game, zombie: Id) -> int:
    """Its Move, in cells. One that can move at all keeps one cell (house rule)."""
    move, condition = tables().zombies[game.world.zombies[zombie].kind].move, condition_of(game, zombie)
    return move and max(1, (move - condition.injuries) // (2 if condition.lost_leg else 1))


def _prey(game: Game, zombie: Id, living: Sequence[Id]) -> Id | None:
    """The nearest that it senses, once it has noticed. Those in contact come first, and then the upright."""
    world, here = game.world, game.world.bodies[zombie].cell
    aware, sensed = condition_of(game, zombie).aware, []
    sight, scent = (tables().chase_range, tables().scent_range) if aware else (tables().notice_range, 0)
    for person in living:
        body = world.bodies[person]
        if (cells := distance(here, body.cell)) > sight:
            continue
        touching = world.level.touching(here, body.cell)
        if touching or cells <= scent or world.sight.sees(body.cell, here):
            sensed.append((not touching, cells, body.down, person))
    if not sensed:
        if aware:
            track(game, zombie).aware = False
        return None
    at_a_distance, _, _, prey = min(sensed)
    alert = aware or not at_a_distance or world.zombies[zombie].heard
    if not alert and game.dice("noticing").die() < tables().notice_on:
        return None
    track(game, zombie).aware = True
    return prey


def _next_step(
    game: Game, here: Cell, ways: Sequence[Cell], left: int, fresh: bool
) -> tuple[Cell, int] | None:
    """A pressing horde packs tighter when it has no other way forward."""
    step = first_open(game, here, ways, left, fresh, tables().crowd)
    if step is None and in_play(game, Option.PRESSING):
        return first_open(game, here, ways, left, fresh, tables().pressing_crowd)
    return step


def _close_in(game: Game, zombie: Id, prey: Id | None) -> bool:
    """Move toward the prey or a noise. Returns whether one step was enough, so that it can still attack."""
    world, body = game.world, game.world.bodies[zombie]
    left, steps = pace(game, zombie) * INCH, 0
    while prey is None or not world.level.touching(body.cell, world.bodies[prey].cell):
        if left < INCH:
            return False
        if prey is not None:
            ways = ways_to_prey(game, zombie, prey)
        else:
            ways = noise.downhill(body.cell) if (noise := toward_noise(game, zombie)) else []
        if (step := _next_step(game, body.cell, ways, left if steps else _ANY_GROUND, not steps)) is None:
            return False
        lurch(game, zombie, step[0])
        left, steps = left - step[1], steps + 1
    return steps <= 1


def loses_action(game: Game, figure: Id) -> bool:
    """A stagger takes this action and is over. A Hold takes every one, and a Trip the one to stand."""
    body = game.world.bodies[figure]
    if condition_of(game, figure).staggered:
        track(game, figure).staggered = False
    elif holder_of(game, figure) is None:
        if body.posture is Posture.STANDING:
            return False
        body.posture = Posture.STANDING
        game.emit(Did(figure, "get_up"))
    return True


def zombies_act(game: Game) -> None:
    world, living = game.world, game.world.living()
    heed_noises(game, world.zombies)
    if world.barred:
        batter_doors(game, {z for z in world.zombies if not condition_of(game, z).staggered})
    march = marching(game, max(tables().notice_range, tables().chase_range), tables().scent_range)
    crowds = (tables().crowd, *[tables().pressing_crowd] * in_play(game, Option.PRESSING))
    for zombie in nearest_first(world):
        if world.beaten(zombie) or loses_action(game, zombie):
            continue
        if phases(game).holds and held_by(game, zombie) is not None:
            continue
        if not condition_of(game, zombie).aware and march(zombie, pace(game, zombie) * INCH, crowds):
            continue
        prey = _prey(game, zombie, living)
        if _close_in(game, zombie, prey) and prey is not None:
            maul(game, zombie, prey)
            living = world.living()
