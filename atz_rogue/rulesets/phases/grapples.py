"""Shove, Trip and Hold, and the ways out of a Hold."""

from collections.abc import Callable

from atz_rogue.content.people import Attribute
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import COMPASS, Cell, bearing, on_storey, shifted, storey
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort, Hazard
from atz_rogue.rulesets.phases.attacks import Blow, modifier_facts
from atz_rogue.rulesets.phases.checks import check, check_needs
from atz_rogue.rulesets.phases.contact import contact_action
from atz_rogue.rulesets.phases.harm import stagger, suffer_hazard
from atz_rogue.rulesets.phases.melee import grapple, swing, take_hold
from atz_rogue.rulesets.phases.movement import force
from atz_rogue.rulesets.phases.rolls import pass_chance
from atz_rogue.rulesets.phases.state import has, held_by, holder_of, phases
from atz_rogue.rulesets.phases.tables import reasons, tables
from atz_rogue.world.components import Id, Posture
from atz_rogue.world.paths import step_cost


def _attempt(game: Game, actor: Id, order: Order) -> Blow:
    assert order.target is not None
    posture = game.world.bodies[order.target].posture
    if posture is Posture.OUT or (order.verb == "trip" and posture is Posture.PRONE):
        raise Refused("target_down")
    if game.world.ride_of(actor) or game.world.ride_of(order.target):
        raise Refused("no_room_to_grapple")
    if order.verb == "hold" and holder_of(game, order.target) is not None:
        raise Refused("already_held")
    balance = reasons(agile=has(game, actor, Attribute.AGILE), clumsy=has(game, actor, Attribute.CLUMSY))
    return swing(game, actor, order.target, None, 1, *balance * (order.verb == "shove"))


def _plan_grapple(game: Game, actor: Id, order: Order, cell: Cell) -> Plan:
    blow = _attempt(game, actor, order)
    facts = Phrase("fact.grapple", {"hit": blow.strike.needed}), *modifier_facts(blow.why)
    return Plan(order, odds=(("win", pass_chance(blow.strike.needed)),), facts=facts, targets=(blow.target,))


def _room_for(game: Game, figure: Id, cell: Cell) -> bool:
    world, prices = game.world, game.rules.prices
    dead, there = figure in world.zombies, world.occupants.get(cell, ())
    if there and not (dead and len(there) < tables().crowd and all(f in world.zombies for f in there)):
        return False
    tariff = prices.dead if dead else prices.living
    return step_cost(world.level, tariff, world.bodies[figure].cell, cell) is not None


def _drop(game: Game, cell: Cell) -> Cell | None:
    """Where someone would land, if this cell is over the edge of a roof."""
    level = game.world.level
    in_the_air = cell in level and level.tiles.item(cell) == terrain().codes["air"]
    return game.world.vacancy_near(on_storey(cell)) if in_the_air else None


def _dangerous(game: Game, figure: Id, cell: Cell) -> bool:
    """Flames or, for the living, the reach of a zombie (house rule)."""
    world = game.world
    zombies = (near for near in world.around_cell(cell) if near in world.zombies and not world.beaten(near))
    return world.level.terrain_at(cell).ablaze or (figure in world.people and any(zombies))


def _shove(game: Game, actor: Id, target: Id) -> None:
    """With no room behind it, it is only staggered."""
    here = game.world.bodies[target].cell
    cell = shifted(here, bearing(game.world.bodies[actor].cell, here))
    threatened = _drop(game, cell) or (_room_for(game, target, cell) and _dangerous(game, target, cell))
    if threatened and check(game, target, "swerve", check_needs(game, target)):
        cell = shifted(here, game.dice().die(len(COMPASS)) - 1)
    stagger(game, target)
    if _room_for(game, target, cell):
        force(game, target, cell)
    elif landing := _drop(game, cell):
        game.emit(Did(target, "goes_over"))
        force(game, target, landing)
        suffer_hazard(game, target, Hazard("fall", storey(cell), actor, deadly=storey(cell) > 1))


def _trip(game: Game, actor: Id, target: Id) -> None:
    game.world.bodies[target].posture = Posture.PRONE


def _grapple_action(verb: str, effect: Callable[[Game, Id, Id], None]) -> Action:
    def perform(game: Game, actor: Id, plan: Plan) -> None:
        if grapple(game, actor, verb, _attempt(game, actor, plan.order)):
            effect(game, actor, plan.targets[0])

    return contact_action(verb, _plan_grapple, perform)


def _plan_release(game: Game, actor: Id, order: Order) -> Plan:
    if (held := held_by(game, actor)) is None:
        raise Refused("not_holding")
    return Plan(order, targets=(held,))


def _release(game: Game, actor: Id, plan: Plan) -> None:
    del phases(game).holds[plan.targets[0]]
    game.emit(Did(actor, "let_go", plan.targets[0]))


def _plan_free(game: Game, actor: Id, order: Order) -> Plan:
    friends = (friend for friend in game.world.friends_beside(actor) if order.target in (None, friend))
    if not (held := [friend for friend in friends if holder_of(game, friend) is not None]):
        raise Refused("nobody_held")
    return Plan(order, odds=(("free", pass_chance(check_needs(game, actor))),), targets=(held[0],))


def _free(game: Game, actor: Id, plan: Plan) -> None:
    if check(game, actor, "free", check_needs(game, actor), target=plan.targets[0]):
        del phases(game).holds[plan.targets[0]]


def struggle(game: Game, victim: Id, zombie: Id) -> None:
    """All that a zombie's victim can do with a round (house rule)."""
    if check(game, victim, "struggle", check_needs(game, victim, base=tables().struggle), target=zombie):
        del phases(game).holds[victim]


GRAPPLES = (
    _grapple_action("shove", _shove),
    _grapple_action("trip", _trip),
    _grapple_action("hold", take_hold),
    Action("release", _plan_release, _release),
    Action("free", _plan_free, _free, Effort.BRIEF),
)
