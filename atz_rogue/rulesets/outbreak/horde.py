"""The zombies' activations: from the pool, nearest first, or a point each once it is empty."""

from collections.abc import Callable, Sequence
from itertools import filterfalse

from atz_rogue.core.geometry import COMPASS, INCH, Cell, bearing, distance, shifted
from atz_rogue.engine.game import Game
from atz_rogue.procedures.noise import heed_noises
from atz_rogue.procedures.shambling import (
    batter_doors,
    first_open,
    lurch,
    marching,
    nearest_first,
    toward_noise,
    ways_to_prey,
)
from atz_rogue.rulesets.outbreak.melee import bite
from atz_rogue.rulesets.outbreak.movement import climb_points
from atz_rogue.rulesets.outbreak.sightlines import hidden, sighting
from atz_rogue.rulesets.outbreak.skills import Skill, check
from atz_rogue.rulesets.outbreak.state import ghoul_of, kind_of, outbreak
from atz_rogue.rulesets.outbreak.tables import tables
from atz_rogue.world.components import Id, Posture, Side

_ANY_GROUND = 100 * INCH

Ways = Callable[[], Sequence[Cell]]


class _Zombie:
    """One zombie's activation."""

    def __init__(self, game: Game, figure: Id, points: int) -> None:
        self.game, self.world, self.figure, self.points = game, game.world, figure, points
        self.body, self.kind, self.ghoul = (
            game.world.bodies[figure],
            kind_of(game, figure),
            ghoul_of(game, figure),
        )

    def act(self, living: Sequence[Id]) -> None:
        prey = self._nearest_in_sight(living)
        self.ghoul.acted = True
        if self.ghoul.spotted != prey:
            self.ghoul.spotted, self.ghoul.balked = None, False
        crawls = prey is not None and self.points < self.kind.stand - self.ghoul.toil
        if self.body.down and not crawls and self._toil(self.kind.stand):
            self.body.posture, self.ghoul.moving = Posture.STANDING, False
            self.world.changes += 1
        if not self.points:
            return
        if prey is not None and self._touches(prey):
            self.points, self.ghoul.moving = self.points - 1, False
            bite(self.game, self.figure, prey)
        elif prey is not None and self._spots(prey):
            self._advance(lambda: self._ways_to(prey), living)
        elif noise := toward_noise(self.game, self.figure):
            self._advance(lambda: noise.downhill(self.body.cell), living)
        elif prey is None:
            self._drift()

    def _touches(self, person: Id) -> bool:
        return self.world.level.touching(self.body.cell, self.world.bodies[person].cell)

    def _nearest_in_sight(self, living: Sequence[Id]) -> Id | None:
        world, here, sight = self.world, self.body.cell, tables().zombie_sight
        cells = ((person, world.bodies[person].cell) for person in living if person in world.bodies)
        near = ((distance(here, cell), person, cell) for person, cell in cells)
        seen = [
            (not self._touches(person), inches, person)
            for inches, person, cell in near
            if inches <= sight and (world.sight.sees(cell, here) or self._touches(person))
        ]
        return min(seen)[2] if seen else None

    def _spots(self, prey: Id) -> bool:
        game = self.game
        if self.ghoul.spotted is None and hidden(game, self.figure, prey):
            self.points -= tables().costs.spot
            if not check(
                game, self.figure, "scent", Skill(self.kind.spot, sighting(game, self.figure, prey)), prey
            ):
                return False
        self.ghoul.spotted = prey
        return True

    def _toil(self, needed: int) -> bool:
        """Put points toward something that may take more than one activation. True once it is done."""
        paid = max(0, min(self.points, needed - self.ghoul.toil))
        self.points, self.ghoul.toil = self.points - paid, self.ghoul.toil + paid
        if done := self.ghoul.toil >= needed:
            self.ghoul.toil = 0
        return done

    def _shut(self, cell: Cell) -> bool:
        return cell in self.world.level and self.world.level.terrain_at(cell).opens_to is not None

    def _ways_to(self, prey: Id) -> Sequence[Cell]:
        """Once a door has stopped it, it goes straight for what it can see, as through a window."""
        here, there = self.body.cell, self.world.bodies[prey].cell
        if self.ghoul.balked:
            return [shifted(here, bearing(here, there) + turn) for turn in (0, 1, -1)]
        ways = ways_to_prey(self.game, self.figure, prey)
        self.ghoul.balked = not self.kind.door and any(map(self._shut, ways[:1]))
        return self._ways_to(prey) if self.ghoul.balked else ways

    def _advance(self, ways: Ways, living: Sequence[Id]) -> None:
        """Move until the points run out. Making contact with anyone earns a free attack."""
        game, body, left = self.game, self.body, 0
        stride = (tables().paces.crawling if body.down else self.kind.pace) * INCH
        bodies = self.world.bodies
        near = [
            f
            for f in living
            if f in bodies and distance(body.cell, bodies[f].cell) <= 2 + self.points * self.kind.pace
        ]
        self.ghoul.moving &= not self.points
        while self.points or left:
            open_to_it = ways() if self.kind.door else filterfalse(self._shut, ways())
            if not (step := first_open(game, body.cell, open_to_it, _ANY_GROUND, True)):
                return
            cell, cost = step
            if (
                toll := self.kind.door
                if self._shut(cell)
                else climb_points(game, tables().climbs.dead, body.cell, cell)
            ):
                if body.down or not self._toil(toll):
                    return
                left, self.ghoul.balked = 0, False
            elif cost <= left:
                left -= cost
            elif self.points:  # a new point always covers at least one cell
                self.points, left = self.points - 1, max(0, left + stride - cost)
            else:
                return
            self.ghoul.moving, self.ghoul.toil = True, 0
            lurch(game, self.figure, cell)
            if self.figure not in bodies or body.cell != cell:
                return
            if (victim := next(filter(self._touches, near), None)) is not None:
                bite(game, self.figure, victim)
                return

    def _drift(self) -> None:
        """With nothing to go for, it shuffles on a cell, and turns at whatever stops it (house rule)."""
        game, body = self.game, self.body
        ahead = shifted(body.cell, body.facing)
        step = None if body.down else first_open(game, body.cell, [ahead], self.kind.pace * INCH, True)
        self.ghoul.moving = step is not None and not self._shut(ahead)
        if self.ghoul.moving:
            lurch(game, self.figure, ahead)
        else:
            body.facing = game.dice("wandering").die(len(COMPASS)) - 1


def _activate(game: Game, zombie: Id, points: int, living: Sequence[Id]) -> int:
    """Returns the points that it used."""
    acting = _Zombie(game, zombie, points)
    acting.act(living)
    return points - acting.points


def _yet_to_act(game: Game) -> list[Id]:
    """Nearest first."""
    ghouls = outbreak(game).ghouls
    return [
        zombie for zombie in nearest_first(game.world) if zombie not in ghouls or not ghouls[zombie].acted
    ]


def _a_point_each(game: Game, zombies: Sequence[Id]) -> None:
    living = game.world.living()
    heed_noises(game, zombies)
    march = marching(game, tables().zombie_sight, hard=tuple(tables().climbs.dead))
    for zombie in filter(game.world.zombies.__contains__, zombies):
        body, ghoul = game.world.bodies[zombie], ghoul_of(game, zombie)
        start, unhindered = body.cell, not (body.down or ghoul.toil or ghoul.spotted or ghoul.balked)
        if unhindered and march(zombie, kind_of(game, zombie).pace * INCH):
            ghoul.acted, ghoul.moving = True, body.cell != start
        else:
            _activate(game, zombie, 1, living)


def draw_on_the_pool(game: Game) -> bool:
    """Activate the nearest few that have yet to act, and have a use for points. False if none did."""
    state, living, count = outbreak(game), game.world.living(), 0
    if not state.pools.get(Side.DEAD):
        return False
    for zombie in _yet_to_act(game):
        heed_noises(game, [zombie])
        used = _activate(game, zombie, min(kind_of(game, zombie).points, state.pools[Side.DEAD]), living)
        state.pools[Side.DEAD] -= used
        count += used > 0
        if count == tables().pools.zombies_at_once or not state.pools[Side.DEAD]:
            break
    return count > 0


def respond(game: Game) -> None:
    """After each round of activations by the living."""
    if outbreak(game).pools.get(Side.DEAD):
        draw_on_the_pool(game)
    else:
        _a_point_each(game, nearest_first(game.world))


def stir_the_rest(game: Game) -> None:
    """The end of a phase."""
    _a_point_each(game, _yet_to_act(game))
    batter_doors(game, game.world.zombies)
