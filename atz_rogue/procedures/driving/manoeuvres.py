"""Choosing one move for a vehicle: its speed, and where it turns."""

from collections.abc import Iterator
from typing import NamedTuple

from atz_rogue.core.geometry import COMPASS, INCH, Cell, around, bearing, shifted
from atz_rogue.engine.game import Game
from atz_rogue.procedures.driving.chart import Chart
from atz_rogue.procedures.driving.risks import Skill, Strain, is_sharp, mishap_chance, off_road_strain
from atz_rogue.world.cars import Car, Course, cells_at
from atz_rogue.world.components import Id

Pose = tuple[Cell, int]

_SHUNT = 2  # inches within which a stopped vehicle can turn itself round in one move (house rule)
_LOOKS_AHEAD = 4
# What each of these is worth avoiding, in eighths of an inch of progress.
_MISHAP, _NO_ROOM_TO_STOP, _A_TURN, _A_SHUNT = 150 * INCH, 200 * INCH, INCH // 2, 3 * INCH
_DARED = 4 * INCH  # a mishap, to someone steering by hand, who is shown the risk and can choose
_OFF_HEADING = 5 * INCH  # for each eighth of a turn
_ARRIVED = 2 * INCH


class Manoeuvre(NamedTuple):
    poses: tuple[Pose, ...]
    speed: int  # as it sets off
    final_speed: int
    strain: Strain = Strain()
    risk: float = 0.0
    slams: bool = False
    leaves: bool = False


class _Run(NamedTuple):
    """A move so far."""

    poses: tuple[Pose, ...]
    length: int
    turns: tuple[int, ...]
    off_road: bool


def after_turns(speed: int, turns: int) -> int:
    """Each takes a quarter off."""
    for _ in range(turns):
        speed = speed * 3 // 4
    return speed


def _stride(facing: int) -> int:
    return INCH + INCH // 2 * (facing % 2)


class Pilot:
    def __init__(self, game: Game, car: Car, driver: Id, course: Course) -> None:
        world = game.world
        self._car, self._course, self._handling = car, course, game.rules.handling(car)
        self._skill = Skill.of(world.people[driver])
        self.chart = Chart(world, car, driver, course)
        self._enemies = {world.bodies[enemy].cell: enemy for enemy in world.known_enemies(driver)}
        self._slowest = max(0, car.speed - self._handling.change)
        self._fastest = min(self._handling.top, car.speed + self._handling.change)

    def in_the_way(self, poses: tuple[Pose, ...]) -> list[Id]:
        swept = (cell for pose in poses for cell in cells_at(self._car.type, *pose)) if self._enemies else ()
        return list(dict.fromkeys(self._enemies[cell] for cell in swept if cell in self._enemies))

    def _runs(self) -> Iterator[_Run]:
        """Every legal way on, turning only toward the goal or away from an obstacle."""
        chart, guide, seen = self.chart, self.chart.guide, set()
        runs = [_Run((), 0, (), False)]
        for run in runs:
            yield run
            cell, facing = run.poses[-1] if run.poses else (self._car.cell, self._car.facing)
            if run.poses and chart.leaves(cell, facing):
                continue
            blocked = not chart.fits(shifted(cell, facing), facing)
            for turn in (0, -1, 1, -2, 2) if len(run.turns) < self._handling.turns else (0,):
                heading = (facing + turn) % len(COMPASS)
                pose, length = (shifted(cell, heading), heading), run.length + _stride(heading)
                if turn and not blocked and guide[pose[0]] >= guide[cell]:
                    continue
                turns = run.turns + (turn,) * bool(turn)
                if length <= self._fastest * INCH and (pose, len(turns)) not in seen and chart.fits(*pose):
                    seen.add((pose, len(turns)))
                    runs.append(
                        _Run((*run.poses, pose), length, turns, run.off_road or not chart.road[pose[0]])
                    )

    def _manoeuvre(self, run: _Run) -> Manoeuvre | None:
        """At the speed asked for, or else the lowest that covers it. None if none does."""
        car, handling = self._car, self._handling
        slowing = len(run.turns) * handling.tricky
        inches, leaves = -(-run.length // INCH), bool(run.poses) and self.chart.leaves(*run.poses[-1])
        speeds = range(0 if handling.slam else self._slowest, self._fastest + 1)
        ends = [(speed, after_turns(speed, slowing)) for speed in speeds]
        if not (fitting := [pair for pair in ends if pair[1] == inches or (leaves and pair[1] > inches)]):
            return None
        fitting.sort(key=lambda pair: abs(pair[0] - (self._course.speed or self._slowest)))
        speed, slams = fitting[0][0], fitting[0][0] < self._slowest
        strain = Strain()
        if handling.tricky:
            if run.off_road and 2 * speed > handling.top:
                return None
            sharp = sum(is_sharp(car, speed, turn) for turn in run.turns)
            strain = Strain(sharp, *off_road_strain(car, speed * run.off_road))
        return Manoeuvre(run.poses, speed, fitting[0][1], strain, 0.0, slams, leaves)

    def _with_risk(self, move: Manoeuvre) -> Manoeuvre:
        strain = move.strain._replace(bodies=len(self.in_the_way(move.poses)) * self._handling.tricky)
        risk = self._handling.slam_risk if move.slams else mishap_chance(self._skill, strain)
        return move._replace(strain=strain, risk=risk)

    def _clear_run(self, pose: Pose, inches: int) -> list[Cell]:
        cell, facing = pose
        cells = [cell]
        while (len(cells) - 1) * _stride(facing) < inches * INCH:
            if not self.chart.fits(cell := shifted(cell, facing), facing):
                break
            cells.append(cell)
        return cells

    def _remoteness(self, pose: Pose) -> int:
        """From the goal, allowing for which way it points."""
        guide = self.chart.guide
        return (guide[pose[0]] + min(guide[cell] for cell in self._clear_run(pose, _LOOKS_AHEAD))) // 2

    def _trouble(self, move: Manoeuvre, careful: bool = True) -> int:
        if move.leaves:
            return -_ARRIVED
        cell, facing = pose = move.poses[-1] if move.poses else (self._car.cell, self._car.facing)
        stopping = sum(range(move.final_speed - self._handling.change, 0, -self._handling.change))
        ahead = self._clear_run(pose, stopping)
        room = (len(ahead) - 1) * _stride(facing) >= stopping * INCH or self.chart.leaves(ahead[-1], facing)
        overshoot = max(0, self.chart.guide[ahead[-1]] - self.chart.guide[cell])
        turned = _A_TURN * (facing != self._car.facing)
        if self._course.blind and self._course.cell:
            turned += _OFF_HEADING * abs((facing - bearing(self._car.cell, self._course.cell) + 4) % 8 - 4)
        return self._remoteness(pose) + overshoot + turned + _NO_ROOM_TO_STOP * (careful and not room)

    def _shunts(self) -> Iterator[Manoeuvre]:
        for cell in around(self._car.cell, _SHUNT):
            for facing in range(len(COMPASS)):
                if self.chart.fits(cell, facing) and not self.in_the_way(((cell, facing),)):
                    yield Manoeuvre(((cell, facing),), 0, 0, leaves=self.chart.leaves(cell, facing))

    def best(self) -> Manoeuvre:
        """With no poses, it stays where it is: it has arrived, or can get no nearer."""
        moves = [move for run in self._runs() if (move := self._manoeuvre(run))]
        if not moves:
            return self.straight_on(self._slowest)
        if (wanted := self._course.speed) is not None:
            nearest = min(abs(move.speed - wanted) for move in moves)
            at_speed = (move for move in moves if abs(move.speed - wanted) == nearest)
            return self._with_risk(min(at_speed, key=lambda move: self._trouble(move, careful=False)))
        can_stop = not (moves[0].poses or moves[0].slams)
        if can_stop and self._course.cell and self.chart.guide[self._car.cell] <= _ARRIVED:
            return self._with_risk(moves[0])
        ranked = [(self._trouble(move), move) for move in moves]
        if not self._car.speed:
            ranked += [(self._trouble(shunt) + _A_SHUNT, shunt) for shunt in self._shunts()]
        ranked.sort(key=lambda pair: pair[0])
        best = self._soundest(ranked)
        if best.poses or self._car.speed:
            return best
        staying = self._trouble(best)  # better a risk, which the driver will ask about, than no way on
        ways_on = [pair for pair in ranked if pair[0] < staying]
        if not ways_on and self._course.cell is None:  # near the edge, a shunt gains less than it costs
            ways_on = [(far, m) for far, m in ranked if m.poses and not m.speed and far < staying + _A_SHUNT]
        return self._soundest(ways_on or ranked)

    def _soundest(self, ranked: list[tuple[int, Manoeuvre]]) -> Manoeuvre:
        least, best = float("inf"), ranked[0][1]
        for trouble, move in ranked:
            if trouble >= least:
                break
            move = self._with_risk(move)
            dread = _DARED if self._course.blind and not move.slams else _MISHAP
            if (total := trouble + dread * move.risk) < least:
                least, best = total, move
        return best

    def straight_on(self, speed: int) -> Manoeuvre:
        """Whatever is in the way."""
        return self._with_risk(coasting(self._car, speed))

    def will_crash(self, move: Manoeuvre) -> bool:
        return not all(self.chart.fits(*pose) for pose in move.poses)


def straight_line(car: Car, facing: int, inches: int, body: int | None = None) -> tuple[Pose, ...]:
    """`body`: the way that it points, if it is sliding."""
    cells = [car.cell]
    for _ in range(inches * INCH // _stride(facing % len(COMPASS))):
        cells.append(shifted(cells[-1], facing))
    return tuple((cell, facing if body is None else body) for cell in cells[1:])


def coasting(car: Car, speed: int) -> Manoeuvre:
    return Manoeuvre(straight_line(car, car.facing, speed), speed, speed)
