"""Spotting, aiming and shooting."""

from typing import NamedTuple

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import bearing
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did, Shot
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.procedures.kit import loaded_guns, run_dry
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.targets import at_each_enemy, enemies_in_view, sighted_target
from atz_rogue.rulesets.outbreak.budget import afford, at_call, attack_cost, automatic, spend, spend_attack
from atz_rogue.rulesets.outbreak.melee import scuffle
from atz_rogue.rulesets.outbreak.morale import frighten
from atz_rogue.rulesets.outbreak.rolls import (
    Attack,
    damage_chance,
    mishap_chance,
    roll_attack,
    success_chance,
)
from atz_rogue.rulesets.outbreak.sightlines import engaged_with, hidden, sighting
from atz_rogue.rulesets.outbreak.skills import Skill, check, combat_skill, plain_skill
from atz_rogue.rulesets.outbreak.state import Fright, fighter_of, has
from atz_rogue.rulesets.outbreak.tables import Mishap, Nerve, Profile, Reasons, tables
from atz_rogue.rulesets.outbreak.templates import at_range, caught, injuries
from atz_rogue.rulesets.outbreak.wounds import lethal, wound
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id

_FRIEND_IN_KILLS = 4  # what hurting a friend costs, to anyone weighing up a shot
_WOUND_IN_KILLS = 0.5  # and what wounding one of the living is worth
_SPOTTING_IN_KILLS = 0.3


def aiming(game: Game, actor: Id) -> Reasons:
    return modifiers(aim=fighter_of(game, actor).activation.aim)


def marksmanship(game: Game, actor: Id, reasons: Reasons) -> Skill:
    """For anything fired or thrown. Raises Refused if the figure is Pinned."""
    nerve = fighter_of(game, actor).nerve
    if nerve is Nerve.PINNED:
        raise Refused("pinned")
    own = modifiers(crack_shot=has(game, actor, Attribute.CRACK_SHOT), reaction_fire=nerve is Nerve.FIRM)
    return combat_skill(game, actor).given(aiming(game, actor) + reasons + own)


def explained(skill: Skill, fact: str = "fact.needs") -> tuple[Phrase, ...]:
    return Phrase(fact, {"needed": skill.needed}), *(Phrase(f"modifier.{why}") for why in skill.explained)


def _unspotted(game: Game, actor: Id, target: Id) -> bool:
    return hidden(game, actor, target) and target not in fighter_of(game, actor).spotted


def _spotting(game: Game, actor: Id, target: Id) -> Skill:
    scoped = any(tables().weapons[gun.id].scope for gun in game.world.people[actor].in_hand)
    return plain_skill(game, actor).given(sighting(game, actor, target) + modifiers(scope=scoped))


def _try_to_spot(game: Game, actor: Id, target: Id, skill: Skill) -> bool:
    spend(game, actor, tables().costs.spot)
    if found := check(game, actor, "spot", skill, target):
        fighter_of(game, actor).spotted.append(target)
    return found


def _plan_spot(game: Game, actor: Id, order: Order) -> Plan:
    target = sighted_target(game.world, actor, order)
    if not _unspotted(game, actor, target):
        raise Refused("already_spotted")
    skill = _spotting(game, actor, target).given(aiming(game, actor))
    odds = success_chance(skill.value)
    return Plan(
        order,
        cost=afford(game, actor, tables().costs.spot),
        odds=(("spot", odds),),
        expected_kills=_SPOTTING_IN_KILLS * odds,
        facts=explained(skill, "fact.spot"),
        targets=(target,),
    )


def _spot(game: Game, actor: Id, plan: Plan) -> None:
    skill = _spotting(game, actor, plan.targets[0]).given(aiming(game, actor))
    fighter_of(game, actor).activation.aim = 0
    _try_to_spot(game, actor, plan.targets[0], skill)


class Round(NamedTuple):
    gun: Weapon
    profile: Profile
    victims: list[Id]
    skill: Skill
    attack: Attack
    points: int


def _line_up(game: Game, actor: Id, order: Order) -> Round:
    """Raises Refused if this shot cannot be made."""
    world, gun = game.world, loaded_guns(game, actor)[0]
    profile, target = tables().weapons[gun.id], sighted_target(world, actor, order)
    if order.count > 1 or order.spread > 1:
        raise Refused("one_shot")
    if (inches := world.apart(actor, target)) > profile.range:
        raise Refused("out_of_range")
    foes = engaged_with(world, actor)
    if foes and not (profile.handgun and target in world.enemies_beside(actor)):
        raise Refused("in_melee")
    skill = marksmanship(game, actor, scuffle(game, actor, target) if foes else sighting(game, actor, target))
    throw, width = at_range(profile, inches)
    victims = caught(game, actor, target, width)
    attack = Attack(skill.value, injuries(game, profile, throw, victims))
    return Round(gun, profile, victims, skill, attack, attack_cost(game, actor, auto=automatic(game, actor)))


def _toll(game: Game, actor: Id, shot: Round, place: int) -> float:
    """What the shot is worth against one of those under it, in kills."""
    world, victim = game.world, shot.victims[place]
    hurts, kills = (damage_chance(shot.attack, least, place) for least in (1, lethal(game, victim)))
    if world.side_of(victim) is world.side_of(actor):
        return -_FRIEND_IN_KILLS * hurts
    return kills + _WOUND_IN_KILLS * (hurts - kills) * (victim in world.people)


def plan_shot(game: Game, actor: Id, order: Order) -> Plan:
    """A target in cover is spotted first. With the points for no more than that, this only spots."""
    world, shot = game.world, _line_up(game, actor, order)
    target, points, sees, facts = shot.victims[0], shot.points, 1.0, explained(shot.skill)
    if _unspotted(game, actor, target):
        if at_call(game, actor) < (points := points + tables().costs.spot):
            return _plan_spot(game, actor, Order("spot", target))
        spotting = _spotting(game, actor, target)
        sees, facts = success_chance(spotting.value), (*explained(spotting, "fact.spot_first")[:1], *facts)
    hit, kill = success_chance(shot.attack.skill), damage_chance(shot.attack, lethal(game, target))
    odds = {
        "hit": hit,
        "kill": kill,
        "down": (hit - kill) * (target in world.zombies and not world.bodies[target].down),
    }
    odds["hit_friend"] = hit * any(world.side_of(victim) is world.side_of(actor) for victim in shot.victims)
    odds["empty"] = mishap_chance(shot.attack.skill) * (shot.profile.mishap is not Mishap.NONE)
    return Plan(
        order,
        cost=afford(game, actor, points),
        odds=tuple((label, round(sees * chance, 12)) for label, chance in odds.items()),
        expected_kills=sees * sum(_toll(game, actor, shot, place) for place in range(len(shot.victims))),
        noise=shot.profile.noise,
        facts=facts,
        targets=tuple(shot.victims),
    )


def _shoot(game: Game, actor: Id, plan: Plan) -> None:
    world, shot = game.world, _line_up(game, actor, plan.order)
    body, target, skill = world.bodies[actor], shot.victims[0], shot.skill
    if _unspotted(game, actor, target) and not _try_to_spot(
        game, actor, target, _spotting(game, actor, target)
    ):
        return
    spend_attack(game, actor, shot.points)
    cells = tuple(world.bodies[victim].cell for victim in shot.victims)
    body.facing = bearing(body.cell, cells[0])
    game.tally("shot")
    game.state.conduct[actor].fought |= world.apart(actor, target) <= tables().zombie_sight
    done = roll_attack(game.dice(), shot.attack)
    numbers = (done.roll.face,), (skill.needed,), len(done.hurts), "hit" if done.hurts else "miss"
    game.emit(Shot(actor, shot.gun.id, plan.targets, *numbers, skill.explained, body.cell, cells))
    terror = modifiers(machine_gunned=shot.profile.suppresses)
    for victim, hurt in zip(shot.victims, done.hurts, strict=False):
        wound(game, victim, actor, hurt, "shot", terror)
    for victim in () if done.hurts else shot.victims:
        if victim in world.people:
            frighten(game, victim, Fright(body.cell, False, terror))
    make_noise(game, actor, shot.profile.noise)
    if done.roll.mishap and shot.profile.mishap is Mishap.EMPTY:
        run_dry(game, actor, shot.gun)
    elif done.roll.mishap and shot.profile.mishap is Mishap.STRING:
        shot.gun.ready = 0
        game.emit(Did(actor, "mishap_string", weapon=shot.gun.id))


def _next_roll_cost(game: Game, actor: Id) -> int:
    return attack_cost(game, actor, auto=automatic(game, actor))


def _plan_aim(game: Game, actor: Id, order: Order) -> Plan:
    if fighter_of(game, actor).activation.aim >= tables().most_aim:
        raise Refused("fully_aimed")
    if not enemies_in_view(game.world, actor):
        raise Refused("no_target")
    afford(game, actor, tables().costs.aim + _next_roll_cost(game, actor))  # or the aim would be wasted
    return Plan(order, cost=afford(game, actor, tables().costs.aim))


def _aim(game: Game, actor: Id, plan: Plan) -> None:
    activation = fighter_of(game, actor).activation
    spend(game, actor, tables().costs.aim)
    activation.aim += 1
    activation.share = max(activation.share, activation.spent + _next_roll_cost(game, actor))
    game.emit(Did(actor, "aim"))


FIRE = Action("fire", plan_shot, _shoot, orders=at_each_enemy("fire"))
SPOT = Action("spot", _plan_spot, _spot, orders=at_each_enemy("spot"))
AIM = Action("focus", _plan_aim, _aim)
