"""Things that are thrown or launched, and explode. A book with its own rules for them replaces THROW."""

from collections.abc import Iterator, Sequence

from atz_rogue.core.geometry import COMPASS, Cell, around, bearing, line, projected
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Blast, Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort, Hazard
from atz_rogue.procedures.flames import ignite
from atz_rogue.procedures.luring import thrown_to
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.targets import enemies_in_view, sighted_target
from atz_rogue.world.character import Character, Weapon
from atz_rogue.world.components import Id
from atz_rogue.world.world import World

RADIUS = 1
_NOISE = 2
_STRAYS = 3  # inches, after a miss
_TARGETS_LISTED = 3


def throw_orders(game: Game, actor: Id) -> Iterator[Order]:
    for index, weapon in enumerate(game.world.people[actor].weapons):
        if weapon.kind.charges:
            enemies: list[Id | None] = [*enemies_in_view(game.world, actor)[:_TARGETS_LISTED]]
            yield from (Order("throw", enemy, items=(index,)) for enemy in enemies or [None])


def line_up(game: Game, actor: Id, order: Order) -> tuple[Weapon, Id]:
    """What is thrown, and at whom. Raises Refused."""
    world, carried = game.world, game.world.people[actor].weapons
    bombs = [w for index, w in enumerate(carried) if w.kind.charges and order.items in ((), (index,))]
    if not bombs:
        raise Refused("nothing_to_throw")
    target = sighted_target(world, actor, order)
    if world.apart(actor, target) > bombs[0].kind.range:
        raise Refused("out_of_range" if bombs[0].kind.launched else "too_far_to_throw")
    return bombs[0], target


def blast_area(world: World, centre: Cell, radius: int = RADIUS) -> list[Cell]:
    """Walls stop it."""
    level = world.level

    def open_to(cell: Cell) -> bool:
        return cell in level and not any(level.terrain_at(c).opaque for c in line(centre, cell))

    return [cell for cell in around(centre, radius) if open_to(cell)]


def caught_in(world: World, cells: Sequence[Cell]) -> list[Id]:
    return list(dict.fromkeys(figure for cell in cells for figure in world.occupants.get(cell, ())))


def known_victims(game: Game, actor: Id, cells: Sequence[Cell]) -> tuple[list[Id], list[Id]]:
    """The enemies and the friends there, as far as the thrower knows."""
    world, caught = game.world, caught_in(game.world, cells)
    enemies, friends = world.known_enemies(actor), world.friends(actor)
    return [f for f in caught if f in enemies], [f for f in caught if f in friends]


def scatter(world: World, aimed_at: Cell, direction: int, inches: int) -> Cell:
    """Where a miss comes down. It drops at the foot of a wall."""
    landing = aimed_at
    for cell in line(aimed_at, projected(aimed_at, direction, inches)):
        if cell not in world.level or world.level.terrain_at(cell).solid:
            break
        landing = cell
    return landing


def let_fly(game: Game, actor: Id, bomb: Weapon, target: Id) -> None:
    world = game.world
    world.bodies[actor].facing = bearing(world.bodies[actor].cell, world.bodies[target].cell)
    game.state.conduct[actor].fought = True
    game.emit(Did(actor, "launch" if bomb.kind.launched else "throw", target, bomb.id))
    _use_up(game.world.people[actor], bomb)


def _use_up(person: Character, bomb: Weapon) -> None:
    """A launcher is dropped with its last charge."""
    bomb.clips -= 1
    if not bomb.clips:
        person.weapons[:] = [weapon for weapon in person.weapons if weapon is not bomb]


def noise_of(bomb: Weapon) -> int:
    return 0 if bomb.kind.incendiary else _NOISE


def go_off(game: Game, actor: Id, bomb: Weapon, cells: Sequence[Cell]) -> None:
    """The flash, the noise and any flames, over these cells, the first of which it hit."""
    game.emit(Blast("flames" if bomb.kind.incendiary else "bang", cells[0], tuple(cells)))
    make_noise(game, actor, noise_of(bomb), at=cells[0])
    if bomb.kind.incendiary:
        ignite(game, cells, actor)


def _hazard(actor: Id, bomb: Weapon) -> Hazard:
    return Hazard("fire" if bomb.kind.incendiary else "blast", bomb.kind.impact, actor)


def _plan_throw(game: Game, actor: Id, order: Order) -> Plan:
    bomb, target = line_up(game, actor, order)
    area = blast_area(game.world, game.world.bodies[target].cell)
    enemies, friends = known_victims(game, actor, area)
    lands = game.rules.test_odds(game, actor, 1)
    tolls = {f: lands * game.rules.harm_odds(game, f, _hazard(actor, bomb)) for f in (target, *enemies)}
    return Plan(
        order,
        odds=(("on_target", lands),),
        expected_kills=sum(tolls.values()),
        noise=noise_of(bomb),
        facts=(Phrase("fact.blast", {"count": len(tolls), "inches": _STRAYS}),),
        targets=tuple(tolls),
        area=tuple(area),
        warning="friend_in_blast" if friends else "",
    )


def _throw(game: Game, actor: Id, plan: Plan) -> None:
    world, (bomb, target) = game.world, line_up(game, actor, plan.order)
    cell = world.bodies[target].cell
    let_fly(game, actor, bomb, target)
    if not game.rules.test(game, actor, "throw")[0]:
        cell = scatter(world, cell, game.dice().die(len(COMPASS)) - 1, _STRAYS)
    area = blast_area(world, cell) or [cell]
    go_off(game, actor, bomb, area)
    for victim in caught_in(world, area):
        if victim in world.bodies:
            game.rules.harm(game, victim, _hazard(actor, bomb))


def _molotovs(game: Game, actor: Id) -> list[Weapon]:
    return [weapon for weapon in game.world.people[actor].weapons if weapon.kind.incendiary]


def _plan_torch(game: Game, actor: Id, order: Order) -> Plan:
    """The ground does not dodge, so there is no roll (house rule)."""
    if not (bottles := _molotovs(game, actor)):
        raise Refused("nothing_to_throw")
    cell = thrown_to(game, actor, order, bottles[0].kind.range)
    area = blast_area(game.world, cell)
    enemies, friends = known_victims(game, actor, area)
    return Plan(
        order,
        targets=tuple(enemies),
        path=(cell,),
        area=tuple(area),
        warning="friend_in_blast" * bool(friends),
    )


def _torch(game: Game, actor: Id, plan: Plan) -> None:
    bottle = _molotovs(game, actor)[0]
    _use_up(game.world.people[actor], bottle)
    go_off(game, actor, bottle, blast_area(game.world, plan.path[0]))


TORCH = Action(
    "torch", _plan_torch, _torch, Effort.ATTACK, lambda g, actor: [Order("torch")] * bool(_molotovs(g, actor))
)
THROW = Action("throw", _plan_throw, _throw, Effort.ATTACK, throw_orders)
