"""One move of a vehicle, a cell at a time, with whatever goes wrong on the way."""

from attrs import define

from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.geometry import COMPASS, Cell
from atz_rogue.engine.events import Moved
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Step
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.driving.control import able_driver, crash, overturn, speed_impact, tell, try_control
from atz_rogue.procedures.driving.manoeuvres import Manoeuvre, straight_line
from atz_rogue.procedures.driving.overrun import run_down
from atz_rogue.procedures.driving.placing import fits, shift, take_off
from atz_rogue.procedures.driving.risks import Strain, is_sharp, roll_off_road
from atz_rogue.world.cars import Car, cells_at
from atz_rogue.world.components import Id


@define
class Roll(Step):
    tag = "roll"
    car: Id
    poses: list[tuple[Cell, int]]
    speed: int  # as it set off
    impact: int  # of hitting something solid just now
    leaves: bool = False
    bodies: int = 0  # run down so far
    skidding: bool = False  # so its turns call for no more tests

    def run(self, game: Game) -> None:
        if (car := game.world.cars.get(self.car)) is None:
            return
        tricky = game.rules.handling(car).tricky
        if self.poses and car.speed and able_driver(game, car) is None:  # shot on the way
            self.lose_control(game, car, turning=False)
        elif self.poses:
            turn = (self.poses[0][1] - car.facing + 4) % len(COMPASS) - 4
            if tricky and not self.skidding and is_sharp(car, self.speed, turn):
                self.lose_control(game, car, turning=True)
            else:
                self._advance(game, car)
        elif self.bodies and tricky:
            count, self.bodies, rolled = self.bodies, 0, game.dice().roll(1)
            tell(game, car, "jolted" if rolled[0] <= count else "ploughs_on", rolled, count)
            if rolled[0] <= count:
                self.lose_control(game, car, turning=False)
            else:
                game.push(self)
        elif self.leaves:
            tell(game, car, "drives_off")
            for rider in game.world.riders(car):
                depart(game, rider)
            take_off(game.world, car)

    def _advance(self, game: Game, car: Car) -> None:
        world, (cell, facing) = game.world, self.poses.pop(0)
        if not fits(world, car, cell, facing):
            crash(game, car, self.impact)
            return
        swept = [at for pose in ((cell, facing), *self.poses) for at in cells_at(car.type, *pose)]
        aboard = world.riders(car)
        for at in cells_at(car.type, cell, facing):
            for figure in [f for f in world.occupants.get(at, ()) if f not in aboard]:
                self.bodies += run_down(game, car, figure, swept)
                if self.car not in world.cars:
                    return
        seats = {rider: world.bodies[rider].cell for rider in world.riders(car)}
        shift(world, car, cell, facing)
        for rider, origin in list(seats.items())[:1]:
            game.emit(Moved(rider, origin, world.bodies[rider].cell))
        game.push(self)
        for rider, origin in reversed(seats.items()):
            game.rules.rode(game, rider, origin)

    def lose_control(self, game: Game, car: Car, *, turning: bool, bonus: int = 0) -> None:
        """Carries on with whatever is left of the move."""
        table, passed = vehicles().control, try_control(game, car, bonus)
        if not passed:
            overturn(game, car, turning=turning)
            return
        if turning:
            self._skid(car, car.facing, self.poses[0][1], passed)
        elif passed == 1:
            side = -1 if game.dice().die() <= 3 else 1
            self._skid(car, car.facing + side, car.facing, passed)
        if turning or passed == 1:
            impacts = table.turning_impact if turning else table.straight_impact
            self.impact = speed_impact(self.speed, impacts[passed])
        game.push(self)

    def _skid(self, car: Car, direction: int, pointing: int, passed: int) -> None:
        """A slide is followed by the rest of the move, as far off course as it left it. A veer ends it."""
        skid = straight_line(car, direction, vehicles().control.skid[passed], car.facing)
        x, y = end = skid[-1][0] if skid else car.cell
        dx, dy = x - car.cell[0], y - car.cell[1]
        rest = [((px + dx, py + dy), facing) for (px, py), facing in self.poses] if passed == 2 else []
        self.poses = [*skid, *(rest or [(end, pointing)] * (pointing != car.facing))]
        self.skidding, self.leaves, car.course = True, False, None


def set_off(game: Game, key: Id, move: Manoeuvre) -> None:
    """Start a move, after any rolls that come before it."""
    car = game.world.cars[key]
    roll = Roll(key, list(move.poses), move.speed, speed_impact(move.speed), move.leaves)
    slam = game.rules.handling(car).slam
    if move.slams and slam:
        slam(game, car)
        if not car.speed:
            return
    car.speed = move.final_speed
    game.world.note_speeds()
    rattled, car.rattled = car.rattled, False
    if _rough_going(game, car, move.strain) or rattled:
        roll.lose_control(game, car, turning=False, bonus=-rattled)
    else:
        game.push(roll)


def _rough_going(game: Game, car: Car, strain: Strain) -> bool:
    """Whether the ground calls for Losing Control."""
    if not strain.may_skid:
        return False
    game.tally("off_road")
    result, rolled = roll_off_road(game.dice(), strain)
    tell(game, car, result, rolled)
    if result == "breaks_down":
        car.crippled, car.running, car.course = True, False, None
    return result != "holds"
