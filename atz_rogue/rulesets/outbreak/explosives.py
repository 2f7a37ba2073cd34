"""Grenades, and the other books' explosives: a kill zone, and a danger zone round it."""

from atz_rogue.core.geometry import COMPASS, Cell
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Hazard
from atz_rogue.procedures import ordnance
from atz_rogue.rulesets.outbreak.budget import afford, attack_cost, spend_attack
from atz_rogue.rulesets.outbreak.morale import frighten
from atz_rogue.rulesets.outbreak.rolls import Injury, roll_injury, success_chance
from atz_rogue.rulesets.outbreak.shooting import explained, marksmanship
from atz_rogue.rulesets.outbreak.sightlines import engaged_with, sighting
from atz_rogue.rulesets.outbreak.skills import armour_save, check
from atz_rogue.rulesets.outbreak.state import Fright
from atz_rogue.rulesets.outbreak.tables import Throw, tables
from atz_rogue.rulesets.outbreak.wounds import befall, lethal
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


def _zones(game: Game, bomb: Weapon, centre: Cell) -> dict[Cell, Throw]:
    """The damage in each cell, nearest first."""
    damage: dict[Cell, Throw] = {}
    for zone in tables().explosives[bomb.id]:
        for cell in ordnance.blast_area(game.world, centre, zone.radius) or [centre]:
            damage.setdefault(cell, zone.damage)
    return damage


def _injury(game: Game, victim: Id, zones: dict[Cell, Throw]) -> Injury:
    return Injury(zones[game.world.bodies[victim].cell], armour_save(game, victim))


def _kill_chance(game: Game, victim: Id, zones: dict[Cell, Throw]) -> float:
    least = lethal(game, victim)
    return chance(roll_injury, _injury(game, victim, zones), lambda hurt: hurt.points >= least)


def _plan_throw(game: Game, actor: Id, order: Order) -> Plan:
    bomb, target = ordnance.line_up(game, actor, order)
    if engaged_with(game.world, actor):
        raise Refused("in_melee")
    skill = marksmanship(game, actor, sighting(game, actor, target))
    zones, lands = _zones(game, bomb, game.world.bodies[target].cell), success_chance(skill.value)
    enemies, friends = ordnance.known_victims(game, actor, list(zones))
    victims = tuple(dict.fromkeys((target, *enemies)))
    blast = Phrase("fact.blast", {"count": len(victims), "inches": tables().scatter_die})
    return Plan(
        order,
        cost=afford(game, actor, attack_cost(game, actor)),
        odds=(("on_target", lands),),
        expected_kills=lands * sum(_kill_chance(game, victim, zones) for victim in victims),
        noise=ordnance.noise_of(bomb),
        facts=(blast, *explained(skill)),
        targets=victims,
        area=tuple(zones),
        warning="friend_in_blast" if friends else "",
    )


def _throw(game: Game, actor: Id, plan: Plan) -> None:
    world, (bomb, target) = game.world, ordnance.line_up(game, actor, plan.order)
    skill, cell = marksmanship(game, actor, sighting(game, actor, target)), world.bodies[target].cell
    spend_attack(game, actor, attack_cost(game, actor))
    ordnance.let_fly(game, actor, bomb, target)
    if not check(game, actor, "throw", skill):
        direction = game.dice().die(len(COMPASS)) - 1
        cell = ordnance.scatter(world, cell, direction, game.dice().die(tables().scatter_die))
    zones, fright = _zones(game, bomb, cell), Fright(cell, False, ("blasted",))
    ordnance.go_off(game, actor, bomb, list(zones))
    hazard = Hazard("fire" if bomb.kind.incendiary else "blast", bomb.kind.impact, actor)
    for victim in ordnance.caught_in(world, list(zones)):
        if victim in world.people:
            frighten(game, victim, fright)
        if victim in world.bodies:
            befall(game, victim, hazard, roll_injury(game.dice(), _injury(game, victim, zones)), fright)


THROW = Action("throw", _plan_throw, _throw, orders=ordnance.throw_orders)
