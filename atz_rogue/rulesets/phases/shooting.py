"""Shooting, in contact or at range, and where a miss goes."""

from collections.abc import Collection, Sequence

from attrs import evolve

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import COMPASS, Cell, bearing, shifted
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did, Shot
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.procedures.driving import strafing
from atz_rogue.procedures.kit import loaded_guns
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.targets import at_each_enemy, enemies_in_view, sighted_target, spread_over
from atz_rogue.rulesets.phases.ammunition import spend_shot
from atz_rogue.rulesets.phases.attacks import (
    FRIEND_IN_KILLS,
    Blow,
    aim,
    at_range,
    facts_of,
    odds_of,
    share_out,
    victim_of,
    worth,
)
from atz_rogue.rulesets.phases.din import added_dice
from atz_rogue.rulesets.phases.harm import land, provoke
from atz_rogue.rulesets.phases.options import in_play
from atz_rogue.rulesets.phases.rolls import CERTAIN, Strike, Toll, roll_stray, roll_strike, toll_chance
from atz_rogue.rulesets.phases.state import has
from atz_rogue.rulesets.phases.tables import Option, tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


def _line_up(game: Game, actor: Id, order: Order) -> tuple[Weapon, list[Blow]]:
    world, (gun, *other_hand) = game.world, loaded_guns(game, actor)
    profile, target = tables().weapons[gun.id], sighted_target(world, actor, order)
    if world.apart(actor, target) > gun.kind.range:
        raise Refused("out_of_range")
    shares = share_out(order, profile.hits + bool(other_hand and has(game, actor, Attribute.AMBIDEXTROUS)))
    others = enemies_in_view(world, actor, gun.kind.range) if len(shares) > 1 else []
    targets = zip(spread_over(world, target, others, len(shares), tables().spread), shares, strict=True)
    return gun, [
        aim(game, actor, enemy, profile, at_range(game, actor, enemy), hits) for enemy, hits in targets
    ]


def directions_to(cell: Cell, cells: Collection[Cell]) -> set[int]:
    """Which of its eight neighbours are among these."""
    return {direction for direction in range(len(COMPASS)) if shifted(cell, direction) in cells}


def stray_cell(game: Game, aimed_at: Cell) -> Cell | None:
    """Where a miss ends up, under Friendly Fire."""
    directions = roll_stray(game.dice(), tables().stray_on) if in_play(game, Option.FRIENDLY_FIRE) else ()
    cells = (shifted(aimed_at, direction) for direction in directions)
    return next((cell for cell in cells if cell in game.world.level), None)


def _risk_to_friends(game: Game, actor: Id, blows: Sequence[Blow]) -> float:
    if not in_play(game, Option.FRIENDLY_FIRE):
        return 0.0
    world, spared = game.world, 1.0
    friends = {world.bodies[f].cell for f in world.friends(actor) if f != actor and not world.carried(f)}
    for blow in blows:
        risky = directions_to(world.bodies[blow.target].cell, friends)
        strays = chance(roll_stray, tables().stray_on, risky.intersection)
        spared *= 1 - toll_chance(blow.strike, Toll.MISSED) * strays
    return 1 - spared


def plan_shot(game: Game, actor: Id, order: Order, landing: str = "hit") -> Plan:
    gun, blows = _line_up(game, actor, order)
    risk = _risk_to_friends(game, actor, blows)
    return Plan(
        evolve(order, count=sum(blow.strike.hits for blow in blows)),
        odds=(*odds_of(blows[0].strike, landing), ("hit_friend", risk)),
        expected_kills=sum(worth(game, blow) for blow in blows) - FRIEND_IN_KILLS * risk,
        noise=added_dice(game, tables().weapons[gun.id].noise),
        facts=facts_of(blows[0]),
        targets=tuple(blow.target for blow in blows),
    )


def _stray(game: Game, actor: Id, aimed_at: Cell, damage: int) -> None:
    cell = stray_cell(game, aimed_at)
    if cell and (victim := game.world.occupant(cell)) not in (None, actor):
        assert victim is not None
        game.emit(Did(actor, "stray_shot", victim))
        strike = Strike(CERTAIN, damage, victim_of(game, victim))
        land(game, actor, victim, strike, roll_strike(game.dice(), strike), "shot")


def shoot(game: Game, actor: Id, plan: Plan) -> None:
    world, (gun, blows) = game.world, _line_up(game, actor, plan.order)
    body, cells = world.bodies[actor], tuple(world.bodies[blow.target].cell for blow in blows)
    body.facing = bearing(body.cell, cells[0])
    game.tally("shot")
    game.state.conduct[actor].fought |= world.apart(actor, blows[0].target) <= tables().notice_range
    results = [roll_strike(game.dice(), blow.strike) for blow in blows]
    faces = tuple(face for struck in results for face in struck.hit_faces)
    needed, hits = tuple(blow.strike.needed for blow in blows), sum(struck.hits for struck in results)
    result = "hit" if hits else "miss"
    game.emit(Shot(actor, gun.id, plan.targets, faces, needed, hits, result, blows[0].why, body.cell, cells))
    for blow, struck in zip(blows, results, strict=True):
        land(game, actor, blow.target, blow.strike, struck, "shot")
    for blow, struck, cell in zip(blows, results, cells, strict=True):
        provoke(game, blow.target, actor)
        if not struck.hits:
            _stray(game, actor, cell, blow.strike.damage)
    make_noise(game, actor, tables().weapons[gun.id].noise)
    spend_shot(game, actor, gun)


def _plan_strafe(game: Game, actor: Id, order: Order) -> Plan:
    plan = strafing.STRAFE.plan(game, actor, order)
    return evolve(plan, noise=added_dice(game, plan.noise))


def _strafe(game: Game, actor: Id, plan: Plan) -> None:
    """A burst at a vehicle is rolled as under any rules, and spends a shot like any other."""
    gun = strafing.machine_gun(game.world.people[actor])
    strafing.STRAFE.perform(game, actor, plan)
    if gun and gun.ready:
        spend_shot(game, actor, gun)


STRAFE = strafing.STRAFE._replace(plan=_plan_strafe, perform=_strafe)
FIRE = Action("fire", plan_shot, shoot, Effort.ATTACK, at_each_enemy("fire"))
