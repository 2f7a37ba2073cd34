"""What the winners do with the beaten: mercy, and taking prisoners."""

from collections.abc import Iterator

from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.casualties import depart, drop_kit, reprieve, slay
from atz_rogue.procedures.pools import Pool, roll_pool
from atz_rogue.procedures.walking import in_melee
from atz_rogue.world.components import Id


def at_their_mercy(game: Game, figure: Id) -> bool:
    world = game.world
    return world.beaten(figure) and not world.carried(figure) and not game.state.conduct[figure].spared


def show_mercy(game: Game, victor: Id, victim: Id) -> None:
    """The victim is robbed, and then left, taken or killed."""
    world, conduct = game.world, game.state.conduct[victim]
    winner, loser = world.people[victor], world.people[victim]
    while loser.weapons:
        winner.receive(loser.surrender(0))
    winner.protected, loser.protected = winner.protected or loser.protected, False
    game.tally("mercy")
    passed = roll_pool(game.dice(), Pool(2, winner.rep))
    whim = game.dice().roll(1 if passed.count else 0)
    result = "captured" if whim and whim[0] <= winner.rep else "spared" if passed.count == 2 else "killed"
    perk = reprieve(game, victim, victor) if result == "killed" else ""
    if conduct.larger_than_life or perk == "larger_than_life":
        result = "captured"
    elif perk:
        result = perk
    game.emit(Tested(victor, "mercy", passed.rolled + whim, winner.rep, passed.count, result, target=victim))
    if result == "captured":
        depart(game, victim, Fate.CAPTURED)
    elif result == "spared":
        conduct.spared = True
    else:
        slay(game, victim, victor, "executed")


def abandon_the_field(game: Game) -> None:
    """Whoever is left lying is at the mercy of any gang that is still about."""
    world = game.world
    if victors := [leader for gang in world.gangs() if (leader := game.leader(gang)) is not None]:
        for victim in world.party():
            if at_their_mercy(game, victim):
                show_mercy(game, min(victors, key=lambda victor: world.apart(victor, victim)), victim)


def _helpless(game: Game, actor: Id) -> list[Id]:
    """The living enemies alongside who are down, or have no fight left in them."""
    world = game.world
    people = (enemy for enemy in world.enemies_beside(actor) if enemy in world.people)
    return [f for f in people if world.bodies[f].down or not game.rules.takes_orders(game, f)]


def _capture_orders(game: Game, actor: Id) -> Iterator[Order]:
    return (Order("capture", enemy) for enemy in _helpless(game, actor))


def _plan_capture(game: Game, actor: Id, order: Order) -> Plan:
    if order.target not in _helpless(game, actor):
        raise Refused("nobody_to_capture")
    if in_melee(game.world, actor) and game.world.bodies[order.target].down:
        raise Refused("in_reach")
    return Plan(order, targets=(order.target,))


def _capture(game: Game, actor: Id, plan: Plan) -> None:
    prisoner = plan.targets[0]
    game.emit(Did(actor, "capture", prisoner))
    drop_kit(game, prisoner)
    depart(game, prisoner, Fate.CAPTURED)


CAPTURE = Action("capture", _plan_capture, _capture, orders=_capture_orders)
