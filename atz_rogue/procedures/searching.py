"""Searching a building, on the loot tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from atz_rogue.content.people import Attribute
from atz_rogue.content.setting import Area
from atz_rogue.content.sites import Loot, building_row, loot
from atz_rogue.core.dice import Dice
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Announced, Found, Visited
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.procedures.occupants import zombies_in
from atz_rogue.procedures.pools import Pool, pass_chance
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id
lazy from atz_rogue.content.food import food_table

_CURE_ROLL = (6, 6, 6)


def loot_targets(game: Game, index: int) -> dict[Loot, int]:
    """The die that each item needs here, for those that can be found at all."""
    area = game.state.briefing.area
    return _targets(game, area, building_row(loot().buildings, game.world.level.buildings[index].type, area))


def search_targets(game: Game, index: int) -> dict[str, int]:
    """All that a search's preview should show: the loot, and any food."""
    food, target = _larder(game, index)
    return dict([*loot_targets(game, index).items(), *[("food", target)] * bool(food)])


def pocket_targets(game: Game) -> dict[Loot, int]:
    """A beaten enemy is searched like a plain building in the outskirts."""
    return _targets(game, Area.OUTSKIRTS, dict.fromkeys(Loot, 0))


def _targets(game: Game, area: Area, bonuses: Mapping[Loot, int]) -> dict[Loot, int]:
    by_phase, phase = loot().targets[area], game.state.briefing.phase
    targets = {item: by_phase[item][phase - 1] + bonus for item, bonus in bonuses.items()}
    if game.state.haul.vehicles:  # one vehicle an encounter
        targets.pop(Loot.VEHICLE, None)
    return {item: target for item, target in targets.items() if target > 0}


def searchable(game: Game, actor: Id) -> int:
    """The building that this figure could search. Raises Refused."""
    world = game.world
    here = world.bodies[actor].cell
    if (index := world.level.building_at(here)) is None or world.unopened(here):
        raise Refused("not_indoors")
    if world.sites[index].searched:
        raise Refused("already_searched")
    in_the_fight = (world.bodies[enemy].cell for enemy in world.known.in_sight if not world.beaten(enemy))
    if any(world.level.building_at(cell) == index for cell in in_the_fight):
        raise Refused("enemy_indoors")
    return index


def _can_help(game: Game, helper: Id, index: int) -> bool:
    if game.world.level.building_at(game.world.bodies[helper].cell) != index:
        return False
    try:
        game.rules.cost(game, helper, Effort.SEARCH)
    except Refused:
        return False
    return game.rules.compulsion(game, helper) is None


def _plan_search(game: Game, actor: Id, order: Order) -> Plan:
    index = searchable(game, actor)
    helpers = [f for f in game.state.active if f != actor and _can_help(game, f, index)]
    searchers = (actor, *helpers)
    return Plan(order, odds=find_odds(search_targets(game, index), len(searchers)), targets=searchers)


def find_odds(targets: Mapping[Any, int], dice: int) -> tuple[tuple[str, float], ...]:
    return tuple((f"find_{item}", pass_chance(Pool(dice, target), 1, 2)) for item, target in targets.items())


def _take(game: Game, dice: Dice, item: Loot, finder: Id, building_type: str) -> tuple[str, str, int]:
    """Hand over one find. Returns what it was, the weapon if any, and how many."""
    haul, person = game.state.haul, game.world.people[finder]
    armoury = loot().armouries.get(building_type, 0)
    match item:
        case Loot.WEAPON:
            kind = dice.pick(loot().weapons[str(sum(dice.roll(2)) + armoury)])
            person.receive(Weapon.fresh(kind))
            return item, kind, 1
        case Loot.AMMO if armoury:
            haul.armoury_ammo += 1
        case Loot.AMMO:
            haul.ammo += 1
        case Loot.VEHICLE:
            haul.vehicles += 1
        case Loot.ARMOUR if person.protected:
            haul.armour += 1
        case Loot.ARMOUR:
            person.protected = True
        case Loot.MEDICAL:
            city_hospital = building_type == "hospital" and game.state.briefing.area is Area.URBAN
            if city_hospital and Attribute.MEDIC in person.attributes and dice.roll(3) == _CURE_ROLL:
                doses = dice.die()
                haul.cure += doses
                return "cure", "", doses
            haul.medical += 1
    return item, "", 1


def roll_loot(game: Game, index: int, searchers: Sequence[Id]) -> list[Found]:
    finds = []
    building_type, streams = game.world.level.buildings[index].type, game.state.streams
    for item, target in loot_targets(game, index).items():
        rolled = streams.fixed("loot", index, item).roll(len(searchers))
        lucky = [figure for figure, die in zip(searchers, rolled, strict=True) if die <= target]
        if lucky:
            # Only a Medic would know the Cure on sight, so a Medic's find is the one that counts.
            medics = [f for f in lucky if Attribute.MEDIC in game.world.people[f].attributes]
            finder = (medics or lucky)[0] if item is Loot.MEDICAL else lucky[0]
            what, weapon, count = _take(game, streams.fixed("find", index, item), item, finder, building_type)
            finds.append(Found(finder, what, rolled, target, weapon, count))
    return finds + _own_gear(game, index, finds) + _forage(game, index, searchers)


def _larder(game: Game, index: int) -> tuple[int, int]:
    """The food in this building, and the die that finds it."""
    if not game.state.foraging:
        return 0, 0
    table, briefing = food_table(), game.state.briefing
    food = table.buildings.get(game.world.level.buildings[index].type, 0)
    return food, table.targets[briefing.area][briefing.phase - 1]


def _forage(game: Game, index: int, searchers: Sequence[Id]) -> list[Found]:
    """Food is found like any other loot, but only in a campaign (house rule)."""
    food, target = _larder(game, index)
    if not food:
        return []
    rolled = game.state.streams.fixed("loot", index, "food").roll(len(searchers))
    if not rolled or min(rolled) > target:
        return []
    game.state.haul.food += food
    return [Found(searchers[rolled.index(min(rolled))], "food", rolled, target, count=food)]


def _own_gear(game: Game, index: int, finds: Sequence[Found]) -> list[Found]:
    """Beside a weapon there may be something that only this rule set's book has (house rule)."""
    dice = game.state.streams.fixed("gear", index)
    finders = [find.actor for find in finds if find.result == Loot.WEAPON]
    if not (finders and game.rules.gear) or (die := dice.die()) > loot().gear_on:
        return []
    kind = dice.pick(game.rules.gear)
    game.world.people[finders[0]].receive(Weapon.fresh(kind))
    return [Found(finders[0], "gear", (die,), loot().gear_on, kind)]


def go_through_pockets(game: Game, actor: Id, pile: Id) -> None:
    game.tally("loot")
    dice = game.state.streams.fixed("pockets", pile)
    for item, target in pocket_targets(game).items():
        if (die := dice.die()) <= target:
            what, weapon, count = _take(game, dice, item, actor, "")
            game.emit(Found(actor, what, (die,), target, weapon, count))


def strike_off(game: Game, actor: Id, index: int) -> None:
    """A building is done with. Whatever the objective wanted from it is handed over."""
    state, world = game.state, game.world
    if world.sites[index].searched:  # its people may be met on more than one floor
        return
    was_met = state.objective_met
    world.sites[index].searched = True
    rect = world.level.buildings[index].rect
    world.known.tiles[rect.slices] = world.level.tiles[rect.slices]
    if index in state.objective.buildings:
        state.mission.searched(game, actor, index)
    if state.objective_met and not was_met:
        game.emit(Announced("objective_met"))


def _search(game: Game, actor: Id, plan: Plan) -> None:
    state, world = game.state, game.world
    index = searchable(game, actor)
    for helper in plan.targets[1:]:
        game.rules.pay(game, helper, Effort.SEARCH)
    if lurkers := zombies_in(world, index):
        # The plan cannot know of a zombie in another room. The search finds it instead of loot.
        game.emit(Visited(actor, index, "disturbed", count=len(lurkers)))
        for zombie in lurkers:
            world.zombies[zombie].heard = (world.bodies[actor].cell,)
        return
    game.tally("search")
    finds = roll_loot(game, index, plan.targets)
    result = "searched" if finds or index in state.objective.buildings else "bare"
    game.emit(Visited(actor, index, result, count=len(plan.targets)))
    for find in finds:
        game.emit(find)
    strike_off(game, actor, index)


SEARCH = Action("search", _plan_search, _search, Effort.SEARCH)
