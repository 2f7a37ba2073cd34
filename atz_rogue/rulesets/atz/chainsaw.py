"""The chainsaw: starting it, its roar, and stalling."""

from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.procedures.noise import make_noise
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


def _motors(game: Game, actor: Id, running: bool) -> list[Weapon]:
    return [w for w in game.world.people[actor].weapons if w.kind.motor and bool(w.ready) == running]


def roar(game: Game, actor: Id) -> None:
    make_noise(game, actor, tables().chainsaw_noise * len(_motors(game, actor, running=True)))


def strain_motor(game: Game, actor: Id, ones: int) -> None:
    """A 1 among the melee dice stalls it, and two use up the fuel."""
    for saw in _motors(game, actor, running=True) if ones else ():
        saw.ready, saw.clips = 0, 0 if ones == 2 else saw.clips
        game.emit(Did(actor, "stall" if saw.clips else "out_of_fuel", weapon=saw.id))


def _plan_start(game: Game, actor: Id, order: Order) -> Plan:
    if _motors(game, actor, running=True):
        raise Refused("already_running")
    if not any(saw.clips for saw in _motors(game, actor, running=False)):
        raise Refused("no_fuel")
    return Plan(order, noise=tables().chainsaw_noise)


def _start(game: Game, actor: Id, plan: Plan) -> None:
    saw = next(saw for saw in _motors(game, actor, running=False) if saw.clips)
    saw.ready = 1
    game.emit(Did(actor, "start_motor", weapon=saw.id))
    roar(game, actor)


def _plan_stop(game: Game, actor: Id, order: Order) -> Plan:
    if not _motors(game, actor, running=True):
        raise Refused("not_running")
    return Plan(order)


def _stop(game: Game, actor: Id, plan: Plan) -> None:
    for saw in _motors(game, actor, running=True):
        saw.ready = 0
        game.emit(Did(actor, "stop_motor", weapon=saw.id))


START_MOTOR = Action(
    "start_motor",
    _plan_start,
    _start,
    Effort.TEND,
    lambda game, actor: [Order("start_motor")] if _motors(game, actor, running=False) else [],
)
STOP_MOTOR = Action(
    "stop_motor",
    _plan_stop,
    _stop,
    orders=lambda game, actor: [Order("stop_motor")] if _motors(game, actor, running=True) else [],
)
