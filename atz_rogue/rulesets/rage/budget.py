"""What one activation allows: two actions, at most one of them combat."""

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import INCH
from atz_rogue.engine.decisions import Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.rules import Allowance, Effort
from atz_rogue.procedures.drink import Drunk
from atz_rogue.procedures.kit import reload_all
from atz_rogue.procedures.targets import enemies_in_view
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.rulesets.rage.sightlines import engaged_with, in_reach, obstruction
from atz_rogue.rulesets.rage.state import ACTIONS, model_of, rage
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id


def mov(game: Game, actor: Id) -> int:
    """One Move, in eighths of an inch."""
    model = model_of(game, actor)
    slow = Attribute.SLOW in model.traits or model.drunk is Drunk.STAGGERING
    return max(1, card_of(game, actor).mov - slow) * INCH


def run_length(game: Game, actor: Id) -> int:
    return ACTIONS * mov(game, actor) + tables().run_bonus * INCH


def commit(game: Game, actor: Id) -> None:
    """The card is this survivor's now: the others who might have taken it wait for theirs."""
    state = rage(game)
    if actor in state.unused:
        state.unused.remove(actor)
        if not state.marching:
            game.state.active[:] = [figure for figure in game.state.active if figure == actor]


def require_action(game: Game, actor: Id, *, combat: bool = False, count: int = 1) -> None:
    activation = model_of(game, actor).activation
    if combat and activation.combat_spent:
        raise Refused("one_combat_action")
    holders = game.state.active if rage(game).marching else game.state.active[:1]
    if activation.actions < count or actor not in holders:
        raise Refused("not_now")


def spend_action(game: Game, actor: Id, *, combat: bool = False) -> None:
    """Any action but a Move: what was left of the last Move is lost."""
    commit(game, actor)
    activation = model_of(game, actor).activation
    activation.actions -= 1
    activation.combat_spent |= combat
    activation.move_left, activation.moves_only, activation.slipped = 0, False, False


def moves_bought(game: Game, actor: Id, actions: int) -> int:
    """How far this many more actions would go. With both spent on moving, it is a Run."""
    activation = model_of(game, actor).activation
    running = activation.moves_only and 0 < actions == activation.actions
    return actions * mov(game, actor) + running * tables().run_bonus * INCH


def buy_move(game: Game, actor: Id) -> None:
    commit(game, actor)
    activation, bought = model_of(game, actor).activation, moves_bought(game, actor, 1)
    activation.actions -= 1
    activation.move_left += bought
    activation.move_full += bought
    activation.slipped = False


def can_act(game: Game, actor: Id) -> bool:
    """Whether there is an attack to make with what is left."""
    world, activation = game.world, model_of(game, actor).activation
    if not activation.actions or activation.combat_spent or not threatened(world, actor):
        return False
    here, guns = world.bodies[actor].cell, world.people[actor].in_hand
    reach = max((tables().weapons[gun.id].range for gun in guns if gun.ready), default=0)
    cells = (world.bodies[enemy].cell for enemy in enemies_in_view(world, actor, max(1, reach)))
    return any(
        in_reach(world.level, here, cell) or (reach and not obstruction(world, here, cell)) for cell in cells
    )


def allowance(game: Game, actor: Id) -> Allowance:
    """Walking buys Moves as it goes, but never spends the action that an attack could use."""
    activation = model_of(game, actor).activation
    to_buy = activation.actions and moves_bought(game, actor, activation.actions - can_act(game, actor))
    left = activation.move_left + to_buy
    return Allowance(
        left if left >= INCH // 2 else 0, activation.move_full + to_buy, not activation.move_left
    )


def cost(game: Game, actor: Id, effort: Effort) -> str:
    if engaged_with(game, actor):
        raise Refused("in_melee")
    require_action(game, actor, combat=effort is Effort.ATTACK)
    return "combat_action" if effort is Effort.ATTACK else "action"


def pay(game: Game, actor: Id, effort: Effort) -> None:
    spend_action(game, actor, combat=effort is Effort.ATTACK)


def end_activation(game: Game, actor: Id) -> None:
    commit(game, actor)
    activation = model_of(game, actor).activation
    if activation.actions and not engaged_with(game, actor):
        reload_all(game, actor)  # with an action that would otherwise be wasted
    activation.actions = activation.move_left = 0
