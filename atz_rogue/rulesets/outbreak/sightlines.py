"""Contact, the three grades of cover, and the table that spotting and shooting share."""

from atz_rogue.content.people import Attribute
from atz_rogue.content.terrain import terrain
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import STOREY_HEIGHT, Cell, distance, line, storey
from atz_rogue.engine.game import Game
from atz_rogue.rulesets.outbreak.state import Gait, gait_of, has, outbreak
from atz_rogue.rulesets.outbreak.tables import Nerve, Reasons, tables
from atz_rogue.world.components import Id, Posture
from atz_rogue.world.level import Level
from atz_rogue.world.world import World

GRADES = ("", "soft", "medium", "hard")


def engaged_with(world: World, figure: Id) -> list[Id]:
    """A zombie that has been knocked prone holds nobody."""
    return [enemy for enemy in world.enemies_beside(figure) if not world.bodies[enemy].down]


def lying(world: World, figure: Id) -> bool:
    return world.bodies[figure].posture is not Posture.STANDING


def running(game: Game, figure: Id) -> bool:
    """Whether it spoils the figure's own attacks."""
    return gait_of(game, figure) is Gait.RUNNING and not has(game, figure, Attribute.AGILE)


def _grade(level: Level, cell: Cell) -> int:
    if cell not in level or not level.terrain_at(cell).cover:
        return 0
    name, table = terrain().ids[level.tiles.item(cell)], tables().cover
    return 1 + (name in table.medium) + 2 * (name in table.hard)


def cover(level: Level, cell: Cell, threat: Cell) -> str:
    """From the ground underfoot, what stands just toward the threat, or being indoors when it is not."""
    if cell == threat or level.touching(cell, threat):
        return ""
    if level.building_at(cell) not in (None, level.building_at(threat)):
        return GRADES[-1]
    return GRADES[max(_grade(level, near) for near in (cell, *line(cell, threat)[:-1][:1]))]


def _storeys_above(level: Level, cell: Cell, other: Cell) -> int:
    hills = level.elevation.item(cell) - level.elevation.item(other)
    return max(0, (storey(cell) - storey(other)) * STOREY_HEIGHT + hills) // STOREY_HEIGHT


def sighting(game: Game, viewer: Id, target: Id) -> Reasons:
    """Everything on the table but aim, for the living and the dead alike."""
    world, level = game.world, game.world.level
    here, there = world.bodies[viewer].cell, world.bodies[target].cell
    close, grade = distance(here, there) <= tables().point_blank, cover(level, there, here)
    fighter = outbreak(game).fighters.get(target)
    return (f"{grade}_cover",) * bool(grade) + modifiers(
        hunkered=fighter is not None and fighter.nerve in (Nerve.FIRM, Nerve.PINNED),
        target_moving=gait_of(game, target) is not Gait.STILL,
        target_prone=lying(world, target) and not close,
        target_higher=_storeys_above(level, there, here),
        point_blank=close,
        running=running(game, viewer),
        riding=bool((car := world.ride_of(viewer)) and car.speed),
        prone=lying(world, viewer) and not close,
        from_above=_storeys_above(level, here, there),
    )


def hidden(game: Game, viewer: Id, target: Id) -> bool:
    """Anything in the open is spotted for free."""
    bodies = game.world.bodies
    return bool(cover(game.world.level, bodies[target].cell, bodies[viewer].cell))
