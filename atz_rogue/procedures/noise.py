"""Noise, and the zombies that it draws."""

from collections.abc import Collection

from attrs import define

from atz_rogue.content.sites import activity
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import (
    WHOLE_TABLE,
    Cell,
    around,
    bearing,
    distance,
    line,
    neighbours,
    on_storey,
    projected,
)
from atz_rogue.engine.events import Stirred
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import A_CROWD, MEMORY
from atz_rogue.engine.state import Noise, Step
from atz_rogue.world.components import Body, Id, Side, Zombie
from atz_rogue.world.knowledge import Mark
from atz_rogue.world.world import World

MOST_FIGURES = 20_000
PLACEMENT_RANGE = 12
_NUDGE = 3  # how far a new zombie shifts so as not to appear in plain view (house rule)
_SOUND_MARK = 9  # how far from the listener a sound is marked; its true range is not given away
# By the placement die, eighths of a turn clockwise from the way the noise faced.
_TURNS = {1: -1, 2: 0, 3: 1, 6: 3, 5: 4, 4: 5}
_CLOCKWISE = tuple(_TURNS)


def make_noise(game: Game, figure: Id, dice: int, at: Cell | None = None) -> None:
    """`at`: where it is heard from, if not where the figure stands."""
    if dice:
        body = game.world.bodies[figure]
        source = at or body.cell
        game.rules.hear(game, Noise(source, body.facing, dice))
        if not game.world.known.visible[source] and (listener := game.leader()) is not None:
            ear = game.world.bodies[listener].cell
            _mark_sound(game, ear, source)
            game.emit(Stirred("gunfire", (), 0, 1, bearing(ear, source)))


def _mark_sound(game: Game, ear: Cell, source: Cell) -> None:
    world, ear, source = game.world, on_storey(ear), on_storey(source)
    toward = projected(ear, bearing(ear, source), min(_SOUND_MARK, distance(ear, source)))
    hint = [ear, *(step for step in line(ear, toward) if step in world.level)][-1]
    kept = [mark for mark in world.known.sounds if game.state.turn - mark.turn < MEMORY]
    world.known.sounds = [*kept, Mark(hint, game.state.turn)]


def heed_noises(game: Game, zombies: Collection[Id]) -> None:
    """Noise carries through any wall. Of those that carry only so far, a zombie heeds the nearest."""
    world, noises = game.world, game.state.noises
    if not noises:
        return
    everywhere = tuple(sorted({noise.cell for noise in noises if noise.reach == WHOLE_TABLE}))
    nearby = sorted({(noise.cell, noise.reach) for noise in noises if noise.reach < WHOLE_TABLE})
    if nearby and len(zombies) > A_CROWD:
        hearers = {zombie for cell, reach in nearby for zombie in world.census.near(cell, reach)}
    else:
        hearers = {*zombies} if nearby else set()
    for zombie in zombies:
        heard = everywhere
        if zombie in hearers:
            here = world.bodies[zombie].cell
            in_earshot = [(far, cell) for cell, reach in nearby if (far := distance(here, cell)) <= reach]
            heard = (*everywhere, min(in_earshot)[1]) if in_earshot else everywhere
        if heard:
            world.zombies[zombie].heard = heard


def raise_zombie(game: Game, cell: Cell, toward: Cell, heard: tuple[Cell, ...] = ()) -> Id:
    body = Body(cell, Side.DEAD, bearing(cell, toward))
    return game.world.spawn(body, Zombie(game.rules.zombie_kind(game), heard))


def _inside_door(world: World, origin: Cell, spot: Cell) -> Cell | None:
    """If another building lies on the way to the spot, a cell just inside its nearest door."""
    level, home = world.level, world.level.building_at(origin)
    for cell in line(origin, spot):
        if (index := level.building_at(cell)) is not None and index != home:
            building = level.buildings[index]
            door = min(building.doors, key=lambda door: distance(door, cell))
            return next(near for near in neighbours(door) if near in building.rect.grown(-1))
    return None


def placement(world: World, origin: Cell, facing: int, die: int) -> Cell | None:
    """Where a zombie appears for this placement die. None if there is no room at all."""
    origin, start = on_storey(origin), _CLOCKWISE.index(die)
    turns = (_TURNS[_CLOCKWISE[(start + tries) % 6]] for tries in range(6))
    spots = (projected(origin, facing + turn, PLACEMENT_RANGE) for turn in turns)
    home = world.level.building_at(origin)  # the dead come to a building, not out of its back rooms
    outside = (spot for spot in spots if home is None or world.level.building_at(spot) != home)
    spot = next((spot for spot in outside if spot in world.level), origin)
    spot = _inside_door(world, origin, spot) or spot
    unseen = (cell for cell in around(spot, _NUDGE) if world.vacant(cell) and not world.known.visible[cell])
    return next(unseen, None) or world.vacancy_near(spot) or world.vacancy_near(spot, PLACEMENT_RANGE)


def summon(game: Game, dice: Dice, origin: Cell, facing: int, heard: tuple[Cell, ...]) -> Cell | None:
    """Place one zombie as if drawn by a shot from `origin`."""
    world = game.world
    if len(world.bodies) >= MOST_FIGURES or not (cell := placement(world, origin, facing, dice.die())):
        return None
    raise_zombie(game, cell, origin, heard)
    if not world.known.visible[cell]:
        _mark_sound(game, origin, cell)
    return cell


def reinforce(game: Game, why: str = "noise") -> None:
    """Roll this turn's noise, die by die, and place the zombies that it brings."""
    heed_noises(game, game.world.zombies)
    noises, game.state.noises = game.state.noises, []
    dice, needed = game.dice("noise"), activity().areas[game.state.briefing.area].draws_on
    rolls = [(noise, dice.roll(noise.dice)) for noise in noises]
    directions = [
        bearing(noise.cell, cell)
        for noise, rolled in rolls
        for die in rolled
        if die >= needed and (cell := summon(game, dice, noise.cell, noise.facing, (noise.cell,)))
    ]
    if rolls:
        all_dice = tuple(die for _, rolled in rolls for die in rolled)
        result = why if directions else "nothing"
        game.emit(Stirred(result, all_dice, needed, len(directions), directions[0] if directions else 0))


def zombie_level(game: Game) -> int:
    return game.state.briefing.zombie_level


@define
class OpeningHorde(Step):
    """The zombies that are about when the party has made its first move."""

    tag = "opening_horde"

    def run(self, game: Game) -> None:
        if game.state.briefing.horde is not None or (leader := game.leader()) is None:
            return
        dice, body = game.state.streams.fixed("opening"), game.world.bodies[leader]
        die, level = dice.die(), zombie_level(game)
        count = game.rules.starting_zombies(die + level)
        for _ in range(count):
            summon(game, dice, body.cell, body.facing, ())
        game.emit(Stirred("opening", (die,), level, count))
