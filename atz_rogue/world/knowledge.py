"""What the party has seen and heard."""

from attrs import Factory, define, field, frozen

from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import Cell, Rect, on_storey
from atz_rogue.world.components import Id
from atz_rogue.world.level import Level, Mask, Tiles


@frozen
class Mark:
    cell: Cell
    turn: int


@define(eq=False)
class Knowledge:
    tiles: Tiles  # each cell as last seen
    outlined: list[int] = Factory(list)  # buildings whose outer walls are known
    in_sight: list[Id] = Factory(list)  # enemies
    last_seen: dict[Id, Mark] = Factory(dict)
    sounds: list[Mark] = Factory(list)  # roughly where something was heard
    unnoticed: dict[Id, Mark] = Factory(dict)  # remains and kit that fell out of sight
    visible: Mask = field(init=False, default=Factory(lambda self: self.tiles != self.tiles, True))

    def take_in(self, level: Level, visible: Mask) -> None:
        self.visible = visible
        news = (visible & (self.tiles != level.tiles)).ravel().nonzero()[0]
        if len(news):
            self.tiles.put(news, level.tiles.take(news))
            for number in sorted(set(level.building_numbers.take(news).tolist())):
                if number and number - 1 not in self.outlined:
                    self.outline(level, number - 1)

    def forget(self, enemy: Id) -> None:
        self.last_seen.pop(enemy, None)
        if enemy in self.in_sight:
            self.in_sight.remove(enemy)

    def outline(self, level: Level, index: int) -> None:
        """One glimpse gives a building's shape and doors, so the map reads as a town early on."""
        building = level.buildings[index]
        for number in building.storeys[: level.top + 1]:
            rect = building.rect.raised(number)
            inside = rect.grown(-1).slices
            rooms = self.tiles[inside] * (self.tiles[inside] != terrain().codes["air"])
            self.tiles[rect.slices] = level.tiles[rect.slices]
            if number < building.floors:
                self.tiles[inside] = rooms
        self._learn_links(level, building.rect.grown(1), Going.LADDER)
        self.outlined.append(index)

    def find_stairs(self, level: Level, index: int) -> None:
        """Nobody has to hunt a building for its stairs."""
        self._learn_links(level, level.buildings[index].rect, Going.STAIRS)

    def _learn_links(self, level: Level, within: Rect, going: Going) -> None:
        for cell in level.links:
            if on_storey(cell) in within and level.terrain_at(cell).going is going:
                self.tiles[cell] = level.tiles[cell]
