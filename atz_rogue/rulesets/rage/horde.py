"""A pack's activation: each zombie moves, then all that can attack together."""

from collections.abc import Sequence

from atz_rogue.core.geometry import COMPASS, INCH, Cell, distance, neighbours, shifted, squared
from atz_rogue.engine.game import Game
from atz_rogue.procedures.noise import heed_noises
from atz_rogue.procedures.shambling import (
    batter_doors,
    first_open,
    lurch,
    marching,
    toward_noise,
    ways_to_prey,
)
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.rulesets.rage.melee import blow, exchange
from atz_rogue.rulesets.rage.sightlines import in_reach, obstruction
from atz_rogue.rulesets.rage.state import ACTIONS
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id, Posture
from atz_rogue.world.world import World

_ANY_GROUND = 100 * INCH  # a model may always move one cell, however hard the going


def form_packs(world: World) -> list[list[Id]]:
    """Each zombie not yet in a pack gathers its nearest neighbours. A coarse grid finds them."""
    size, reach = tables().pack_size, tables().pack_range
    squares: dict[Cell, dict[Id, Cell]] = {}
    for zombie in world.zombies:
        x, y = cell = world.bodies[zombie].cell
        squares.setdefault((x // reach, y // reach), {})[zombie] = cell
    packs, farthest = [], squared(reach)
    for place, square in squares.items():
        nearby = [square, *filter(None, map(squares.get, neighbours(place)))] if square else []
        while square:
            x, y = next(iter(square.values()))
            gaps = [
                (gap, zombie)
                for near in nearby
                for zombie, (a, b) in near.items()
                if (gap := (a - x) * (a - x) + (b - y) * (b - y)) <= farthest
            ]
            packs.append([zombie for _, zombie in sorted(gaps)[:size]])
            for zombie in packs[-1]:
                a, b = world.bodies[zombie].cell
                del squares[a // reach, b // reach][zombie]
    return packs


def _prey(world: World, zombie: Id, living: Sequence[Id]) -> Id | None:
    """Whoever is in contact, or else the nearest in sight. RAGE has no facing."""
    here, seen = world.bodies[zombie].cell, []
    for survivor in living:
        there = world.bodies[survivor].cell
        inches = distance(here, there)
        in_view = inches <= tables().zombie_sight and world.sight.sees(there, here)
        if in_view and not obstruction(world, here, there, models_block=False):
            seen.append((not in_reach(world.level, here, there), inches, survivor))
    return min(seen)[2] if seen else None


def _hunt(game: Game, zombie: Id, prey: Id | None) -> bool:
    """Move twice toward the prey or a noise. Returns whether a Charge was enough to make contact."""
    world, body, spent = game.world, game.world.bodies[zombie], 0
    mov = card_of(game, zombie).mov * INCH
    charge = mov + tables().charge_bonus * INCH

    def makes_contact(cell: Cell) -> bool:
        return prey is not None and in_reach(world.level, cell, world.bodies[prey].cell)

    while not makes_contact(body.cell):
        if prey is not None:
            ways = ways_to_prey(game, zombie, prey)
        else:
            ways = noise.downhill(body.cell) if (noise := toward_noise(game, zombie)) else []
        step = first_open(game, body.cell, ways, ACTIONS * mov - spent if spent else _ANY_GROUND, not spent)
        if step is None:  # a crippled zombie's Charge outreaches two Moves, but must end in contact
            step = first_open(game, body.cell, [c for c in ways if makes_contact(c)], charge - spent, False)
        if step is None:
            return False
        lurch(game, zombie, step[0])
        spent += step[1]
    return spent <= charge


def _drift(game: Game, zombie: Id) -> None:
    dice, body = game.dice("wandering"), game.world.bodies[zombie]
    direction = dice.die(len(COMPASS)) - 1
    for _ in range(dice.die(tables().drift)):
        if step := first_open(game, body.cell, [shifted(body.cell, direction)], _ANY_GROUND, True):
            lurch(game, zombie, step[0])


def _advance(game: Game, zombie: Id, living: Sequence[Id]) -> Id | None:
    """Make a zombie's moves. Returns whom it fights, if a Charge was enough to reach them."""
    prey = _prey(game.world, zombie, living)
    if prey is None and not game.world.zombies[zombie].heard:
        _drift(game, zombie)
        return None
    return prey if _hunt(game, zombie, prey) else None


def activate_pack(game: Game, pack: Sequence[Id]) -> None:
    world, living = game.world, game.world.living()
    heed_noises(game, pack)
    batter_doors(game, pack)
    victims: dict[Id, Id] = {}
    march = marching(game, tables().zombie_sight)
    for zombie in pack:
        body = world.bodies[zombie]
        if body.posture is Posture.STUNNED:
            body.posture = Posture.STANDING
        elif march(zombie, ACTIONS * card_of(game, zombie).mov * INCH):
            continue
        elif (victim := _advance(game, zombie, living)) is not None:
            victims[zombie] = victim
            game.state.errands.pop(victim, None)
    if victims:
        attacks = (blow(game, z, victim, card_of(game, z).attacks) for z, victim in victims.items())
        exchange(game, list(attacks))
