"""Tasks done to things: safes, doors and Molotovs."""

from collections.abc import Collection

from atz_rogue.content.tasks import tasks
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, distance, neighbours
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did, Found
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.procedures.flames import ignite
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.tasks.attempt import Job, Task, as_action
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id

_SAME_SOURCE = 9  # inches within which fuel has all been had: the length of a truck


def _beside(game: Game, actor: Id, order: Order, names: Collection[str], refusal: str) -> Cell:
    world, codes = game.world, {terrain().codes[name] for name in names}
    for cell in neighbours(world.bodies[actor].cell):
        if order.cell in (None, cell) and cell in world.level and world.level.tiles.item(cell) in codes:
            return cell
    raise Refused(refusal)


def _turn_into(game: Game, job: Job, name: str) -> None:
    assert job.cell
    game.world.set_tile(job.cell, terrain().codes[name])


def _open(game: Game, actor: Id, job: Job) -> None:
    assert job.cell
    make_noise(game, actor, job.noise)
    if job.cell in game.world.barred:
        _turn_into(game, job, "open_door")
        return
    _turn_into(game, job, "open_safe")
    kind = game.state.streams.fixed("safe", *job.cell).pick(tasks().safe_holds)
    game.world.people[actor].receive(Weapon.fresh(kind))
    game.state.haul.ammo += 1
    game.emit(Found(actor, "gear", weapon=kind))
    game.emit(Found(actor, "ammo"))


def _find_lock(game: Game, actor: Id, order: Order) -> Job:
    return Job(_beside(game, actor, order, ["safe"], "no_lock"))


def _find_forcible(game: Game, actor: Id, order: Order) -> Job:
    cell = _beside(game, actor, order, ["barred_door", "safe", "jammed_safe"], "nothing_to_force")
    lever = any(weapon.id == "crowbar" for weapon in game.world.people[actor].weapons)
    return Job(cell, advantage=int(lever), noise=tasks().forcing_noise)


def _find_door(game: Game, actor: Id, order: Order) -> Job:
    door = _beside(game, actor, order, ["door", "open_door"], "no_door_to_bar")
    if door in game.world.occupants:
        raise Refused("doorway_blocked")
    return Job(door)


def _find_fuel(game: Game, actor: Id, order: Order) -> Job:
    cell = _beside(game, actor, order, tasks().fuel, "no_fuel_here")
    if any(distance(cell, used) <= _SAME_SOURCE for used in game.world.drained):
        raise Refused("fuel_gone")
    return Job(cell)


def _bottle(game: Game, actor: Id, job: Job) -> None:
    game.world.drained += filter(None, [job.cell])
    game.world.people[actor].receive(Weapon.fresh("molotov"))


def _spill(game: Game, actor: Id, job: Job) -> None:
    game.world.drained += filter(None, [job.cell])
    ignite(game, [game.world.bodies[actor].cell])


def _plan_unbar(game: Game, actor: Id, order: Order) -> Plan:
    level, door = game.world.level, _beside(game, actor, order, ["barred_door"], "no_barred_door")
    if level.building_at(game.world.bodies[actor].cell) != level.building_at(door):
        raise Refused("barred_inside")
    return Plan(order, path=(door,))


def _unbar(game: Game, actor: Id, plan: Plan) -> None:
    _turn_into(game, Job(plan.path[0]), "door")
    game.emit(Did(actor, "unbar"))


def _unbar_orders(game: Game, actor: Id) -> list[Order]:
    doors = neighbours(game.world.bodies[actor].cell)
    return [Order("unbar", cell=door) for door in doors if door in game.world.barred][:1]


ACTIONS = (
    as_action(
        Task("pick_lock", _find_lock, _open, lambda g, _, job: _turn_into(g, job, "jammed_safe"), Effort.TEND)
    ),
    as_action(
        Task("force", _find_forcible, _open, lambda g, actor, job: make_noise(g, actor, 2 * job.noise))
    ),
    as_action(
        Task(
            "bar_door",
            _find_door,
            lambda game, _, job: _turn_into(game, job, "barred_door"),
            lambda game, actor, _: make_noise(game, actor, 1),
        )
    ),
    as_action(Task("make_molotov", _find_fuel, _bottle, _spill, Effort.TEND)),
    Action("unbar", _plan_unbar, _unbar, Effort.BRIEF, _unbar_orders),
)
