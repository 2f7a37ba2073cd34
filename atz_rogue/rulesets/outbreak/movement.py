"""Moving: walking, running, crawling, climbing, leaving contact, and the changes of posture."""

from atz_rogue.content.terrain import Going
from atz_rogue.core.geometry import INCH, Cell
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Allowance
from atz_rogue.procedures.activation import steered
from atz_rogue.procedures.walking import ground_cost, relocate, require_on_foot
from atz_rogue.rulesets.outbreak.budget import (
    ROOTED,
    afford,
    at_call,
    pace,
    present_pace,
    spare,
    spend,
)
from atz_rogue.rulesets.outbreak.melee import bite_at, scuffle
from atz_rogue.rulesets.outbreak.pouncing import lies_in_wait, pouncer, provoke
from atz_rogue.rulesets.outbreak.rolls import bite_chance, success_chance
from atz_rogue.rulesets.outbreak.sightlines import engaged_with, lying
from atz_rogue.rulesets.outbreak.skills import check, dodging, seriously_hurt
from atz_rogue.rulesets.outbreak.state import Gait, fighter_of, outbreak
from atz_rogue.rulesets.outbreak.tables import Nerve, tables
from atz_rogue.world.components import Id, Posture


def climb_points(game: Game, climbs: dict[Going, int], here: Cell, cell: Cell) -> int:
    """What a step costs in whole points, or 0 for plain ground. The foot of a ladder is plain."""
    level = game.world.level
    going = level.terrain_at(cell).going
    return 0 if going is Going.LADDER and not level.linked(here, cell) else climbs.get(going, 0)


def _climb(game: Game, actor: Id, cell: Cell) -> int:
    return climb_points(game, tables().climbs.living, game.world.bodies[actor].cell, cell)


def _left_behind(game: Game, actor: Id, cell: Cell) -> list[Id]:
    """The enemies that it has to get clear of to make this step."""
    world, slipped = game.world, fighter_of(game, actor).activation.slipped
    holders = [enemy for enemy in engaged_with(world, actor) if enemy not in slipped]
    return [] if all(world.level.touching(cell, world.bodies[e].cell) for e in holders) else holders


def require_freedom(game: Game, actor: Id) -> None:
    fighter = fighter_of(game, actor)
    require_on_foot(game, actor)
    if fighter.nerve in ROOTED:
        raise Refused("gone_to_ground")
    if fighter.activation.caught:
        raise Refused("caught")


def step_cost(game: Game, actor: Id, cell: Cell, move: Allowance) -> int:
    world, fighter = game.world, fighter_of(game, actor)
    cost = ground_cost(game, actor, cell, move.left, move.fresh)
    require_freedom(game, actor)
    friend = world.occupant(cell)
    if friend is not None and (engaged_with(world, friend) or engaged_with(world, actor)):
        raise Refused("friend_in_melee")
    if fighter.locked and _left_behind(game, actor, cell):
        raise Refused("parried")
    in_hand = fighter.activation.move_left
    if _climb(game, actor, cell):  # any whole point goes toward it
        return min(cost, move.left) if move.left > in_hand else move.left + 1
    # A new point always covers at least one cell, however hard the ground.
    return min(cost, in_hand + present_pace(game, actor)) if move.left > in_hand else cost


def step_odds(game: Game, actor: Id, cell: Cell) -> tuple[tuple[str, float], ...]:
    fighter = fighter_of(game, actor)
    if _left_behind(game, actor, cell):
        return () if fighter.dodged else (("break_off", success_chance(dodging(game, actor).value)),)
    found = pouncer(game, actor, cell, game.world.known_enemies(actor))
    if not found or not lies_in_wait(game, found[0]):
        return ()
    _, facts = bite_at(game, found[0], actor, scuffle(game, found[0], actor, actor, cell, fighter.runs))
    return (("lose", bite_chance(facts, lambda bitten: bitten.harmed)),)


def buy_moves(game: Game, actor: Id, points: int) -> None:
    fighter = fighter_of(game, actor)
    activation, in_hand = fighter.activation, fighter.activation.move_left
    spend(game, actor, points)
    activation.move_left = in_hand + points * present_pace(game, actor)
    activation.moved, activation.aim = True, 0
    fighter.gait = Gait.RUNNING if fighter.runs and not lying(game.world, actor) else Gait.WALKING


def _pay_for(game: Game, actor: Id, cell: Cell, cost: int) -> bool:
    """A climb may take more than one activation's points (house rule). Returns whether it is paid."""
    fighter = fighter_of(game, actor)
    if needed := _climb(game, actor, cell):
        points = max(1, min(needed - fighter.climbing, at_call(game, actor)))
        buy_moves(game, actor, points)
        fighter.climbing, fighter.activation.move_left = fighter.climbing + points, 0
        return fighter.climbing >= needed
    while fighter.activation.move_left < cost:
        buy_moves(game, actor, 1)
    fighter.activation.move_left -= cost
    return True


def _gets_clear(game: Game, actor: Id, holders: list[Id]) -> bool:
    fighter = fighter_of(game, actor)
    if fighter.dodged or check(game, actor, "break_off", dodging(game, actor)):
        fighter.activation.slipped += holders
        return True
    fighter.activation.move_left = 0
    game.state.errands.pop(actor, None)
    return False


def _keep_pace(game: Game, actor: Id) -> None:
    """On the march, the squad runs when its leader does."""
    fighter, leader = fighter_of(game, actor), game.leader(game.world.side_of(actor))
    if outbreak(game).marching and leader is not None and not steered(game, actor):
        fighter.runs |= fighter_of(game, leader).runs and not seriously_hurt(fighter)


def step(game: Game, actor: Id, cell: Cell, cost: int) -> None:
    """Someone prone crawls a single step, but gets up for a journey."""
    errands, holders = game.state.errands, _left_behind(game, actor, cell)
    if lying(game.world, actor) and spare(game, actor) and (actor in errands or not steered(game, actor)):
        _change_posture(game, actor, tables().costs.stand)
        return
    _keep_pace(game, actor)
    if not _pay_for(game, actor, cell, cost):
        game.emit(Did(actor, "climbing"))
    elif not holders or _gets_clear(game, actor, holders):
        _arrive(game, actor, cell)


def _arrive(game: Game, actor: Id, cell: Cell) -> None:
    fighter_of(game, actor).climbing = 0
    provoke(game, actor, cell)
    relocate(game, actor, cell)


def _plan_run(game: Game, actor: Id, order: Order) -> Plan:
    fighter = fighter_of(game, actor)
    require_freedom(game, actor)
    if fighter.runs or seriously_hurt(fighter) or lying(game.world, actor):
        raise Refused("already_running" if fighter.runs else "cannot_run")
    if not spare(game, actor):
        raise Refused("not_now")
    inches = (fighter.activation.move_left + spare(game, actor) * pace(game, actor, run=True)) // INCH
    return Plan(order, facts=(Phrase("fact.run", {"inches": inches}),), targets=(actor,))


def _run(game: Game, actor: Id, plan: Plan) -> None:
    fighter_of(game, actor).runs = True
    game.emit(Did(actor, "run"))


def _plan_stop(game: Game, actor: Id, order: Order) -> Plan:
    fighter = fighter_of(game, actor)
    if fighter.gait is Gait.STILL and not fighter.runs:
        raise Refused("already_still")
    return Plan(
        order, cost="free" if fighter.gait is Gait.STILL else afford(game, actor, tables().costs.stop)
    )


def halt(game: Game, actor: Id) -> None:
    fighter = fighter_of(game, actor)
    if fighter.gait is not Gait.STILL:
        spend(game, actor, tables().costs.stop)
    fighter.gait, fighter.runs = Gait.STILL, False


def _stop(game: Game, actor: Id, plan: Plan) -> None:
    halt(game, actor)
    game.emit(Did(actor, "stop"))


def _change_posture(game: Game, actor: Id, points: int) -> None:
    fighter, rises = fighter_of(game, actor), lying(game.world, actor)
    spend(game, actor, points)
    game.world.bodies[actor].posture = Posture.STANDING if rises else Posture.PRONE
    fighter.gait, fighter.runs = Gait.STILL, False
    game.emit(Did(actor, "stand" if rises else "prone"))


def _posture_cost(game: Game, actor: Id) -> int:
    return tables().costs.stand if lying(game.world, actor) else tables().costs.prone


def _plan_prone(game: Game, actor: Id, order: Order) -> Plan:
    if lying(game.world, actor) and fighter_of(game, actor).nerve is Nerve.PINNED:
        raise Refused("gone_to_ground")
    if game.world.ride_of(actor) and not lying(game.world, actor):
        raise Refused("aboard")
    return Plan(order, cost=afford(game, actor, _posture_cost(game, actor)))


def _plan_dive(game: Game, actor: Id, order: Order) -> Plan:
    """One cell, even over something low, to land prone."""
    world, cell = game.world, order.cell
    require_freedom(game, actor)
    if lying(world, actor) or engaged_with(world, actor):
        raise Refused("cannot_dive")
    cost = afford(game, actor, tables().costs.dive)
    if cell is None:
        raise Refused("needs_cell")
    ground_cost(game, actor, cell, 0, True)
    if cell in world.occupants or _climb(game, actor, cell) > tables().costs.dive:
        raise Refused("blocked")
    return Plan(order, cost=cost, path=(cell,))


def _dive(game: Game, actor: Id, plan: Plan) -> None:
    _change_posture(game, actor, tables().costs.dive)
    _arrive(game, actor, plan.path[0])


SPRINT = Action("sprint", _plan_run, _run)
STOP = Action("stop", _plan_stop, _stop)
PRONE = Action(
    "prone", _plan_prone, lambda game, actor, _: _change_posture(game, actor, _posture_cost(game, actor))
)
DIVE = Action("dive", _plan_dive, _dive)
