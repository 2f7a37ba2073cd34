"""Handling kit and casualties: swapping, passing, picking up and carrying."""

from collections.abc import Iterator
from itertools import combinations

from atz_rogue.core.geometry import adjacent
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.engine.state import Role
from atz_rogue.procedures.casualties import let_go
from atz_rogue.procedures.searching import find_odds, go_through_pockets, pocket_targets
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id, Posture


def _named(game: Game, actor: Id, order: Order) -> list[Weapon]:
    carried = game.world.people[actor].weapons
    if not order.items or not all(0 <= index < len(carried) for index in order.items):
        raise Refused("no_such_weapon")
    return [carried[index] for index in dict.fromkeys(order.items)]


def _wield_orders(game: Game, actor: Id) -> Iterator[Order]:
    guns = [(i, w) for i, w in enumerate(game.world.people[actor].weapons) if w.kind.ranged]
    yield from (Order("wield", items=(i,)) for i, _ in guns)
    pairs = ((i, j) for (i, a), (j, b) in combinations(guns, 2) if a.kind.pairs_with(b.kind))
    yield from (Order("wield", items=pair) for pair in pairs)


def _plan_wield(game: Game, actor: Id, order: Order) -> Plan:
    first, *others = guns = _named(game, actor, order)
    if not first.kind.ranged or len(others) > 1 or not all(first.kind.pairs_with(w.kind) for w in others):
        raise Refused("cannot_wield")
    if all(gun.held for gun in guns) and len(guns) == len(game.world.people[actor].in_hand):
        raise Refused("already_in_hand")
    return Plan(order)


def _wield(game: Game, actor: Id, plan: Plan) -> None:
    guns = _named(game, actor, plan.order)
    game.world.people[actor].hold(*guns)
    game.emit(Did(actor, "wield" if len(guns) == 1 else "wield_pair", weapon=guns[0].id))


def _give_orders(game: Game, actor: Id) -> Iterator[Order]:
    for friend in game.world.friends_beside(actor):
        yield from (Order("give", friend, items=(i,)) for i in range(len(game.world.people[actor].weapons)))


def _plan_give(game: Game, actor: Id, order: Order) -> Plan:
    _named(game, actor, order)
    if game.state.conduct[actor].role is Role.ALLY:
        raise Refused("only_an_ally")
    if order.target not in game.world.friends_beside(actor) or game.world.bodies[order.target].down:
        raise Refused("no_friend_beside")
    return Plan(order, targets=(order.target,))


def _give(game: Game, actor: Id, plan: Plan) -> None:
    weapon = game.world.people[actor].surrender(plan.order.items[0])
    game.world.people[plan.targets[0]].receive(weapon)
    game.emit(Did(actor, "give", plan.targets[0], weapon.id))


def piles_in_reach(game: Game, actor: Id) -> list[Id]:
    world, here = game.world, game.world.bodies[actor].cell
    if game.state.conduct[actor].role in (Role.ALLY, Role.STRANGER):  # the spoils are the group's
        return []
    return [key for key, pile in world.piles.items() if pile.cell == here or adjacent(pile.cell, here)]


def _plan_take(game: Game, actor: Id, order: Order) -> Plan:
    if not (piles := piles_in_reach(game, actor)):
        raise Refused("nothing_to_take")
    pockets = any(game.world.piles[key].pockets for key in piles)
    return Plan(order, odds=find_odds(pocket_targets(game), 1) if pockets else ())


def _take(game: Game, actor: Id, plan: Plan) -> None:
    person = game.world.people[actor]
    for key in piles_in_reach(game, actor):
        pile = game.world.piles.pop(key)
        for weapon in pile.weapons:
            person.receive(weapon)
            game.emit(Did(actor, "take", weapon=weapon.id))
        if pile.armour:
            game.state.haul.armour += person.protected
            person.protected = True
            game.emit(Did(actor, "take_armour"))
        if pile.pockets:
            go_through_pockets(game, actor, key)


def casualties_beside(game: Game, actor: Id) -> list[Id]:
    world = game.world
    return [friend for friend in world.friends_beside(actor) if world.bodies[friend].posture is Posture.OUT]


def _plan_carry(game: Game, actor: Id, order: Order) -> Plan:
    if actor in game.world.carrying:
        raise Refused("already_carrying")
    if not (casualties := tuple(f for f in casualties_beside(game, actor) if order.target in (None, f))):
        raise Refused("no_casualty")
    return Plan(order, targets=casualties[:1])


def _carry(game: Game, actor: Id, plan: Plan) -> None:
    world, casualty = game.world, plan.targets[0]
    world.lift(casualty)
    world.carrying[actor] = casualty
    world.bodies[casualty].cell = world.bodies[actor].cell
    game.emit(Did(actor, "carry", casualty))


def _plan_put_down(game: Game, actor: Id, order: Order) -> Plan:
    if actor not in game.world.carrying:
        raise Refused("not_carrying")
    return Plan(order, targets=(game.world.carrying[actor],))


def _put_down(game: Game, actor: Id, plan: Plan) -> None:
    let_go(game, actor)
    game.emit(Did(actor, "put_down", plan.targets[0]))


def _clip_donor(game: Game, actor: Id, gun: Weapon) -> Weapon | None:
    """A gun of the same kind, on this figure or a neighbour, with a clip to spare."""
    world = game.world
    holders = (actor, *world.friends_beside(actor))
    return next((w for f in holders for w in world.people[f].guns if w.id == gun.id and w.clips > 1), None)


def reloadable(game: Game, actor: Id) -> list[Weapon]:
    guns = game.world.people[actor].guns
    return [gun for gun in guns if gun.needs_loading and (gun.clips or _clip_donor(game, actor, gun))]


def loaded_guns(game: Game, actor: Id) -> list[Weapon]:
    """The guns in hand that can fire. Raises Refused if there are none."""
    in_hand = game.world.people[actor].in_hand
    if not (loaded := [gun for gun in in_hand if gun.ready]):
        raise Refused("no_gun" if not in_hand else "empty" if reloadable(game, actor) else "no_clips")
    return loaded


def run_dry(game: Game, actor: Id, gun: Weapon) -> None:
    gun.run_dry()
    game.emit(Did(actor, "run_dry" if gun.clips else "last_clip", weapon=gun.id))


def load(game: Game, actor: Id, gun: Weapon) -> None:
    if not gun.clips and (donor := _clip_donor(game, actor, gun)):
        donor.clips, gun.clips = donor.clips - 1, 1
    if gun.clips:
        gun.ready = gun.capacity
        game.emit(Did(actor, "reload", weapon=gun.id))


def reload_all(game: Game, actor: Id) -> None:
    for gun in reloadable(game, actor):
        load(game, actor, gun)


def _plan_reload(game: Game, actor: Id, order: Order) -> Plan:
    if not reloadable(game, actor):
        empty = any(gun.needs_loading for gun in game.world.people[actor].guns)
        raise Refused("no_clips" if empty else "nothing_to_load")
    return Plan(order)


RELOAD = Action("reload", _plan_reload, lambda game, actor, _: reload_all(game, actor), Effort.HANDLE)
WIELD = Action("wield", _plan_wield, _wield, Effort.HANDLE, _wield_orders)
GIVE = Action("give", _plan_give, _give, Effort.HANDLE, _give_orders)
TAKE = Action("take", _plan_take, _take, Effort.TEND)
CARRY = Action("carry", _plan_carry, _carry, Effort.TEND)
PUT_DOWN = Action("put_down", _plan_put_down, _put_down)
