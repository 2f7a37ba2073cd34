"""Firing and aiming."""

from functools import lru_cache
from typing import NamedTuple

from attrs import evolve

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import bearing
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did, Shot
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.procedures.kit import loaded_guns
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.targets import at_each_enemy, enemies_in_view, sighted_target
from atz_rogue.rulesets.akula.budget import require_actions, spend_action
from atz_rogue.rulesets.akula.rolls import Shots, Toll, face_needed, roll_shots
from atz_rogue.rulesets.akula.rousing import disturbance
from atz_rogue.rulesets.akula.skills import luck_of, spend_luck, talents_of
from atz_rogue.rulesets.akula.state import survivor_of
from atz_rogue.rulesets.akula.tables import tables, total
from atz_rogue.rulesets.akula.wounds import shot_at, strike
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id
from atz_rogue.world.sight import in_cover

_BANDS = ("short", "medium", "long")
_ADDS_DAMAGE = ("aimed", "firearms")
_WOUND_IN_KILLS = 0.5  # to anyone weighing up a shot


class Aim(NamedTuple):
    band: str
    needed: int
    damage: int
    reasons: tuple[str, ...]

    @property
    def facts(self) -> tuple[Phrase, ...]:
        kills = max(1, tables().damage.grave - self.damage)
        needs = Phrase(f"fact.{self.band}", {"hit": self.needed, "kill": kills})
        return needs, *(Phrase(f"modifier.{reason}") for reason in self.reasons)


def aim_with(weapon: str, inches: int, reasons: tuple[str, ...]) -> Aim:
    """Raises Refused beyond the last band."""
    band = next((n for n, most in enumerate(tables().bands(weapon)) if inches <= most), None)
    if band is None:
        raise Refused("out_of_range")
    damage = tables().weapons[weapon].damage + total(tuple(r for r in reasons if r in _ADDS_DAMAGE))
    return Aim(_BANDS[band], face_needed(tables().hits_on[band], total(reasons)), damage, reasons)


def aim_at(game: Game, actor: Id, weapon: Weapon, target: Id) -> Aim:
    world = game.world
    sheltered = target in world.people and in_cover(
        world.level, world.bodies[target].cell, world.bodies[actor].cell
    )
    reasons = talents_of(game, actor).shooting()
    jolted = (car := world.ride_of(actor)) is not None and car.speed > 0
    reasons += modifiers(aimed=survivor_of(game, actor).go.aimed, moving_vehicle=jolted, cover=sheltered)
    return aim_with(weapon.id, world.apart(actor, target), reasons)


class Volley(NamedTuple):
    gun: Weapon
    aim: Aim  # at the first target
    shots: dict[Id, Shots]


def _targets(game: Game, actor: Id, gun: Weapon, order: Order) -> list[Id]:
    world, first = game.world, sighted_target(game.world, actor, order)
    in_range = enemies_in_view(world, actor, tables().bands(gun.id)[-1]) if order.spread > 1 else []
    others = [enemy for enemy in in_range if enemy != first and world.apart(first, enemy) <= tables().spread]
    if len(others) < order.spread - 1:
        raise Refused("nobody_in_spread")
    return [first, *others[: order.spread - 1]]


def line_up(game: Game, actor: Id, order: Order) -> Volley:
    gun, *other_hand = loaded_guns(game, actor)
    paired = bool(other_hand) and Attribute.AMBIDEXTROUS in survivor_of(game, actor).traits
    most = tables().weapons[gun.id].dice + paired
    if (dice := order.count or most) > most:
        raise Refused("too_many_rounds")
    if order.spread > dice:
        raise Refused("spread_too_wide")
    targets = _targets(game, actor, gun, order)
    aims, shots = [aim_at(game, actor, gun, target) for target in targets], {}
    for place, (target, aim) in enumerate(zip(targets, aims, strict=True)):
        share, reroll = len(range(place, dice, len(targets))), not place and luck_of(game, actor).to_spare
        shots[target] = Shots(aim.needed, shot_at(game, target, aim.damage, share), reroll)
    return Volley(gun, aims[0], shots)


@lru_cache(maxsize=1024)
def shot_odds(shots: Shots) -> dict[str, float]:
    def toll_chance(*tolls: Toll) -> float:
        return chance(roll_shots, shots, lambda hits: hits.damage.toll in tolls)

    return {
        "hit": chance(roll_shots, shots, lambda hits: hits.count),
        "kill": toll_chance(Toll.DEAD),
        "down": toll_chance(Toll.DOWN),
        "out": toll_chance(Toll.OUT),
        "wound": toll_chance(Toll.HURT, Toll.TOO_TOUGH),
    }


def _plan_shot(game: Game, actor: Id, order: Order) -> Plan:
    volley = line_up(game, actor, order)
    require_actions(game, actor)
    odds = [shot_odds(shots) for shots in volley.shots.values()]
    noise, loudness = 0, Phrase("fact.silent")
    if not volley.gun.kind.primitive:
        noise, loudness = disturbance(game, actor, game.world.bodies[actor].cell)
    return Plan(
        evolve(order, count=sum(shots.wounding.dice for shots in volley.shots.values())),
        cost="action",
        odds=tuple(odds[0].items()),
        expected_kills=sum(each["kill"] + each["out"] + _WOUND_IN_KILLS * each["wound"] for each in odds),
        noise=noise,
        facts=(loudness, *volley.aim.facts),
        targets=tuple(volley.shots),
    )


def _shoot(game: Game, actor: Id, plan: Plan) -> None:
    world, (gun, aim, shots) = game.world, line_up(game, actor, plan.order)
    body, cells = world.bodies[actor], tuple(world.bodies[target].cell for target in shots)
    spend_action(game, actor)
    body.facing = bearing(body.cell, cells[0])
    game.tally("shot")
    game.state.conduct[actor].fought = True
    results = {target: roll_shots(game.dice(), each) for target, each in shots.items()}
    faces = tuple(face for hits in results.values() for face in hits.faces)
    needed, count = (
        tuple(each.needed for each in shots.values()),
        sum(hits.count for hits in results.values()),
    )
    result = "hit" if count else "miss"
    game.emit(Shot(actor, gun.id, plan.targets, faces, needed, count, result, aim.reasons, body.cell, cells))
    for target, hits in results.items():
        if hits.count:
            strike(game, target, actor, hits.damage, "shot")
    spend_luck(game, actor, sum(hits.rerolled for hits in results.values()))
    make_noise(game, actor, not gun.kind.primitive)
    if tables().weapons[gun.id].reloads:
        gun.ready = 0


def _plan_aim(game: Game, actor: Id, order: Order) -> Plan:
    require_actions(game, actor, 2)  # with no action left to fire, it would be wasted
    if not any(weapon.kind.charges for weapon in game.world.people[actor].weapons):
        loaded_guns(game, actor)
    return Plan(order, cost="action")


def _aim(game: Game, actor: Id, plan: Plan) -> None:
    spend_action(game, actor)
    survivor_of(game, actor).go.aimed = True
    game.emit(Did(actor, "aim"))


FIRE = Action("fire", _plan_shot, _shoot, orders=at_each_enemy("fire"))
AIM = Action("focus", _plan_aim, _aim)
