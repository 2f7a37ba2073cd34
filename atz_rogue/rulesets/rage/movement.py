"""Moving: steps, doors, leaving contact, climbing on crates, and the Run."""

from atz_rogue.content.people import Attribute
from atz_rogue.content.terrain import Going
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import INCH, Cell
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Allowance
from atz_rogue.procedures.walking import ground_cost, relocate, require_on_foot
from atz_rogue.rulesets.rage.budget import (
    buy_move,
    mov,
    moves_bought,
    require_action,
    spend_action,
)
from atz_rogue.rulesets.rage.discipline import check, check_needs
from atz_rogue.rulesets.rage.rolls import success_chance
from atz_rogue.rulesets.rage.sightlines import breaks_contact, engaged_with
from atz_rogue.rulesets.rage.state import ACTIONS, model_of
from atz_rogue.world.components import Id


def _shut(game: Game, cell: Cell) -> bool:
    return game.world.level.terrain_at(cell).opens_to is not None


def step_cost(game: Game, actor: Id, cell: Cell, move: Allowance) -> int:
    activation = model_of(game, actor).activation
    cost = ground_cost(game, actor, cell, move.left, move.fresh)
    if (friend := game.world.occupant(cell)) is not None and (
        engaged_with(game, friend) or engaged_with(game, actor)
    ):
        raise Refused("friend_in_melee")
    if _shut(game, cell):  # opening it is an action, which ends in the doorway
        return min(cost, move.left) if activation.actions else move.left + 1
    # A new Move always covers at least one cell, however hard the ground.
    return (
        min(cost, mov(game, actor))
        if activation.move_left < cost and move.left > activation.move_left
        else cost
    )


def _hazards(game: Game, actor: Id, cell: Cell) -> dict[str, tuple[str, ...]]:
    """The Discipline checks that this step calls for, with their modifiers."""
    world, model, hazards = game.world, model_of(game, actor), {}
    enemies = engaged_with(game, actor)
    if enemies and not model.activation.slipped and breaks_contact(world, enemies, cell):
        hazards["leaving_contact"] = modifiers(
            extra_enemy=len(enemies) - 1,
            agile=Attribute.AGILE in model.traits,
            clumsy=Attribute.CLUMSY in model.traits,
        )
    if world.level.terrain_at(cell).going is Going.PLATFORM:
        hazards["stability"] = ()
    return hazards


def step_odds(game: Game, actor: Id, cell: Cell) -> tuple[tuple[str, float], ...]:
    hazards = _hazards(game, actor, cell).items()
    return tuple((name, success_chance(check_needs(game, actor, reasons))) for name, reasons in hazards)


def step(game: Game, actor: Id, cell: Cell, cost: int) -> None:
    activation, hazards = model_of(game, actor).activation, _hazards(game, actor, cell)
    if _shut(game, cell):
        spend_action(game, actor)
        cost = 0
    while activation.move_left < cost:
        buy_move(game, actor)
    if not all(check(game, actor, name, reasons) for name, reasons in hazards.items()):
        activation.move_left, activation.moves_only = 0, False
        game.state.errands.pop(actor, None)
        return
    activation.slipped |= "leaving_contact" in hazards
    activation.move_left -= cost
    relocate(game, actor, cell)


def _plan_run(game: Game, actor: Id, order: Order) -> Plan:
    """Every action left goes on moving. After any other action, that is a Move and not a Run."""
    require_on_foot(game, actor)
    require_action(game, actor)
    activation = model_of(game, actor).activation
    inches = (activation.move_left + moves_bought(game, actor, activation.actions)) // INCH
    cost = "both_actions" if activation.actions == ACTIONS else "action"
    return Plan(order, cost=cost, facts=(Phrase("fact.run", {"inches": inches}),), targets=(actor,))


def _run(game: Game, actor: Id, plan: Plan) -> None:
    while model_of(game, actor).activation.actions:
        buy_move(game, actor)
    game.emit(Did(actor, "run"))


SPRINT = Action("sprint", _plan_run, _run)
