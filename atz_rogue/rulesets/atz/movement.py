"""A survivor's own moves: steps, breaking off, going prone, facing and covering fire."""

from attrs import evolve

from atz_rogue.core.geometry import INCH, Cell, bearing
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Allowance
from atz_rogue.procedures.driving.control import halt
from atz_rogue.procedures.driving.riding import ALIGHT
from atz_rogue.procedures.walking import ground_cost, relocate, require_on_foot
from atz_rogue.rulesets.atz.reactions import sighting
from atz_rogue.rulesets.atz.standoff import come_into_sight, release_held_fire
from atz_rogue.rulesets.atz.state import figure_of, require_active, require_free, standing_foes, upright
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.components import Id, Posture


def allowance(game: Game, actor: Id) -> Allowance:
    turn = figure_of(game, actor).turn
    left = 0 if turn.done or turn.move_left < INCH else turn.move_left
    return Allowance(left, turn.move_full, not turn.moved)


def step_cost(game: Game, actor: Id, cell: Cell, move: Allowance) -> int:
    world, turn = game.world, figure_of(game, actor).turn
    cost = ground_cost(game, actor, cell, move.left, move.fresh)
    if (friend := world.occupant(cell)) is not None and standing_foes(game, friend):
        raise Refused("friend_in_melee")
    if foes := standing_foes(game, actor):
        if turn.broke_off:
            raise Refused("just_broke_off")
        if any(world.level.touching(cell, world.bodies[foe].cell) for foe in foes):
            raise Refused("still_in_reach")
    return cost


def step(game: Game, actor: Id, cell: Cell, cost: int) -> None:
    world, figure, body = game.world, figure_of(game, actor), game.world.bodies[actor]
    foes, before = standing_foes(game, actor), world.sight.view_from(body.cell)
    figure.turn.move_left -= cost
    figure.turn.moved, figure.last_verb, figure.foes = True, "run", []
    figure.hidden, body.posture = False, Posture.STANDING
    if figure.turn.wary and figure.turn.move_full - figure.turn.move_left > tables().pop_up * INCH:
        figure.turn.fired, figure.phase.volleys = True, tables().reaction_volleys
    going = world.level.terrain_at(cell).going
    if game.rules.prices.living[going].halts and going is not world.level.terrain_at(body.cell).going:
        figure.turn.halt()
    relocate(game, actor, cell)
    if foes:
        figure.turn.broke_off = True
        body.facing = bearing(cell, world.bodies[foes[0]].cell)
        game.emit(Did(actor, "break_off"))
        test = sighting(game, actor, [foe for foe in foes if foe in world.zombies], None)
    else:
        test = sighting(
            game, actor, world.census.near(cell, tables().zombie.sight, world.sight.view_from(cell)), before
        )
    if test:
        game.push(test)
    release_held_fire(game, actor, stopped=False)
    come_into_sight(game, actor, world.living(), before)
    come_into_sight(game, actor, foes, None)


def rode(game: Game, rider: Id, origin: Cell) -> None:
    """Those aboard see and are seen like anyone else on the move."""
    if not upright(game, rider):
        return
    world, before = game.world, game.world.sight.view_from(origin)
    figure_of(game, rider).hidden = False
    if test := sighting(game, rider, world.zombies, before):
        game.push(test)
    release_held_fire(game, rider, stopped=True)  # it will never be more in the open than this
    come_into_sight(game, rider, world.living(), before)


def _plan_window(game: Game, actor: Id, order: Order) -> Plan:
    plan = ALIGHT.plan(game, actor, order)
    require_active(game, actor)
    if figure_of(game, actor).turn.halted:
        raise Refused("no_move")
    return evolve(plan, cost="rest_of_move")


def _window(game: Game, actor: Id, plan: Plan) -> None:
    car = game.world.ride_of(actor)
    assert car
    game.emit(Did(actor, "window"))
    halt(game, car)
    step(game, actor, plan.path[0], 0)
    figure_of(game, actor).turn.halt()


def _window_orders(game: Game, actor: Id) -> list[Order]:
    car = game.world.ride_of(actor)
    return [Order("window")] if car and car.kind.cab != 0 else []


def _plan_prone(game: Game, actor: Id, order: Order) -> Plan:
    require_free(game, actor)
    if game.world.bodies[actor].posture is Posture.PRONE:
        return Plan(Order("prone", option="stand"))
    require_on_foot(game, actor)
    if actor in game.world.carrying:
        raise Refused("too_heavy")
    return Plan(Order("prone"), cost="rest_of_move")


def _prone(game: Game, actor: Id, plan: Plan) -> None:
    standing_up = bool(plan.order.option)
    game.world.bodies[actor].posture = Posture.STANDING if standing_up else Posture.PRONE
    game.emit(Did(actor, "stand" if standing_up else "prone"))
    if not standing_up:
        figure_of(game, actor).turn.halt()


def _plan_face(game: Game, actor: Id, order: Order) -> Plan:
    require_free(game, actor)
    if order.cell is None or order.cell == game.world.bodies[actor].cell:
        raise Refused("needs_cell")
    return Plan(order, path=(order.cell,))


def _face(game: Game, actor: Id, plan: Plan) -> None:
    body = game.world.bodies[actor]
    body.facing = bearing(body.cell, plan.path[0])
    figure_of(game, actor).turn.faced = True
    game.emit(Did(actor, "face"))


def _plan_cover(game: Game, actor: Id, order: Order) -> Plan:
    require_free(game, actor)
    if figure_of(game, actor).turn.moved:
        raise Refused("has_moved")
    return Plan(order, cost="activation")


def _cover(game: Game, actor: Id, plan: Plan) -> None:
    turn = figure_of(game, actor).turn
    turn.covering = turn.done = True
    game.emit(Did(actor, "cover"))


WINDOW = Action("window", _plan_window, _window, orders=_window_orders)
PRONE = Action("prone", _plan_prone, _prone)
FACE = Action("face", _plan_face, _face)
COVER = Action("cover", _plan_cover, _cover)
