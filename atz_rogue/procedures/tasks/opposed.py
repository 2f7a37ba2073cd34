"""Tasks against other people: sneaking past, wrestling a weapon away, and intimidating."""

from atz_rogue.content.people import Attribute
from atz_rogue.content.setting import Light
from atz_rogue.content.tasks import tasks
from atz_rogue.core.geometry import bearing, distance, in_front
from atz_rogue.engine.decisions import Order, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.engine.state import Fire, Stance
from atz_rogue.procedures.parley import outnumbers
from atz_rogue.procedures.targets import enemies_in_view
from atz_rogue.procedures.tasks.attempt import Job, Task, as_action
from atz_rogue.world.components import Id


def _people(game: Game, actor: Id, order: Order, inches: int) -> list[Id]:
    world = game.world
    near = (e for e in enemies_in_view(world, actor, inches) if order.target in (None, e))
    return [enemy for enemy in near if enemy in world.people and not world.bodies[enemy].down]


def _find_watchers(game: Game, actor: Id, order: Order) -> Job:
    """Everyone known to be near. None of them may be looking at it."""
    world, here = game.world, game.world.bodies[actor].cell
    marks = {
        f: mark for f, mark in world.known.last_seen.items() if f in world.people and not world.beaten(f)
    }
    watchers = tuple(f for f, mark in marks.items() if distance(here, mark.cell) <= tasks().sneak_range)
    if not watchers or set(watchers) <= set(world.eluded.get(actor, ())):
        raise Refused("already_unseen" if watchers else "nobody_to_sneak_past")
    if any(
        world.sees(actor, f) and in_front(world.bodies[f].cell, world.bodies[f].facing, here)
        for f in watchers
    ):
        raise Refused("watched")
    return Job(opponents=watchers, advantage=int(world.light is Light.NIGHT and not world.sight.lit[here]))


def _elude(game: Game, actor: Id, job: Job) -> None:
    game.world.eluded[actor] = list(job.opponents)


def _be_noticed(game: Game, actor: Id, job: Job) -> None:
    world, here = game.world, game.world.bodies[actor].cell
    world.eluded[actor] = list(job.beaten)
    for watcher in job.opponents:
        world.bodies[watcher].facing = bearing(world.bodies[watcher].cell, here)
        game.state.leads[world.side_of(watcher)] = here
    game.rules.caught_sneaking(game, actor, [f for f in job.opponents if world.sees(actor, f)])


def _find_gunman(game: Game, actor: Id, order: Order) -> Job:
    world = game.world
    if not (armed := [f for f in _people(game, actor, order, tasks().lunge) if world.people[f].in_hand]):
        raise Refused("no_gun_to_seize")
    return Job(opponents=(armed[0],), advantage=int(Attribute.BRAWLER in world.people[actor].attributes))


def _disarm(game: Game, actor: Id, job: Job) -> None:
    loser = game.world.people[job.opponents[0]]
    held = next(index for index, weapon in enumerate(loser.weapons) if weapon.held)
    game.world.people[actor].receive(loser.surrender(held))


def _be_thrown(game: Game, actor: Id, job: Job) -> None:
    game.rules.harm(game, actor, Hazard("blow", 0, job.opponents[0], deadly=False))


def _find_hearer(game: Game, actor: Id, order: Order) -> Job:
    world, orders = game.world, game.state.orders
    near = _people(game, actor, order, tasks().shout)
    if not (staying := [f for f in near if orders[f].stance is not Stance.FALL_BACK]):
        raise Refused("nobody_to_scare")
    ours, theirs = (len(world.standing(world.side_of(figure))) for figure in (actor, staying[0]))
    fearsome = outnumbers(ours, theirs) or Attribute.TERRIFYING in world.people[actor].attributes
    return Job(opponents=(staying[0],), advantage=fearsome - outnumbers(theirs, ours))


def _scare_off(game: Game, actor: Id, job: Job) -> None:
    orders = game.state.orders[job.opponents[0]]
    orders.stance, orders.fire = Stance.FALL_BACK, Fire.IF_FORCED


def _provoke(game: Game, actor: Id, job: Job) -> None:
    game.rules.seize(game, game.world.side_of(job.opponents[0]))


ACTIONS = (
    as_action(Task("sneak", _find_watchers, _elude, _be_noticed)),
    as_action(Task("wrestle", _find_gunman, _disarm, _be_thrown)),
    as_action(Task("intimidate", _find_hearer, _scare_off, _provoke)),
)
