"""The close combat action, with a move first if the enemy is not yet in contact."""

from attrs import define

from atz_rogue.core.geometry import INCH, Cell
from atz_rogue.core.odds import chance, outcomes
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Step
from atz_rogue.procedures.targets import at_each_enemy, sighted_target
from atz_rogue.procedures.walking import affordable_path, require_on_foot
from atz_rogue.rulesets.akula import movement
from atz_rogue.rulesets.akula.budget import require_actions, spend_action, stride
from atz_rogue.rulesets.akula.contact import grapplers, is_held
from atz_rogue.rulesets.akula.melee import Melee, combat, felled, is_loud, square_up
from atz_rogue.rulesets.akula.rolls import Bout, Toll, roll_fight
from atz_rogue.rulesets.akula.rousing import disturbance
from atz_rogue.rulesets.akula.state import survivor_of, zed_of
from atz_rogue.world.components import Id
from atz_rogue.world.paths import step_cost
from atz_rogue.world.routes import route


def _seen_round(game: Game, actor: Id, cell: Cell) -> list[Id]:
    known = game.world.known_enemies(actor)
    return [figure for figure in game.world.around_cell(cell) if figure in known]


def _approach(game: Game, actor: Id, enemy: Id) -> list[Cell]:
    """It must leave an action for the attack, and pass no door, friend or other zed."""
    world, level, go = game.world, game.world.level, survivor_of(game, actor).go
    if enemy in world.enemies_beside(actor):
        return []
    if is_held(game, actor):
        raise Refused("held")
    require_on_foot(game, actor)
    reach, there = go.move_left + (go.actions - 1) * stride(game, actor), world.bodies[enemy].cell
    if world.apart(actor, enemy) > reach // INCH + 1 and not level.links.get(there):
        raise Refused("too_far_to_charge")
    sides = [cell for cell in level.neighbours(there) if cell in level and level.touching(cell, there)]
    free = [cell for cell in sides if world.occupant(cell) not in world.friends(actor)]
    if not (path := route(world, game.rules.prices, actor, free, wary=False)):
        raise Refused("no_way")
    in_the_way = any(level.terrain_at(c).opens_to or world.occupant(c) in world.friends(actor) for c in path)
    if in_the_way or any(grapplers(game, _seen_round(game, actor, cell)) for cell in path[:-1]):
        raise Refused("no_clear_run")
    if affordable_path(game, world.bodies[actor].cell, path, reach) != path:
        raise Refused("too_far_to_charge")
    return path


def _odds(game: Game, melee: Melee) -> tuple[dict[str, float], float]:
    """The chances to show, and the kills to expect."""
    fight, first = melee.fight, melee.enemies[0]

    def tolls(bout: Bout) -> list[Toll]:
        if first in game.world.people:
            return [bout.damage.toll] if bout.margin.pips > 0 else []
        return [damage.toll for damage in felled(game, melee.enemies, bout.margin.pips).values()]

    def loses(*to: Toll) -> float:
        return chance(roll_fight, fight, lambda bout: bout.margin.pips < 0 and bout.damage.toll in to)

    odds = {
        "win": chance(roll_fight, fight, lambda bout: tolls(bout)[:1] not in ([], [Toll.UNHURT])),
        "kill": chance(roll_fight, fight, lambda bout: tolls(bout)[:1] == [Toll.DEAD]),
        "lose": loses(Toll.HURT, Toll.TOO_TOUGH, Toll.OUT, Toll.DEAD),
        "dead": loses(Toll.DEAD),
    }
    return odds, sum(likely * tolls(bout).count(Toll.DEAD) for bout, likely in outcomes(roll_fight, fight))


def _plan_attack(game: Game, actor: Id, order: Order) -> Plan:
    world, enemy = game.world, sighted_target(game.world, actor, order)
    if enemy in world.zombies and zed_of(game, enemy).horde:
        raise Refused("horde")
    if world.beaten(enemy):
        raise Refused("target_down")
    require_actions(game, actor)
    path = _approach(game, actor, enemy)
    cell = path[-1] if path else world.bodies[actor].cell
    touching = list(dict.fromkeys([enemy, *_seen_round(game, actor, cell)]))
    if world.bodies[enemy].down and grapplers(game, touching):
        raise Refused("standing_first")
    melee = square_up(game, actor, enemy, touching)
    odds, expected = _odds(game, melee)
    noise, loudness = disturbance(game, actor, cell) if is_loud(game, actor) else (0, Phrase("fact.silent"))
    scores = Phrase("fact.melee", {"own": melee.fight.own, "theirs": melee.fight.theirs})
    return Plan(
        order,
        cost="move_and_action" if path else "action",
        odds=tuple(odds.items()),
        expected_kills=expected,
        noise=noise,
        facts=(loudness, scores, *(Phrase(f"modifier.{reason}") for reason in melee.reasons)),
        targets=tuple(melee.enemies),
        path=tuple(path),
    )


@define
class Rush(Step):
    """One cell of the way in, or the attack at the end of it."""

    tag = "akula.rush"
    actor: Id
    target: Id
    path: list[Cell]

    def run(self, game: Game) -> None:
        world, actor = game.world, self.actor
        if actor not in game.state.active or not survivor_of(game, actor).go.actions:
            return
        if not self.path and self.target in world.enemies_beside(actor):
            spend_action(game, actor)
            combat(game, actor, self.target)
        elif cost := self._next_cost(game):
            game.push(Rush(actor, self.target, self.path[1:]))
            movement.step(game, actor, self.path[0], cost)
        else:
            game.emit(Did(actor, "charge_short"))

    def _next_cost(self, game: Game) -> int | None:
        world = game.world
        if not self.path or self.path[0] in world.occupants or is_held(game, self.actor):
            return None
        return step_cost(world.level, game.rules.prices.living, world.bodies[self.actor].cell, self.path[0])


def _attack(game: Game, actor: Id, plan: Plan) -> None:
    game.push(Rush(actor, plan.targets[0], list(plan.path)))


ATTACK = Action("attack", _plan_attack, _attack, orders=at_each_enemy("attack"))
