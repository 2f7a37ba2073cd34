"""The encounter with the fog applied. Screens and bots read this and nothing behind it."""

from typing import NamedTuple

from attrs import frozen

from atz_rogue.content.prices import Prices
from atz_rogue.content.sites import activity
from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.geometry import Cell, Rect, on_storey
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import MEMORY
from atz_rogue.engine.mission import Guidance
from atz_rogue.engine.rules import Allowance, Badge, Marker
from atz_rogue.engine.state import Fate, Noise, Role, StandingOrders
from atz_rogue.world.cars import Car
from atz_rogue.world.character import Character, Supplies
from atz_rogue.world.components import Id, Pile, Posture, Remains
from atz_rogue.world.level import Building, Heights, Mask, Street, Tiles, Vehicle


class Member(NamedTuple):
    """One of the party, on the table."""

    id: Id
    sheet: Character
    cell: Cell
    facing: int
    posture: Posture
    orders: StandingOrders
    badge: Badge
    move: Allowance | None  # for the figure that is acting now
    carrying: Id | None
    carried: bool
    role: Role
    innocent: bool
    ride: Car | None


class Enemy(NamedTuple):
    id: Id
    kind: str  # a zombie's kind, or the name of a gang
    cell: Cell
    facing: int
    posture: Posture
    feeding: bool
    reach: int  # about how far off it can attack on its next activation
    sheet: Character | None = None  # for one of the living
    size: int = 1
    burning: bool = False
    status: str = ""  # why it will not attack next, as a key under `status` in the text

    @property
    def cells(self) -> list[Cell]:
        return list(Rect(*self.cell, self.size, self.size).cells())

    def covers(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.cell[0] < self.size and 0 <= cell[1] - self.cell[1] < self.size

    @property
    def down(self) -> bool:
        return self.posture in (Posture.STUNNED, Posture.OUT)


class Place(NamedTuple):
    number: int  # its place in the level's list
    building: Building
    entered: bool
    searched: bool
    wanted: bool  # the objective names it


class FieldOfFire(NamedTuple):
    sees: Mask
    range: int


@frozen(eq=False)
class View:
    """Its arrays and sheets are the game's own: read them before the next answer, and do not write."""

    town: str
    briefing: Briefing
    turn: int
    clock: int
    bounds: Rect  # of the ground; the arrays hold every storey
    tiles: Tiles
    prices: Prices
    visible: Mask
    elevation: Heights  # to be read only where the tiles are known, as are the next three
    lit: Mask
    vehicles: tuple[Vehicle, ...]
    streets: tuple[Street, ...]
    places: tuple[Place, ...]
    party: tuple[Member, ...]
    absent: tuple[tuple[Character, Fate], ...]
    leader: Id | None
    enemies: tuple[Enemy, ...]
    last_seen: tuple[Cell, ...]
    sounds: tuple[Cell, ...]
    remains: tuple[Remains, ...]
    piles: tuple[Pile, ...]
    cars: tuple[Car, ...]  # those that run, and are known
    markers: tuple[Marker, ...]
    wind: int | None  # while anything burns
    progress: int
    needed: int
    guidance: Guidance
    kills: int
    haul: Supplies
    noise: int
    noises: tuple[Noise, ...]  # made this turn, where the party can see
    draws_on: int  # a noise die of this or more brings a zombie
    panel: tuple[Phrase, ...]
    field_of_fire: FieldOfFire | None  # of the figure that is being asked, if it holds a gun

    def member(self, figure: Id | None) -> Member | None:
        return next((member for member in self.party if member.id == figure), None)

    def enemy_at(self, cell: Cell) -> Enemy | None:
        """Of a crowd, one of the most dangerous."""
        crowd = (enemy for enemy in self.enemies if enemy.covers(cell))
        return min(crowd, key=lambda enemy: (enemy.down, bool(enemy.status)), default=None)

    def place_at(self, cell: Cell) -> Place | None:
        """The building that this cell is in, or on top of."""
        ground = on_storey(cell)
        return next((place for place in self.places if ground in place.building.rect), None)

    def draw_chance(self, dice: int) -> float:
        """The chance that this much noise brings at least one zombie."""
        return float(1 - ((self.draws_on - 1) / 6) ** dice)


def _member(game: Game, figure: Id) -> Member:
    world, body = game.world, game.world.bodies[figure]
    return Member(
        figure,
        world.people[figure],
        body.cell,
        body.facing,
        body.posture,
        game.state.orders[figure],
        game.rules.badge(game, figure),
        game.rules.allowance(game, figure) if figure in game.state.active[:1] else None,
        world.carrying.get(figure),
        world.carried(figure),
        game.state.conduct[figure].role,
        game.state.conduct[figure].innocent,
        world.ride_of(figure),
    )


def _enemy(game: Game, figure: Id) -> Enemy:
    body, zombie = game.world.bodies[figure], game.world.zombies.get(figure)
    return Enemy(
        figure,
        zombie.kind if zombie else body.side,
        body.cell,
        body.facing,
        body.posture,
        bool(zombie and zombie.feeding),
        0 if game.world.ride_of(figure) else game.rules.reach(game, figure),
        game.world.people.get(figure),
        body.size,
        figure in game.world.burning,
        game.rules.enemy_status(game, figure),
    )


def _field_of_fire(game: Game) -> FieldOfFire | None:
    world, actor = game.world, game.decision.actor if game.decision else None
    if actor is None or actor not in world.bodies or not (guns := world.people[actor].in_hand):
        return None
    return FieldOfFire(world.sight.view_from(world.bodies[actor].cell), max(map(game.rules.gun_range, guns)))


def view_of(game: Game) -> View:
    state, world = game.state, game.world
    level, known, sites = world.level, world.known, world.sites
    recent, watched = state.turn - MEMORY, set(known.in_sight)
    return View(
        town=level.name,
        briefing=state.briefing,
        turn=state.turn,
        clock=game.rules.clock,
        bounds=level.bounds,
        tiles=known.tiles,
        prices=game.rules.prices,
        visible=known.visible,
        elevation=level.elevation,
        lit=world.sight.lit,
        vehicles=level.vehicles,
        streets=level.streets,
        places=tuple(
            Place(i, level.buildings[i], sites[i].entered, sites[i].searched, i in state.objective.buildings)
            for i in known.outlined
        ),
        party=tuple(_member(game, figure) for figure in world.party()),
        absent=tuple(
            (world.people[f], c.fate)
            for f, c in state.conduct.items()
            if f not in world.bodies and c.role in (Role.MEMBER, Role.RECRUIT)
        ),
        leader=game.leader(),
        enemies=tuple(_enemy(game, figure) for figure in known.in_sight),
        last_seen=tuple(m.cell for f, m in known.last_seen.items() if m.turn > recent and f not in watched),
        sounds=tuple(mark.cell for mark in known.sounds if mark.turn > recent),
        remains=tuple(remains for key, remains in world.remains.items() if key not in known.unnoticed),
        piles=tuple(pile for key, pile in world.piles.items() if key not in known.unnoticed),
        cars=tuple(car for car in world.cars.values() if terrain().kinds[known.tiles.item(car.cell)].seat),
        markers=tuple(m for m in game.rules.markers(game) if known.tiles[m.cell] != UNKNOWN),
        wind=world.wind if world.flames else None,
        progress=state.progress,
        needed=state.objective.needed,
        guidance=state.mission.guidance(state),
        kills=state.kills,
        haul=state.haul,
        noise=sum(noise.dice for noise in state.noises),
        noises=tuple(noise for noise in state.noises if known.visible.item(noise.cell)),
        draws_on=activity().areas[state.briefing.area].draws_on,
        panel=game.rules.panel(game),
        field_of_fire=_field_of_fire(game),
    )
