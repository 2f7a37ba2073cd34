"""What one activation allows: a move with a shot in it, or one longer job."""

from atz_rogue.core.geometry import INCH, bearing
from atz_rogue.engine.decisions import Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened, threats
from atz_rogue.engine.rules import Effort
from atz_rogue.procedures.kit import casualties_beside, piles_in_reach, reload_all, reloadable
from atz_rogue.procedures.targets import enemies_in_view
from atz_rogue.rulesets.atz.charging import helpless_beside
from atz_rogue.rulesets.atz.melee import Melee
from atz_rogue.rulesets.atz.standoff import lie_low, release_held_fire
from atz_rogue.rulesets.atz.state import figure_of, standing_foes, upright
from atz_rogue.world.components import Id, Posture


def cost(game: Game, actor: Id, effort: Effort) -> str:
    turn = figure_of(game, actor).turn
    if standing_foes(game, actor):
        raise Refused("in_melee")
    if turn.done or (turn.lull and effort not in (Effort.HANDLE, Effort.TEND)):
        raise Refused("not_now")
    match effort:
        case Effort.HANDLE if turn.fast:
            raise Refused("too_fast")
        case Effort.HANDLE:
            return "no_sprint"
        case Effort.BRIEF if turn.move_left >= INCH:
            return "inch"
        case Effort.ATTACK if turn.fired:
            raise Refused("already_fired")
        case Effort.ATTACK:
            return "shot"
        case Effort.TEND | Effort.SEARCH if not (turn.moved or turn.fired):
            return "activation"
    raise Refused("not_now")


def pay(game: Game, actor: Id, effort: Effort) -> None:
    turn = figure_of(game, actor).turn
    match effort:
        case Effort.HANDLE:
            turn.handled = True
        case Effort.BRIEF:
            turn.move_left -= INCH
        case Effort.ATTACK:
            turn.fired = True
        case Effort.TEND | Effort.SEARCH:
            turn.done = True


def can_act(game: Game, actor: Id) -> bool:
    world, turn = game.world, figure_of(game, actor).turn
    if turn.done:
        return False
    if turn.lull:
        can_carry = actor not in world.carrying and casualties_beside(game, actor)
        return not standing_foes(game, actor) and bool(can_carry or piles_in_reach(game, actor))
    if not threatened(world, actor):
        return False
    if helpless_beside(game, actor) or (world.enemies_beside(actor) and not turn.fired):
        return True
    spare = [] if turn.fast else reloadable(game, actor)
    guns = [g for g in world.people[actor].guns if (g.ready and (g.held or not turn.fast)) or g in spare]
    reach = max((gun.kind.range for gun in guns), default=0)
    return not turn.fired and bool(enemies_in_view(world, actor, reach))


def end_activation(game: Game, actor: Id) -> None:
    world, turn, body = game.world, figure_of(game, actor).turn, game.world.bodies[actor]
    turn.move_left = 0
    if turn.lull:
        return
    release_held_fire(game, actor, stopped=True)
    lie_low(game, actor)
    if standing_foes(game, actor):
        game.push(Melee([actor]))
        return
    if turn.tripping:
        body.posture = Posture.PRONE
    if not turn.fast and not turn.done:
        reload_all(game, actor)  # it can cost nothing by now, so no key is spent on it
    standing = [enemy for enemy in threats(world, actor) if upright(game, enemy)]
    if standing and not turn.faced:
        body.facing = bearing(body.cell, world.bodies[standing[0]].cell)
