"""What a briefing adds to any mission: allies, a prowling gang and the dead on the move (house rules)."""

from atz_rogue.core.geometry import COMPASS, Cell, around, bearing, distance, on_storey, projected
from atz_rogue.engine.briefing import Winner
from atz_rogue.engine.events import Announced, Stirred
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Cast
from atz_rogue.procedures import army
from atz_rogue.procedures.missions import forces
from atz_rogue.procedures.missions.staging import bring_on, open_ground
from atz_rogue.procedures.noise import raise_zombie, summon
from atz_rogue.world.components import Id, Side

_WARNING = 3  # turns before a migration comes into the area
_SPREAD = 7  # inches round the middle of a crowd
_PROWL_EVERY = 3  # turns between a gang's guesses at where the party is


def lay_out(game: Game, cast: Cast) -> None:
    briefing, level, heads = game.state.briefing, game.world.level, len(game.world.party())
    if briefing.allies:
        allies = forces.deal(game, briefing.allies)
        if briefing.winner is Winner.LIVING:
            army.equip(allies)
        forces.lend(game, allies, [level.entry], level.bounds.centre)
        game.emit(Announced("allies", count=len(allies)))
    if briefing.prowlers and not game.world.gangs():
        gang = forces.muster(game, cast, forces.gang_size(game, heads, forces.tables().prowlers_a_head))
        bring_on(game, gang, Side.RAIDERS, open_ground(game, level.bounds.centre), level.entry)
        game.emit(Announced("gang_about", count=len(gang)))


def crowd(game: Game, middle: Cell, count: int, toward: Cell) -> list[Id]:
    """Zombies out of doors, loosely packed. `count` is in ATZ's terms."""
    world, level = game.world, game.world.level
    spots = [c for c in around(middle, _SPREAD) if world.vacant(c) and level.building_at(c) is None]
    count = game.rules.starting_zombies(count)
    spots = game.dice("crowd").shuffled(spots[: 4 * count])
    return [raise_zombie(game, cell, toward, (toward,)) for cell in spots[:count]]


def source(game: Game, target: Cell, inches: int) -> Cell:
    """Open ground about this far from `target`, the same way throughout an encounter where there is room."""
    level, first = game.world.level, game.state.streams.fixed("source").die(len(COMPASS))
    ways = [projected(target, first + turn, inches) for turn in range(len(COMPASS))]
    room = level.bounds.grown(-2)
    spot = next((c for c in ways if c in room and level.building_at(c) is None), None)
    return spot or open_ground(game, next((c for c in ways if c in room), ways[0]))[0]


def wave(game: Game, target: Cell, dice: int) -> None:
    """The dead close in on one place from every side."""
    rolls, needed = game.dice("waves"), forces.tables().wave_on
    rolled = rolls.roll(dice)
    count = game.rules.lurking_zombies(sum(die >= needed for die in rolled))
    cells = [cell for _ in range(count) if (cell := summon(game, rolls, target, 0, (target,)))]
    if cells:
        game.emit(Stirred("wave", rolled, needed, len(cells), bearing(target, cells[0])))


def turn_ends(game: Game) -> None:
    state, table = game.state, forces.tables()
    if (leader := game.leader()) is None:
        return
    here = on_storey(game.world.bodies[leader].cell)
    if state.briefing.prowlers and state.turn >= table.prowl_from and not state.turn % _PROWL_EVERY:
        state.leads.setdefault(Side.RAIDERS, here)
    if not state.briefing.migration:
        return
    if state.turn == table.migration_turn - _WARNING:
        game.emit(Announced("migration_soon", count=_WARNING))
    elif state.turn == table.migration_turn:
        start = source(game, here, table.migration_range)
        horde = crowd(game, start, state.briefing.migration, here)
        state.errands.clear()
        game.emit(Stirred("migration", (), distance(here, start), len(horde), bearing(here, start)))
