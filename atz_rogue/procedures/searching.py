"""Searching a building, on the loot tables."""

from collections.abc import Sequence

from atz_rogue.content.people import Attribute
from atz_rogue.content.setting import Area
from atz_rogue.content.sites import Loot, building_row, loot
from atz_rogue.core.dice import Dice
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Announced, Found, Visited
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.procedures.entering import zombies_in
from atz_rogue.procedures.pools import Pool, pass_chance
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id

_CURE_ROLL = (6, 6, 6)


def loot_targets(game: Game, index: int) -> dict[Loot, int]:
    """The die that each item needs here, for those that can be found at all."""
    briefing = game.state.briefing
    bonuses = building_row(loot().buildings, game.world.level.buildings[index].type, briefing.area)
    by_phase = loot().targets[briefing.area]
    targets = {item: by_phase[item][briefing.phase - 1] + bonus for item, bonus in bonuses.items()}
    if game.state.haul.vehicles:  # one vehicle an encounter
        targets.pop(Loot.VEHICLE, None)
    return {item: target for item, target in targets.items() if target > 0}


def searchable(game: Game, actor: Id) -> int:
    """The building that this figure could search. Raises Refused."""
    world = game.world
    index = world.level.building_at(world.bodies[actor].cell)
    if index is None or not world.sites[index].entered:
        raise Refused("not_indoors")
    if world.sites[index].searched:
        raise Refused("already_searched")
    rect = world.level.buildings[index].rect
    if any(world.bodies[enemy].cell in rect for enemy in world.known.in_sight):
        raise Refused("enemy_indoors")
    return index


def _can_help(game: Game, helper: Id, index: int) -> bool:
    if game.world.bodies[helper].cell not in game.world.level.buildings[index].rect:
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
    targets = loot_targets(game, index).items()
    odds = tuple(
        (f"find_{item}", pass_chance(Pool(len(searchers), target), 1, 2)) for item, target in targets
    )
    return Plan(order, odds=odds, targets=searchers)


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


def _roll_loot(game: Game, index: int, searchers: Sequence[Id]) -> list[Found]:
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
    return finds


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
    was_met = state.objective_met
    world.sites[index].searched = True
    rect = world.level.buildings[index].rect
    world.known.tiles[rect.slices] = world.level.tiles[rect.slices]
    finds = _roll_loot(game, index, plan.targets)
    if index in state.objective.buildings:
        state.haul.medical += 1
        finds.append(Found(actor, "cache"))
    game.emit(Visited(actor, index, "searched" if finds else "bare", count=len(plan.targets)))
    for find in finds:
        game.emit(find)
    if state.objective_met and not was_met:
        game.emit(Announced("objective_met"))


SEARCH = Action("search", _plan_search, _search, Effort.SEARCH)
