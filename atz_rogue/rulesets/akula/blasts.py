"""Bombs and launchers: they hit like a gun, and a miss scatters."""

from atz_rogue.core.geometry import COMPASS
from atz_rogue.engine.decisions import Order, Phrase, Plan
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Hazard
from atz_rogue.procedures import ordnance
from atz_rogue.rulesets.akula.budget import require_actions, spend_action
from atz_rogue.rulesets.akula.rolls import Shots
from atz_rogue.rulesets.akula.rousing import disturbance
from atz_rogue.rulesets.akula.shooting import aim_at, shot_odds
from atz_rogue.rulesets.akula.tables import tables
from atz_rogue.rulesets.akula.wounds import befall, shot_at
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


def _rounds(bomb: Weapon) -> int:
    return min(tables().weapons[bomb.id].dice, bomb.clips)


def _plan_throw(game: Game, actor: Id, order: Order) -> Plan:
    bomb, target = ordnance.line_up(game, actor, order)
    aim, cell = aim_at(game, actor, bomb, target), game.world.bodies[target].cell
    require_actions(game, actor)
    area = ordnance.blast_area(game.world, cell)
    enemies, friends = ordnance.known_victims(game, actor, area)
    odds = {
        victim: shot_odds(Shots(aim.needed, shot_at(game, victim, aim.damage, _rounds(bomb))))
        for victim in (target, *enemies)
    }
    noise, loudness = (
        disturbance(game, actor, cell) if ordnance.noise_of(bomb) else (0, Phrase("fact.silent"))
    )
    return Plan(
        order,
        cost="action",
        odds=(("on_target", odds[target]["hit"]),),
        expected_kills=sum(each["kill"] for each in odds.values()),
        noise=noise,
        facts=(Phrase("fact.blast", {"count": len(odds)}), *aim.facts, loudness),
        targets=tuple(odds),
        area=tuple(area),
        warning="friend_in_blast" if friends else "",
    )


def _throw(game: Game, actor: Id, plan: Plan) -> None:
    """Every round is in the air before the first goes off."""
    world, dice, (bomb, target) = game.world, game.dice(), ordnance.line_up(game, actor, plan.order)
    aim, aimed_at, areas = aim_at(game, actor, bomb, target), world.bodies[target].cell, []
    spend_action(game, actor)
    for _ in range(_rounds(bomb)):
        game.tally("throw")
        ordnance.let_fly(game, actor, bomb, target)
        face = dice.die()
        strays = () if face >= aim.needed else (dice.die(len(COMPASS)), dice.die())
        result = "strays" if strays else "lands"
        game.emit(Tested(actor, "lob", (face, *strays), aim.needed, int(not strays), result, aim.reasons))
        cell = ordnance.scatter(world, aimed_at, strays[0] - 1, strays[1]) if strays else aimed_at
        areas.append(ordnance.blast_area(world, cell) or [cell])
    for area in areas:
        ordnance.go_off(game, actor, bomb, area)
    hazard = Hazard("fire" if bomb.kind.incendiary else "blast", bomb.kind.impact, actor)
    for victim in (victim for area in areas for victim in ordnance.caught_in(world, area)):
        if victim in world.bodies:
            befall(game, victim, hazard, shot_at(game, victim, aim.damage))


THROW = Action("throw", _plan_throw, _throw, orders=ordnance.throw_orders)
