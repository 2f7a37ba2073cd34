"""How a Grunt spends an activation under standing orders. It knows only what the party knows."""

from collections.abc import Iterator
from functools import partial

from atz_rogue.core.geometry import INCH, Cell, around, distance, neighbours
from atz_rogue.engine.decisions import END, Order, Plan
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threats
from atz_rogue.engine.state import Fire, Stance
from atz_rogue.procedures.kit import casualties_beside, piles_in_reach
from atz_rogue.procedures.marksmanship import best_shot, local_noise_price, shot_worth
from atz_rogue.procedures.targets import enemies_in_view
from atz_rogue.world.components import Id, Posture, Side
from atz_rogue.world.world import NO_FOOTING

_UP_CLOSE = 12
_IMMINENT = 7  # a zombie this near will charge before anything that a shot draws
_TARGETS_WEIGHED = 3
_WORTH_A_SHOT = 0.05
_SAFE_MELEE = 0.08  # the most risk of losing a round that a Grunt takes by choice
_SAFE_FIRST_AID = 0.12  # the most risk of finding the casualty dead
_AT_HEEL = 2
_RESCUE_RANGE = 10


def _clearance(game: Game, cell: Cell, enemies: list[Id]) -> int:
    return min((distance(cell, game.world.bodies[enemy].cell) for enemy in enemies), default=99)


def _close_quarters(game: Game, actor: Id, standing: list[Id]) -> Iterator[Order]:
    world = game.world
    touching = world.beside(actor, Side.DEAD)
    yield from (Order("finish", enemy) for enemy in touching if world.bodies[enemy].down)
    for enemy in (enemy for enemy in touching if enemy in standing):
        fight = game.plan(actor, Order("attack", enemy))
        if not fight.refusal and fight.chance("lose") <= _SAFE_MELEE:
            yield fight.order
        ways_out = [cell for cell in neighbours(world.bodies[actor].cell) if world.vacant(cell)]
        ways_out.sort(key=lambda cell: -_clearance(game, cell, standing))
        yield from (Order("step", cell=cell) for cell in ways_out if _clearance(game, cell, standing) > 1)


def _readiness(game: Game, actor: Id) -> Iterator[Order]:
    person = game.world.people[actor]
    if any(gun.needs_loading for gun in person.guns):
        yield Order("reload")
    loaded = [(gun.kind.worth, -i) for i, gun in enumerate(person.weapons) if gun.kind.ranged and gun.ready]
    if loaded and not any(gun.ready for gun in person.in_hand):
        yield Order("wield", items=(-max(loaded)[1],))


def _attacks(game: Game, actor: Id, standing: list[Id]) -> Iterator[Order]:
    world, discipline = game.world, game.state.orders[actor].fire
    if discipline is Fire.IF_FORCED:
        return
    in_view = (
        enemies_in_view(world, actor)
        if discipline is Fire.AT_WILL
        else enemies_in_view(world, actor, _UP_CLOSE)
    )
    if not in_view:
        return
    pressing = any(
        _clearance(game, world.bodies[friend].cell, standing) <= _IMMINENT for friend in world.party()
    )
    price = local_noise_price(game) * (0 if discipline is Fire.AT_WILL else 0.5 if pressing else 1)
    shot = best_shot(partial(game.plan, actor), in_view[:_TARGETS_WEIGHED], price)
    worth = shot_worth(shot, price) if shot else 0
    if game.state.orders[actor].stance is Stance.FOLLOW and world.apart(actor, in_view[0]) <= _AT_HEEL + 1:
        charge = game.plan(actor, Order("attack", in_view[0]))
        if not charge.refusal and charge.chance("lose") <= _SAFE_MELEE and charge.expected_kills > worth:
            yield charge.order
    if shot and worth > _WORTH_A_SHOT:
        yield shot.order


def _rescue(game: Game, actor: Id, standing: list[Id]) -> Iterator[Order]:
    world = game.world
    if casualties_beside(game, actor):
        aid = game.plan(actor, Order("aid"))
        if not standing and not aid.refusal and aid.chance("dead") <= _SAFE_FIRST_AID:
            yield aid.order
        yield Order("carry")
    elif actor not in world.carrying:
        for friend in world.party():
            body = world.bodies[friend]
            if (
                body.posture is not Posture.OUT
                or world.carried(friend)
                or world.apart(actor, friend) > _RESCUE_RANGE
            ):
                continue
            helpers = [f for f in world.beside(friend, Side.PARTY) if not world.bodies[f].down]
            sides = [
                c for c in neighbours(body.cell) if world.vacant(c) and world.level.touching(c, body.cell)
            ]
            if (
                sides
                and _clearance(game, body.cell, standing) > _AT_HEEL
                and not set(helpers) - {game.leader()}
            ):
                yield Order("go", cell=min(sides, key=lambda cell: distance(cell, world.bodies[actor].cell)))
    if not standing and piles_in_reach(game, actor):
        yield Order("take")


def _heading(game: Game, actor: Id, goal: Cell) -> Iterator[Order]:
    """Go there, at a sprint if a walk would fall well short."""
    walk = game.plan(actor, Order("go", cell=goal))
    if not walk.refusal:
        allowance = game.rules.allowance(game, actor)
        if len(walk.path) > allowance.left // INCH + 1:
            yield Order("sprint")
        yield walk.order


def _follow(game: Game, actor: Id, leader: Id, standing: list[Id]) -> Iterator[Order]:
    world = game.world
    here, there = world.bodies[actor].cell, world.bodies[leader].cell
    near = world.apart(actor, leader) <= _AT_HEEL and world.sees(leader, actor)
    if near and world.level.terrain_at(here).going not in NO_FOOTING:
        return
    spots = [cell for cell in around(there, _AT_HEEL) if world.vacant(cell) and world.sight.sees(there, cell)]
    entered = [c for c in spots if (i := world.level.building_at(c)) is None or world.sites[i].entered]
    if entered:
        best = min(entered, key=lambda c: (-min(_clearance(game, c, standing), 3), distance(c, here)))
        yield from _heading(game, actor, best)
    elif not near:
        yield from _heading(game, actor, there)


def _fall_back(game: Game, actor: Id, standing: list[Id]) -> Iterator[Order]:
    world, here = game.world, game.world.bodies[actor].cell
    reach = game.rules.allowance(game, actor).left // INCH
    spots = [c for c in around(here, reach) if world.vacant(c) and world.sight.sees(here, c)]
    best = max(spots, key=lambda cell: _clearance(game, cell, standing), default=here)
    if _clearance(game, best, standing) > _clearance(game, here, standing):
        yield Order("go", cell=best)


def _intentions(game: Game, actor: Id) -> Iterator[Order]:
    """Orders worth giving, best first."""
    world, stance, leader = game.world, game.state.orders[actor].stance, game.leader()
    standing = [enemy for enemy in threats(world, actor) if not world.bodies[enemy].down]
    yield from _close_quarters(game, actor, standing)
    yield from _readiness(game, actor)
    yield from _attacks(game, actor, standing)
    if stance is Stance.COVER:
        yield Order("cover")
    elif stance is Stance.FALL_BACK and standing:
        yield from _fall_back(game, actor, standing)
    elif stance is not Stance.HOLD:
        yield from _rescue(game, actor, standing)
        if stance is Stance.SEARCH and not standing:
            yield Order("search")
            yield Order("explore")
        if leader is not None:
            yield from _follow(game, actor, leader, standing)


def choose(game: Game, actor: Id) -> Plan:
    plans = (game.plan(actor, order) for order in _intentions(game, actor))
    return next((plan for plan in plans if not plan.refusal), None) or game.plan(actor, END)
