"""How a map that has been fought over differs from the one that its seed gives."""

from collections.abc import Iterable
from copy import deepcopy

from attrs import Factory, define, evolve

from atz_rogue.world.components import Id, Pile, Remains
from atz_rogue.world.knowledge import Mark
from atz_rogue.world.world import World

_MOST_CARCASSES = 30  # of zombies, the latest; people lie there for good


@define
class Scars:
    buildings: int = 0  # how many the map has, once it has been seen
    searched: list[int] = Factory(list)
    remains: list[Remains] = Factory(list)
    piles: list[Pile] = Factory(list)

    @classmethod
    def left_on(cls, world: World, forsaken: Iterable[Id] = ()) -> Scars:
        """The `forsaken` are still lying on the table, and will be dead when the group comes back."""
        lying = [(world.bodies[figure].cell, world.people[figure]) for figure in forsaken]
        piles = [*world.piles.values(), *(Pile(cell, who.weapons, who.protected) for cell, who in lying)]
        people = [remains for remains in world.remains.values() if remains.kind == "human"]
        # The group may come back under a rule set that has other kinds.
        zombies = [Remains(each.cell, "zombie") for each in world.remains.values() if each.kind != "human"]
        return cls(
            len(world.sites),
            [index for index, site in enumerate(world.sites) if site.searched],
            people + zombies[-_MOST_CARCASSES:] + [Remains(cell, "human") for cell, _ in lying],
            [evolve(deepcopy(p), pockets=False) for p in piles if p.weapons or p.armour],
        )

    def mark(self, world: World) -> None:
        """A searched building has nothing more to find, but anything may have moved into it."""
        for index in (index for index in self.searched if 0 <= index < len(world.sites)):
            world.sites[index].searched = True
            world.known.outline(world.level, index)
        for remains in (remains for remains in self.remains if remains.cell in world.level):
            world.remains[key := world.new_id()] = remains
            world.known.unnoticed[key] = Mark(remains.cell, 0)
        for pile in (pile for pile in self.piles if pile.cell in world.level):
            world.piles[world.new_id()] = deepcopy(pile)
