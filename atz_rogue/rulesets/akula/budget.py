"""What a red card allows each survivor: two actions of any kind."""

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import INCH
from atz_rogue.engine.decisions import Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Allowance, Effort
from atz_rogue.procedures.drink import Drunk
from atz_rogue.procedures.kit import reload_all
from atz_rogue.procedures.targets import enemies_in_view
from atz_rogue.rulesets.akula.contact import is_held
from atz_rogue.rulesets.akula.rousing import dormant
from atz_rogue.rulesets.akula.state import survivor_of
from atz_rogue.rulesets.akula.tables import tables
from atz_rogue.world.components import Id

_WHILE_HELD = (Effort.ATTACK, Effort.HANDLE)
_PRESSING = 10  # inches within which a zed is worth keeping an action for


def stride(game: Game, actor: Id, inches: int = 0) -> int:
    """A move of this length, or the usual one, in eighths of an inch."""
    survivor = survivor_of(game, actor)
    slow = Attribute.SLOW in survivor.traits or survivor.drunk is Drunk.STAGGERING
    return max(1, (inches or tables().move) - slow) * INCH


def _at_the_wheel(game: Game, actor: Id) -> bool:
    """Of a moving vehicle, for which one action has to be kept."""
    car = game.world.ride_of(actor)
    return car is not None and car.speed > 0 and car.driver == actor


def require_actions(game: Game, actor: Id, count: int = 1) -> None:
    actions = survivor_of(game, actor).go.actions
    if actions == count and _at_the_wheel(game, actor):
        raise Refused("driving")
    if actions < count or actor not in game.state.active:
        raise Refused("not_now")


def spend_action(game: Game, actor: Id) -> None:
    """What was left of the last move is lost, and so is any aim."""
    go = survivor_of(game, actor).go
    go.actions, go.move_left, go.aimed, go.dodged = go.actions - 1, 0, False, []


def buy_move(game: Game, actor: Id, length: int) -> None:
    go = survivor_of(game, actor).go
    carried_over = go.move_left
    spend_action(game, actor)
    go.move_left, go.move_full = carried_over + length, go.move_full + length


def can_act(game: Game, actor: Id) -> bool:
    """Whether there is an action left, and an enemy that is awake and could be attacked with it."""
    world = game.world
    if survivor_of(game, actor).go.actions <= _at_the_wheel(game, actor) or not world.known_enemies(actor):
        return False
    guns = world.people[actor].in_hand
    reach = max((tables().bands(gun.id)[-1] for gun in guns if gun.ready), default=1)
    return any(
        enemy in world.people or (world.apart(actor, enemy) <= _PRESSING and not dormant(game, enemy))
        for enemy in enemies_in_view(world, actor, reach)
    )


def allowance(game: Game, actor: Id) -> Allowance:
    """Walking buys moves as it goes, but never spends both actions when one could attack."""
    go = survivor_of(game, actor).go
    if is_held(game, actor):
        wrestled = stride(game, actor, tables().wrestle_move)
        return Allowance(wrestled if go.actions else 0, wrestled, True)
    may_keep = not go.running and (go.move_full > 0 or go.actions == tables().actions)
    kept = may_keep and can_act(game, actor)
    to_buy = (go.actions - kept) * stride(game, actor)
    left = go.move_left + to_buy
    return Allowance(left if left >= INCH else 0, go.move_full + to_buy, not go.move_left)


def cost(game: Game, actor: Id, effort: Effort) -> str:
    if effort not in _WHILE_HELD and is_held(game, actor):
        raise Refused("held")
    require_actions(game, actor)
    return "action"


def end_activation(game: Game, actor: Id) -> None:
    go = survivor_of(game, actor).go
    if go.actions:
        reload_all(game, actor)  # with an action that would otherwise be wasted
    go.spare, go.actions, go.move_left, go.aimed = go.actions, 0, 0, False
