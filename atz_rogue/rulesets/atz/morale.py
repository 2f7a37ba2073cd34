"""Ducking back, running away and rallying."""

from attrs import define

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import INCH, Cell, around, distance
from atz_rogue.engine.events import Did, Drove
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threats
from atz_rogue.engine.state import Step
from atz_rogue.procedures.casualties import depart, die, let_go, stand_down
from atz_rogue.procedures.driving.riding import boardable, embark, kerbside
from atz_rogue.procedures.travel import well_inside
from atz_rogue.procedures.walking import Dash, affordable_path
from atz_rogue.rulesets.atz.groups import takes_orders
from atz_rogue.rulesets.atz.harm import put_out
from atz_rogue.rulesets.atz.nerve import footing, trial, undergo
from atz_rogue.rulesets.atz.sprinting import sprint
from atz_rogue.rulesets.atz.state import Nerve, ThisTurn, figure_of, standing_foes, upright
from atz_rogue.rulesets.atz.tables import Outcome, tables
from atz_rogue.world.components import Id, Posture, Side
from atz_rogue.world.routes import edge_cells, route


def duck_back(game: Game, actor: Id, threat: Cell) -> bool:
    """Out of the threat's sight, by a short way that leads no nearer to it; failing that, prone.

    Returns False for someone who never ducks.
    """
    world, figure, here = game.world, figure_of(game, actor), game.world.bodies[actor].cell
    if Attribute.NERVES_OF_STEEL in figure.traits:
        game.emit(Did(actor, "unflinching"))
        return False
    figure.turn.halt()
    figure.hidden = False
    game.state.errands.pop(actor, None)
    if world.ride_of(actor):
        game.emit(Did(actor, "duck_in_seat"))
        return True
    away = [c for c in around(here, tables().duck_back) if distance(c, threat) > distance(here, threat)]
    hidden = [cell for cell in away if world.vacant(cell) and not world.sight.sees(threat, cell)]
    path = route(world, game.rules.prices, actor, hidden)
    if path and affordable_path(game, here, path, tables().duck_back * INCH) == path:
        figure.foes = []
        game.emit(Did(actor, "duck_back"))
        game.push(Dash(actor, path))
    else:
        world.bodies[actor].posture = Posture.PRONE
        game.emit(Did(actor, "prone"))
    return True


def _refuge(game: Game, actor: Id) -> Cell | None:
    """The nearest vehicle or building that is in sight, away from the enemy and not known to hold any."""
    world, here = game.world, game.world.bodies[actor].cell
    if world.side_of(actor) is not Side.PARTY:  # it is their own refuge that has been taken
        return None
    enemies = [world.bodies[enemy].cell for enemy in threats(world, actor)]
    cars = [car for car in boardable(game, actor) if world.sight.sees(here, car.cell)]
    options = [
        cell
        for car in cars
        if all(distance(car.cell, here) < distance(car.cell, enemy) for enemy in enemies)
        for cell in kerbside(world, car)
        if cell == here or world.vacant(cell)
    ]
    for index in world.known.outlined:
        building = world.level.buildings[index]
        door = min(building.doors, key=lambda door: distance(door, here))
        in_sight = world.sight.view_from(here)[building.rect.slices].any()
        away = here in building.rect or all(distance(door, here) < distance(door, cell) for cell in enemies)
        if in_sight and away and not any(cell in building.rect for cell in enemies):
            options += [cell for cell in well_inside(game, index) if world.vacant(cell)]
    return min(options, key=lambda cell: distance(cell, here), default=None)


def give_up(game: Game, actor: Id) -> None:
    game.state.conduct[actor].ran = True
    let_go(game, actor)
    stand_down(game, actor)


def run_away(game: Game, actor: Id) -> None:
    figure = figure_of(game, actor)
    give_up(game, actor)
    figure.hidden = False
    figure.nerve, figure.refuge = Nerve.RUNNING, _refuge(game, actor)
    game.push(Flee(actor))


@define
class Flee(Step):
    """One turn's flight, at the fastest speed: to a refuge, or off the table."""

    tag = "atz.flee"
    actor: Id

    def run(self, game: Game) -> None:
        world, actor = game.world, self.actor
        if not upright(game, actor):
            return
        figure, body = figure_of(game, actor), world.bodies[actor]
        if world.ride_of(actor):
            figure.nerve = Nerve.SHELTERING
            return
        path = route(world, game.rules.prices, actor, [figure.refuge]) if figure.refuge else None
        if path is None:
            figure.refuge, path = None, route(world, game.rules.prices, actor, edge_cells(world))
        if path is None:
            if zombies := [foe for foe in standing_foes(game, actor) if foe in world.zombies]:
                game.emit(Did(actor, "cornered"))
                die(game, actor, zombies[0], "cornered")
            elif standing_foes(game, actor):
                game.emit(Did(actor, "surrender"))
                put_out(game, actor, wounds=0)
            return
        body.posture, figure.foes = Posture.STANDING, []
        figure.turn = ThisTurn(moved=True, done=True, rally_tried=figure.turn.rally_tried)
        if Attribute.SLOW in figure.traits:
            figure.turn.drag = game.dice().half_d6()
        sprint(game, [actor])
        game.push(Dash(actor, affordable_path(game, body.cell, path, figure.turn.move_left)), Bolted(actor))


@define
class Bolted(Step):
    """Where a turn's flight ends."""

    tag = "atz.bolted"
    actor: Id

    def run(self, game: Game) -> None:
        if not upright(game, self.actor):
            return
        figure, body = figure_of(game, self.actor), game.world.bodies[self.actor]
        if body.cell == figure.refuge:
            figure.nerve = Nerve.SHELTERING
            car = next((c for c in boardable(game, self.actor) if body.cell in kerbside(game.world, c)), None)
            game.emit(Drove(self.actor, car.type, "hides") if car else Did(self.actor, "shelter"))
            if car:
                embark(game.world, car, self.actor)
        elif figure.refuge is None and game.world.level.on_edge(body.cell):
            game.emit(Did(self.actor, "flee"))
            depart(game, self.actor)
        elif figure.turn.tripping:
            body.posture = Posture.PRONE


@define
class Rally(Step):
    """Each runaway with a friend at hand tries once a turn."""

    tag = "atz.rally"

    def run(self, game: Game) -> None:
        world = game.world
        steady = [person for person in world.living() if takes_orders(game, person) and upright(game, person)]
        for runaway in world.living():
            figure = figure_of(game, runaway)
            if figure.nerve is Nerve.STEADY or figure.beyond_rallying or figure.turn.rally_tried:
                continue
            near = [
                f
                for f in world.friends(runaway)
                if f in steady and world.apart(f, runaway) <= tables().rally_range and world.sees(f, runaway)
            ]
            if not near or not upright(game, runaway):
                continue
            figure.turn.rally_tried = True
            leader = game.leader(world.side_of(runaway))
            led = any(f == leader or Attribute.STONE_COLD in figure_of(game, f).traits for f in near)
            danger = world.bodies[(threats(world, runaway) or [runaway])[0]].cell
            test = trial(game, runaway, "rally", footing(game, runaway, danger), led=led)
            outcome, _ = undergo(game, runaway, test, near[0])
            figure.beyond_rallying = outcome is Outcome.BROKEN
            if outcome is Outcome.RALLIED:
                figure.nerve = Nerve.STEADY
