"""Explosives: a hit catches the target's cell and some of its neighbours, with a damage roll for each."""

from attrs import evolve

from atz_rogue.content.fire import fire_table
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, neighbours, shifted
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort, Hazard
from atz_rogue.procedures import ordnance
from atz_rogue.procedures.noise import make_noise
from atz_rogue.rulesets.phases.ammunition import shots_left, spend_shot
from atz_rogue.rulesets.phases.attacks import Blow, aim, at_range, facts_of, odds_of, victim_of, worth
from atz_rogue.rulesets.phases.din import added_dice
from atz_rogue.rulesets.phases.harm import befall, provoke
from atz_rogue.rulesets.phases.rolls import (
    Strike,
    Struck,
    Toll,
    pass_chance,
    roll_d6,
    roll_damage,
    roll_splash,
    take_damage,
)
from atz_rogue.rulesets.phases.shooting import directions_to, stray_cell
from atz_rogue.rulesets.phases.tables import tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


def _line_up(game: Game, actor: Id, order: Order) -> tuple[Weapon, Blow]:
    bomb, target = ordnance.line_up(game, actor, order)
    if not shots_left(game, actor, bomb):
        raise Refused("empty")
    return bomb, aim(game, actor, target, tables().weapons[bomb.id], at_range(game, actor, target))


def _splash(game: Game, actor: Id, bomb: Weapon, cell: Cell) -> int:
    """How many neighbours are rolled for. A blast beside fuel is a large explosion (house rule)."""
    cells, tiles = tables().weapons[bomb.id].splash, game.world.known_tiles(actor)
    beside = {terrain().ids[tiles.item(near)] for near in neighbours(cell) if near in game.world.level}
    return max(cells, tables().large_splash) if cells and beside.intersection(tables().explosive) else cells


def _plan_throw(game: Game, actor: Id, order: Order) -> Plan:
    world, (bomb, blow) = game.world, _line_up(game, actor, order)
    centre = world.bodies[blow.target].cell
    splash = _splash(game, actor, bomb, centre)
    area = ordnance.blast_area(world, centre) if splash else [centre]
    enemies, friends = ordnance.known_victims(game, actor, area)

    def caught(*figures: Id) -> float:
        cells = {world.bodies[figure].cell for figure in figures}
        return (
            1.0 if centre in cells else chance(roll_splash, splash, directions_to(centre, cells).intersection)
        )

    def harm_to(enemy: Id) -> float:
        return worth(game, Blow(enemy, evolve(blow.strike, victim=victim_of(game, enemy)), ()))

    return Plan(
        order,
        odds=(*odds_of(blow.strike), ("hit_friend", pass_chance(blow.strike.needed) * caught(*friends))),
        expected_kills=sum(caught(enemy) * harm_to(enemy) for enemy in enemies),
        noise=added_dice(game, ordnance.noise_of(bomb)),
        facts=(Phrase("fact.splash" if splash else "fact.no_splash", {"cells": splash}), *facts_of(blow)),
        targets=tuple(dict.fromkeys((blow.target, *enemies))),
        area=tuple(area),
        warning="friend_in_blast" if friends else "",
    )


def _burst(game: Game, actor: Id, bomb: Weapon, centre: Cell, strike: Strike) -> None:
    world, dice, lit = game.world, game.dice(), len(game.world.flames)
    picked = [shifted(centre, way) for way in sorted(roll_splash(dice, _splash(game, actor, bomb, centre)))]
    exposed = ordnance.blast_area(world, centre)
    cells = [centre, *(cell for cell in picked if cell in exposed)]
    ordnance.go_off(game, actor, bomb, cells)
    # Ordinary flames last longer, so these are dated back to the round that makes them go out in time.
    lit_in = game.state.turn + tables().burns - 1 - fire_table().lasts
    world.flames[lit:] = [evolve(flame, turn=lit_in) for flame in world.flames[lit:]]
    hazard = Hazard("fire" if bomb.kind.incendiary else "blast", bomb.kind.impact, actor)
    for crowd in filter(None, [ordnance.caught_in(world, [cell]) for cell in cells]):
        damage = roll_damage(dice, strike.damage)
        for figure in (figure for figure in crowd if figure in world.bodies):
            own = evolve(strike, victim=victim_of(game, figure))
            struck = Struck(Toll.DEAD) if own.victim.downed else take_damage(dice, damage, own, Struck())
            befall(game, figure, hazard, struck)


def _throw(game: Game, actor: Id, plan: Plan) -> None:
    """A miss goes off harmlessly (house rule), unless Friendly Fire brings it down next door."""
    bomb, blow = _line_up(game, actor, plan.order)
    cell = game.world.bodies[blow.target].cell
    ordnance.let_fly(game, actor, bomb, blow.target)
    spend_shot(game, actor, bomb)
    game.tally("throw")
    roll = roll_d6(game.dice(), blow.strike.needed)
    result = "passed" if roll.passed else "failed"
    game.emit(Tested(actor, "throw", roll.faces, blow.strike.needed, int(roll.passed), result, blow.why))
    if landing := cell if roll.passed else stray_cell(game, cell):
        _burst(game, actor, bomb, landing, blow.strike)
    else:
        make_noise(game, actor, ordnance.noise_of(bomb), at=cell)
    provoke(game, blow.target, actor)


THROW = Action("throw", _plan_throw, _throw, Effort.ATTACK, ordnance.throw_orders)
