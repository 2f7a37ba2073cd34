"""The Shoot action, and Focus."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import bearing
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did, Shot
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.procedures.drink import Drunk
from atz_rogue.procedures.kit import loaded_guns, run_dry
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.targets import at_each_enemy, enemies_in_view, sighted_target, spread_over
from atz_rogue.rulesets.rage.budget import require_action, spend_action
from atz_rogue.rulesets.rage.damage import harm_model, harm_survivor, odds_against
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.rulesets.rage.rolls import Strike, attack_odds, roll_attack, shares, spends_clip, strike_at
from atz_rogue.rulesets.rage.sightlines import cover, friends_touching, obstruction
from atz_rogue.rulesets.rage.state import model_of
from atz_rogue.rulesets.rage.tables import Profile, tables, total
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id

_FRIEND_IN_KILLS = 4  # what hurting a friend costs, to anyone weighing up a shot
_WOUND_IN_KILLS = 0.5  # and what wounding one of the living is worth


def condition(game: Game, actor: Id) -> tuple[str, ...]:
    """What helps or hinders every attack that this survivor makes just now."""
    model = model_of(game, actor)
    focused = model.activation.focused and actor in game.state.active
    return modifiers(focus=focused, shaken=model.shaken, nauseous=model.drunk is Drunk.NAUSEOUS)


def marksmanship(traits: Sequence[Attribute], profile: Profile, inches: int) -> tuple[str, ...]:
    far = inches > tables().long_range and not profile.scope
    return modifiers(crack_shot=Attribute.CRACK_SHOT in traits, long_range=far)


class Volley(NamedTuple):
    gun: Weapon
    targets: list[Id]
    strikes: tuple[Strike, ...]
    reasons: tuple[str, ...]  # for the first target
    friends: list[list[Id]]  # in contact with each target


def line_up(game: Game, actor: Id, order: Order) -> Volley:
    """Raises Refused if this shot cannot be made."""
    world, traits, here = game.world, model_of(game, actor).traits, game.world.bodies[actor].cell
    gun, *other_hand = loaded_guns(game, actor)
    profile, target = tables().weapons[gun.id], sighted_target(world, actor, order)
    if world.apart(actor, target) > profile.range:
        raise Refused("out_of_range")
    if blocked := obstruction(world, here, world.bodies[target].cell):
        raise Refused(blocked)
    most = profile.dice + bool(other_hand and Attribute.AMBIDEXTROUS in traits)
    if (dice := order.count or most) > most:
        raise Refused("too_many_rounds")
    if order.spread > dice:
        raise Refused("spread_too_wide")
    others = enemies_in_view(world, actor, profile.range) if order.spread > 1 else []
    clear = [enemy for enemy in others if not obstruction(world, here, world.bodies[enemy].cell)]
    targets = spread_over(world, target, clear, order.spread, most)
    friends = [friends_touching(world, actor, world.bodies[enemy].cell) for enemy in targets]
    reasons = [
        condition(game, actor)
        + marksmanship(traits, profile, world.apart(actor, enemy))
        + cover(world, enemy, here)
        + modifiers(into_melee=bool(beside), stunned_target=world.bodies[enemy].down)
        for enemy, beside in zip(targets, friends, strict=True)
    ]
    rav = card_of(game, actor).rav + profile.rav
    strikes = tuple(
        strike_at(card_of(game, enemy), world.bodies[enemy].down, [rav + total(why)] * share)
        for enemy, why, share in zip(targets, reasons, shares(dice, len(targets)), strict=True)
    )
    return Volley(gun, targets, strikes, reasons[0], friends)


def _plan_shot(game: Game, actor: Id, order: Order) -> Plan:
    volley = line_up(game, actor, order)
    odds, expected = attack_odds(volley.strikes)
    if risky := tuple(s for s, friends in zip(volley.strikes, volley.friends, strict=True) if friends):
        stray = chance(roll_attack, risky, lambda results: any(struck.ones for struck in results))
        odds, expected = odds | {"hit_friend": stray}, expected - _FRIEND_IN_KILLS * stray
    if volley.targets[0] in game.world.people:
        expected += _WOUND_IN_KILLS * (odds["hit"] - odds["kill"])
    needs = Phrase(
        "fact.needs", {"die": volley.strikes[0].needed[0], "dv": card_of(game, volley.targets[0]).dv}
    )
    return Plan(
        evolve(order, count=sum(len(strike.needed) for strike in volley.strikes)),
        odds=odds_against(game, volley.targets[0], odds),
        expected_kills=expected,
        noise=tables().weapons[volley.gun.id].noise,
        facts=(needs, *(Phrase(f"modifier.{reason}") for reason in volley.reasons)),
        targets=tuple(volley.targets),
    )


def _shoot(game: Game, actor: Id, plan: Plan) -> None:
    world, volley = game.world, line_up(game, actor, plan.order)
    body, gun = world.bodies[actor], volley.gun
    cells = tuple(world.bodies[target].cell for target in volley.targets)
    body.facing = bearing(body.cell, cells[0])
    game.tally("shot")
    game.state.conduct[actor].fought |= world.apart(actor, volley.targets[0]) <= tables().zombie_sight
    results = roll_attack(game.dice(), volley.strikes)
    faces = tuple(face for struck in results for face in struck.faces)
    needed = tuple(face for strike in volley.strikes for face in strike.needed)
    hits = sum(struck.damage for struck in results)
    result = "hit" if hits else "miss"
    game.emit(
        Shot(actor, gun.id, plan.targets, faces, needed, hits, result, volley.reasons, body.cell, cells)
    )
    for target, struck in zip(volley.targets, results, strict=True):
        harm_model(game, target, actor, struck)
    make_noise(game, actor, plan.noise)
    if spends_clip(results):
        run_dry(game, actor, gun)
    elif tables().weapons[gun.id].single_shot:
        gun.ready = 0
    for friends, struck in zip(volley.friends, results, strict=True):
        if friends and struck.ones:
            game.emit(Did(actor, "stray_shot", friend := game.dice().pick(friends)))
            harm_survivor(game, friend, actor, struck.ones)


def _plan_focus(game: Game, actor: Id, order: Order) -> Plan:
    require_action(game, actor, combat=True, count=2)  # with no action left to attack, it would be wasted
    return Plan(order, cost="action")


def _focus(game: Game, actor: Id, plan: Plan) -> None:
    spend_action(game, actor)
    model_of(game, actor).activation.focused = True
    game.emit(Did(actor, "focus"))


FIRE = Action("fire", _plan_shot, _shoot, Effort.ATTACK, at_each_enemy("fire"))
FOCUS = Action("focus", _plan_focus, _focus)
