"""The Attack action in contact, and finishing off the downed."""

from collections.abc import Iterator

from attrs import evolve

from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Effort
from atz_rogue.procedures.targets import spread_over
from atz_rogue.rulesets.phases.attacks import Blow, facts_of, odds_of, share_out, worth
from atz_rogue.rulesets.phases.contact import at_each_nearby, contact_action, within_a_step
from atz_rogue.rulesets.phases.din import added_dice
from atz_rogue.rulesets.phases.melee import hand_weapon, profile_of, strike_with, swing
from atz_rogue.rulesets.phases.shooting import plan_shot, shoot
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id

_ARMS_SPAN = 3  # inches between opposite corners of the cells round a figure


def _shoots_instead(game: Game, actor: Id) -> bool:
    """A gun works as well in contact as anywhere, and far better than fists."""
    return not hand_weapon(game, actor) and any(gun.ready for gun in game.world.people[actor].in_hand)


def _blows(game: Game, actor: Id, order: Order, cell: Cell, weapon: Weapon | None) -> list[Blow]:
    assert order.target is not None
    world, shares = game.world, share_out(order, profile_of(weapon).hits)
    beside = [
        e for e in within_a_step(game, actor, False) if world.level.touching(cell, world.bodies[e].cell)
    ]
    targets = spread_over(world, order.target, beside, len(shares), _ARMS_SPAN)
    return [swing(game, actor, target, weapon, hits) for target, hits in zip(targets, shares, strict=True)]


def _plan_blows(game: Game, order: Order, weapon: Weapon | None, blows: list[Blow]) -> Plan:
    armed = Phrase("fact.armed", {"weapon": weapon.kind.name}) if weapon else Phrase("fact.unarmed")
    return Plan(
        order,
        odds=odds_of(blows[0].strike, "win"),
        expected_kills=sum(worth(game, blow) for blow in blows),
        noise=added_dice(game, profile_of(weapon).noise),
        facts=(armed, *facts_of(blows[0])),
        targets=tuple(blow.target for blow in blows),
    )


def _plan_attack(game: Game, actor: Id, order: Order, cell: Cell) -> Plan:
    if not _shoots_instead(game, actor):
        weapon = hand_weapon(game, actor)
        return _plan_blows(game, order, weapon, _blows(game, actor, order, cell, weapon))
    if cell != game.world.bodies[actor].cell:
        raise Refused("no_hand_weapon")
    shot = plan_shot(game, actor, order, "win")
    return evolve(shot, facts=(Phrase("fact.point_blank"), *shot.facts))


def _attack(game: Game, actor: Id, plan: Plan) -> None:
    if _shoots_instead(game, actor):
        shoot(game, actor, plan)
    else:
        weapon, here = hand_weapon(game, actor), game.world.bodies[actor].cell
        strike_with(game, actor, weapon, _blows(game, actor, plan.order, here, weapon))


def _attack_orders(game: Game, actor: Id) -> Iterator[Order]:
    """A weapon with two hits can give one each to two enemies."""
    enemies = within_a_step(game, actor, False)
    if len(enemies) > 1 and profile_of(hand_weapon(game, actor)).hits > 1:
        yield Order("attack", enemies[0], spread=2, option="split")
    yield from at_each_nearby("attack")(game, actor)


def _plan_finish(game: Game, actor: Id, order: Order, cell: Cell) -> Plan:
    """By hand and in silence, whatever is carried."""
    if order.target is None or not game.world.beaten(order.target):
        raise Refused("not_downed")
    return _plan_blows(game, order, None, [swing(game, actor, order.target, None, 1)])


def _finish(game: Game, actor: Id, plan: Plan) -> None:
    strike_with(game, actor, None, [swing(game, actor, plan.targets[0], None, 1)])


ATTACK = contact_action("attack", _plan_attack, _attack, _attack_orders)
FINISH = contact_action("finish", _plan_finish, _finish, at_each_nearby("finish", downed=True), Effort.BRIEF)
