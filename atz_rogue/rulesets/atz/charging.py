"""Going for an enemy by hand: the charge, fighting on, and finishing one that is down."""

from collections.abc import Iterator

from attrs import define, evolve

from atz_rogue.content.people import Attribute
from atz_rogue.content.terrain import UNKNOWN
from atz_rogue.core.geometry import Cell, bearing
from atz_rogue.core.odds import chance, outcomes
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did, Harmed
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Step
from atz_rogue.procedures.casualties import die
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.pools import Pool, roll_pool
from atz_rogue.procedures.targets import at_each_enemy, sighted_target
from atz_rogue.procedures.walking import Dash, affordable_path, require_on_foot
from atz_rogue.rulesets.atz.brawl import IMPROVISED, roll_margins, round_odds
from atz_rogue.rulesets.atz.firefight import Obey
from atz_rogue.rulesets.atz.gauntlet import Charge, reception
from atz_rogue.rulesets.atz.groups import with_leader
from atz_rogue.rulesets.atz.melee import Melee, armour_may_hold, fighter_of, follow_through, pool_against
from atz_rogue.rulesets.atz.nerve import Trial, footing, trial, undergo
from atz_rogue.rulesets.atz.reactions import Charged, close_in
from atz_rogue.rulesets.atz.sprinting import sprint, sprint_chance
from atz_rogue.rulesets.atz.state import (
    atz,
    figure_of,
    in_contact,
    require_active,
    require_free,
    standing_foes,
    upright,
)
from atz_rogue.rulesets.atz.tables import Outcome, tables
from atz_rogue.world.components import Id, Posture, Side
from atz_rogue.world.routes import route


def _charge_trial(game: Game, actor: Id, enemy: Id) -> Trial:
    world = game.world
    indoors = world.level.building_at(world.bodies[actor].cell) is not None
    row = "building" if indoors else footing(game, actor, world.bodies[enemy].cell)
    led, set_by_leader = with_leader(game, actor), atz(game).leader_charge
    capped = (
        led
        and world.side_of(actor) is Side.PARTY
        and set_by_leader is not None
        and Attribute.STONE_COLD not in figure_of(game, actor).traits
    )
    return trial(
        game,
        actor,
        "wanting_to_charge",
        row,
        led=led,
        against=enemy,
        most=(set_by_leader or 0) if capped else 2,
    )


def _covers(game: Game, actor: Id, path: list[Cell], left: int) -> list[Cell]:
    fresh = not figure_of(game, actor).turn.moved
    return affordable_path(game, game.world.bodies[actor].cell, path, left, fresh)


def _approach(game: Game, actor: Id, enemy: Id) -> tuple[list[Cell], float]:
    """The way into contact, and the chance of getting all the way along it."""
    world, there = game.world, game.world.bodies[enemy].cell
    turn = figure_of(game, actor).turn
    if turn.tripping:
        raise Refused("no_move")
    if in_contact(game, actor, enemy):
        return [], 1.0
    require_on_foot(game, actor)
    if world.apart(actor, enemy) > tables().fast_move[2] + 1:
        raise Refused("too_far_to_charge")
    # A charge keeps to known ground and ignores unseen zombies, or its odds would give them away.
    friends = {world.bodies[friend].cell for friend in world.friends(actor)}
    sides = [c for c in world.level.neighbours(there) if c in world.level and c not in friends]
    sides = [c for c in sides if world.known_tiles(actor)[c] != UNKNOWN and world.level.touching(c, there)]
    path = route(world, game.rules.prices, actor, sides, wary=False)
    if not path or any(world.known_tiles(actor)[cell] == UNKNOWN for cell in path):
        raise Refused("no_way")

    def reaches(left: int) -> bool:
        return _covers(game, actor, path, left) == path

    if not (reach := 1.0 if reaches(turn.move_left) else sprint_chance(game, actor, reaches)):
        raise Refused("too_far_to_charge")
    return path, reach


def _round_plan(game: Game, actor: Id, order: Order, foes: list[Id], surprise: int | None = None) -> Plan:
    """The odds of one round against these enemies. The kill is of the first, whose dice `surprise` limits."""
    own = fighter_of(game, actor, foes)
    pools = [pool_against(game, enemy, actor) for enemy in foes]
    if surprise is not None:
        pools[0] = Pool(min(surprise, pools[0].dice), pools[0].target)
    gun, finishes = follow_through(game, actor, foes[0], own.impact or IMPROVISED)
    margins = outcomes(roll_margins, (own.pool, pools[0]))
    lands = sum(p * (1 - armour_may_hold(game, foes[0], margin)) for (margin,), p in margins if margin > 0)
    kill = finishes * round(lands, 12)
    odds = round_odds(own.pool, pools)
    numbers: dict[str, int | str] = {
        "dice": own.pool.dice,
        "own": own.pool.target,
        "its": pools[0].target,
        "theirs": pools[0].dice,
    }
    return Plan(
        order,
        cost="activation",
        odds=(("win", odds["win"]), ("kill", kill), ("lose", odds["lose"])),
        expected_kills=kill,
        noise=gun.kind.rounds[0] if gun and not gun.kind.primitive else 0,
        facts=(
            Phrase("fact.melee" if foes[0] in game.world.zombies else "fact.brawl", numbers),
            *(Phrase(f"modifier.{reason}") for reason in own.modifiers),
        ),
        targets=(foes[0],),
    )


def _under_fire(game: Game, actor: Id, plan: Plan, test: Trial, goes_in: float) -> Plan:
    """One of the living may shoot, run or be surprised. Contact is then the chance of coming to blows."""
    turn, enemy, path = figure_of(game, actor).turn, plan.targets[0], list(plan.path)
    hero = chance(roll_pool, test.pool, lambda p: p.ones == 2 and test.reads(p.count) is Outcome.CHARGE)
    end, fast = plan.path[-1] if path else game.world.bodies[actor].cell, turn.fast
    fast |= _covers(game, actor, path, turn.move_left) != path
    met = reception(game, Charge(actor, enemy, end, fast, hero / test.chance(Outcome.CHARGE)))
    blows = sum(met.blows.values())
    rounds = [(_round_plan(game, actor, plan.order, [enemy], dice), p) for dice, p in met.blows.items()]
    odds = {
        label: sum(each.chance(label) * p for each, p in rounds) / blows if blows else 0.0
        for label, _ in plan.odds
    }
    odds = {"contact": goes_in * blows, "shot_down": goes_in * met.shot_down, **odds}
    return evolve(
        plan,
        odds=tuple((label, round(likelihood, 12)) for label, likelihood in odds.items()),
        facts=(*plan.facts, Phrase("fact.may_be_shot")),
        expected_kills=odds["contact"] * odds["kill"],
    )


def _plan_attack(game: Game, actor: Id, order: Order) -> Plan:
    turn, enemy = figure_of(game, actor).turn, sighted_target(game.world, actor, order)
    require_active(game, actor)
    if not upright(game, enemy):
        raise Refused("target_down")
    if foes := standing_foes(game, actor):
        if enemy not in foes:
            raise Refused("in_melee")
        return _round_plan(
            game, actor, evolve(order, option="on"), sorted(foes, key=lambda foe: foe != enemy)
        )
    if turn.fired or turn.broke_off:
        raise Refused("fired_before_charge" if turn.fired else "just_broke_off")
    path, reach = _approach(game, actor, enemy)
    test = _charge_trial(game, actor, enemy)
    goes_in = reach * test.chance(Outcome.CHARGE)
    plan = evolve(_round_plan(game, actor, order, [enemy]), path=tuple(path))
    if enemy in game.world.people and goes_in:
        return _under_fire(game, actor, plan, test, goes_in)
    return evolve(plan, odds=(("contact", goes_in), *plan.odds), expected_kills=goes_in * plan.expected_kills)


@define
class Contact(Step):
    """The end of a charge."""

    tag = "atz.contact"
    actor: Id
    enemy: Id

    def run(self, game: Game) -> None:
        if not upright(game, self.actor) or not upright(game, self.enemy):
            return
        figure = figure_of(game, self.actor)
        from_hiding, figure.hidden = figure.hidden, False
        if figure.turn.tripping or not in_contact(game, self.actor, self.enemy):
            game.emit(Did(self.actor, "charge_short"))
            return
        figure.foes.append(self.enemy)
        if self.enemy in game.world.people:
            close_in(game, self.actor, self.enemy)
            game.push(Charged(self.enemy, surprised=from_hiding or None), Melee([self.actor]))
            return
        game.world.zombies[self.enemy].feeding = 0
        body = game.world.bodies[self.enemy]
        body.facing = bearing(body.cell, game.world.bodies[self.actor].cell)
        game.push(Melee([self.actor]))


def _attack(game: Game, actor: Id, plan: Plan) -> None:
    turn, enemy, path = figure_of(game, actor).turn, plan.targets[0], list(plan.path)
    game.world.bodies[actor].posture = Posture.STANDING
    if standing_foes(game, actor):
        game.push(Melee([actor]))
        return
    outcome, passed = undergo(game, actor, _charge_trial(game, actor, enemy), enemy)
    if actor == game.leader():
        atz(game).leader_charge = passed
    if outcome is Outcome.CHARGE:
        if _covers(game, actor, path, turn.move_left) != path:
            sprint(game, [actor])
        game.push(Dash(actor, _covers(game, actor, path, turn.move_left)), Contact(actor, enemy))
        turn.moved = True
    else:
        game.push(Obey(actor, "wanting_to_charge", outcome, [enemy]))
    turn.done = True


def helpless_beside(game: Game, actor: Id) -> list[Id]:
    return [enemy for enemy in game.world.enemies_beside(actor) if game.world.bodies[enemy].down]


def _finish_orders(game: Game, actor: Id) -> Iterator[Order]:
    yield Order("finish", next(iter(helpless_beside(game, actor)), None))


def _plan_finish(game: Game, actor: Id, order: Order) -> Plan:
    person = game.world.people[actor]
    if order.target not in helpless_beside(game, actor):
        raise Refused("nothing_to_finish")
    require_free(game, actor)
    by_gun = not person.hand_weapons and any(gun.ready and not gun.kind.primitive for gun in person.in_hand)
    return Plan(order, odds=(("kill", 1.0),), expected_kills=1.0, noise=int(by_gun), targets=(order.target,))


def _finish(game: Game, actor: Id, plan: Plan) -> None:
    enemy, body = plan.targets[0], game.world.bodies[actor]
    cell = game.world.bodies[enemy].cell
    body.facing = bearing(body.cell, cell)
    make_noise(game, actor, plan.noise)
    game.emit(Harmed(enemy, actor, "finished_by_gun" if plan.noise else "finished", cell))
    die(game, enemy, actor, "executed")


ATTACK = Action("attack", _plan_attack, _attack, orders=at_each_enemy("attack"))
FINISH = Action("finish", _plan_finish, _finish, orders=_finish_orders)
