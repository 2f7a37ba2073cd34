"""The zombies' phase: feasting, hunting, wandering and charging."""

from collections.abc import Sequence

from attrs import define

from atz_rogue.core.geometry import INCH, Cell, bearing, distance, in_front, neighbours, shifted
from atz_rogue.engine.events import Harmed, Moved, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Step
from atz_rogue.procedures.casualties import die, harm_result
from atz_rogue.procedures.noise import heed_noises
from atz_rogue.procedures.shambling import (
    batter_doors,
    blocked_ahead,
    first_open,
    lurch,
    marching,
    nearest_first,
    toward_noise,
    ways_to_prey,
)
from atz_rogue.rulesets.atz.melee import Melee
from atz_rogue.rulesets.atz.minds import witness_feast
from atz_rogue.rulesets.atz.reactions import Charged, InSight, close_in, sighting
from atz_rogue.rulesets.atz.state import atz, figure_of, in_contact, standing_foes, upright
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.components import Id, Posture
from atz_rogue.world.world import World


def get_up(game: Game, figures: Sequence[Id]) -> None:
    """Those knocked down before this turn stand, and act as usual."""
    for figure in figures:
        body = game.world.bodies[figure]
        if body.posture is Posture.STUNNED and figure not in atz(game).stunned:
            body.posture = Posture.STANDING


def _feast(game: Game) -> list[tuple[Id, Cell]]:
    """Returns a zombie from each meal, and where it is."""
    world, meals = game.world, []
    for victim in [figure for figure in world.living() if world.bodies[figure].down]:
        if diners := [z for z in world.enemies_beside(victim) if z in world.zombies and upright(game, z)]:
            turns, cell = game.dice().half_d6(), world.bodies[victim].cell
            game.emit(
                Harmed(victim, diners[0], harm_result(game, victim, diners[0], "eaten"), cell, needed=turns)
            )
            die(game, victim, diners[0], "eaten")
            meals.append((diners[0], cell))
            for zombie in diners:
                world.zombies[zombie].feeding = turns
                world.bodies[zombie].facing = bearing(world.bodies[zombie].cell, cell)
    return meals


def _notices(world: World, zombie: Id, figure: Id) -> bool:
    """A zombie recognises the living close to, and only in front, unless it is touching them."""
    eye, body, profile = world.bodies[zombie], world.bodies[figure], tables().zombie
    inches = distance(eye.cell, body.cell)
    if inches > profile.sight or not world.sight.sees(body.cell, eye.cell):
        return False
    if (
        inches > profile.sight_of_hidden
        and body.posture is Posture.PRONE
        and world.level.terrain_at(body.cell).cover
    ):
        return False
    return inches <= 1 or in_front(eye.cell, eye.facing, body.cell)


def _nearest_prey(world: World, zombie: Id, figures: Sequence[Id]) -> Id | None:
    seen = (figure for figure in figures if _notices(world, zombie, figure))
    return min(seen, key=lambda figure: world.apart(zombie, figure), default=None)


@define
class Shamble(Step):
    """Moves the queued zombies, the last first, pausing only where one provokes a test."""

    tag = "atz.shamble"
    queue: list[Id]
    moved: int = 0  # by the zombie that was interrupted
    prey: Id | None = None
    bounced: bool = False

    def run(self, game: Game) -> None:
        living, profile = game.world.living(), tables().zombie
        march = marching(game, profile.sight)
        while self.queue:
            zombie = self.queue[-1]
            walks = upright(game, zombie) and (self.moved or not march(zombie, profile.move * INCH))
            if walks and (tests := self._walk(game, zombie, living)):
                game.push(*tests, self)
                return
            self.queue.pop()
            self.moved, self.prey, self.bounced = 0, None, False

    def _ways(self, game: Game, zombie: Id) -> list[Cell]:
        body = game.world.bodies[zombie]
        if self.prey is not None:
            return ways_to_prey(game, zombie, self.prey)
        if noise := toward_noise(game, zombie):
            return noise.downhill(body.cell)
        if not self.bounced and blocked_ahead(game, zombie):
            self.bounced = True
            body.facing = (body.facing + (-2 if game.dice("wandering").die() % 2 else 2)) % 8
        return [shifted(body.cell, body.facing)]

    def _walk(self, game: Game, zombie: Id, living: list[Id]) -> list[InSight]:
        world, body, profile = game.world, game.world.bodies[zombie], tables().zombie
        # Nobody farther off than this can notice it, or be noticed, during one move.
        near = [f for f in living if world.apart(zombie, f) <= profile.sight + profile.move + 1]
        if self.prey not in near:  # it may have fled while this zombie was interrupted
            self.prey = None
        while True:
            if near:
                self.prey = _nearest_prey(world, zombie, near) or self.prey
                if self.prey is not None and in_contact(game, zombie, self.prey):
                    close_in(game, zombie, self.prey)
                    return []
            left = profile.move * INCH - self.moved
            if left < INCH or not (
                step := first_open(game, body.cell, self._ways(game, zombie), left, not self.moved)
            ):
                break
            unaware = [f for f in near if not figure_of(game, f).phase.sighted and not world.sees(f, zombie)]
            lurch(game, zombie, step[0])
            self.moved += step[1]
            if tests := [test for f in unaware if (test := sighting(game, f, [zombie], None))]:
                return sorted(
                    tests, key=lambda t: (figure_of(game, t.actor).turn.moved, -world.people[t.actor].rep)
                )
        if self.prey is not None and world.sees(self.prey, zombie):
            body.facing = bearing(body.cell, world.bodies[self.prey].cell)
        return []


@define
class HordeActs(Step):
    tag = "atz.horde_acts"

    def run(self, game: Game) -> None:
        world = game.world
        heed_noises(game, world.zombies)
        meals = _feast(game)
        get_up(game, list(world.zombies))
        batter_doors(game, world.zombies)
        living = world.living()
        busy = {
            zombie for figure in living if upright(game, figure) for zombie in standing_foes(game, figure)
        }
        for figure, zombie in world.zombies.items():
            if zombie.feeding:
                zombie.feeding -= 1
                busy.add(figure)
        # The nearest go first, so that those behind have room.
        queue = [zombie for zombie in reversed(nearest_first(world)) if zombie not in busy]
        game.push(Shamble(queue), *(Charged(figure) for figure in living), Melee(living, only_zombies=True))
        for diner, cell in meals:
            witness_feast(game, diner, cell)


def ambush(game: Game, entrants: Sequence[Id], zombies: Sequence[Id]) -> None:
    """Zombies indoors charge at once. Everyone gets one before anyone gets two."""
    world, dice = game.world, game.dice()
    theirs, ours = dice.die(), dice.die()
    if len(zombies) % len(entrants):
        luck = {figure: dice.die() for figure in entrants}
        entrants = sorted(entrants, key=lambda figure: -luck[figure])
    victims: list[Id] = []
    for place, zombie in enumerate(zombies):
        victim, lair = entrants[place % len(entrants)], world.bodies[zombie].cell
        there = world.bodies[victim].cell
        sides = [c for c in neighbours(there) if world.vacant(c) and world.level.touching(c, there)]
        indoors = [cell for cell in sides if world.level.building_at(cell) == world.level.building_at(lair)]
        if indoors and not in_contact(game, zombie, victim):
            world.move(zombie, min(indoors, key=lambda cell: distance(cell, lair)))
            game.emit(Moved(zombie, lair, world.bodies[zombie].cell))
        if in_contact(game, zombie, victim):
            close_in(game, zombie, victim)
            victims += [victim] * (victim not in victims)
    tests = []
    for victim in victims:
        score, to_beat = ours + world.people[victim].rep, theirs + len(zombies)
        result = "surprised" if to_beat > score else "ready"
        game.emit(Tested(victim, "ambush", (ours, theirs), to_beat, 0, result, amount=score))
        figure_of(game, victim).phase.fought = False
        tests.append(Charged(victim, surprised=to_beat > score))
    game.push(*tests, Melee(victims))
