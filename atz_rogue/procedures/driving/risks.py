"""What a move asks of its driver, as one check that play and the preview both read."""

from typing import NamedTuple

from atz_rogue.content.people import Attribute
from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.dice import Dice
from atz_rogue.core.odds import chance
from atz_rogue.procedures.pools import Passed, Pool, roll_pool
from atz_rogue.world.cars import Car
from atz_rogue.world.character import Character


class Skill(NamedTuple):
    rep: int
    transporter: bool

    @classmethod
    def of(cls, person: Character, bonus: int = 0) -> Skill:
        return cls(person.rep + bonus, Attribute.TRANSPORTER in person.attributes)


class Strain(NamedTuple):
    """The reasons for which one move may call for Losing Control."""

    sharp_turns: int = 0
    may_skid: bool = False
    may_break_down: bool = False
    bodies: int = 0


def roll_control(dice: Dice, skill: Skill) -> Passed:
    passed = roll_pool(dice, Pool(2, skill.rep))
    return Passed(max(passed.count, skill.transporter), 0, passed.rolled)


def is_sharp(car: Car, speed: int, eighths: int) -> bool:
    return abs(eighths) > 1 and 2 * speed > car.kind.speed


def off_road_strain(car: Car, speed: int) -> tuple[bool, bool]:
    """Whether it may skid, and whether it may break down."""
    hurried = speed * (2 if car.kind.scrambler else 4) > car.kind.speed
    return hurried, hurried and not car.kind.scrambler


def roll_off_road(dice: Dice, strain: Strain) -> tuple[str, tuple[int, ...]]:
    rolled, table = dice.roll(2), vehicles()
    if strain.may_break_down and sum(rolled) == table.breaks_down_on:
        return "breaks_down", rolled
    return "skids" if sum(rolled) == table.skids_on else "holds", rolled


def _goes_wrong(dice: Dice, facts: tuple[Skill, Strain]) -> bool:
    skill, strain = facts
    tests = strain.sharp_turns
    if strain.may_skid:
        if (result := roll_off_road(dice, strain)[0]) == "breaks_down":
            return True
        tests += result == "skids"
    tests += bool(strain.bodies) and dice.die() <= strain.bodies
    return any(dice.check(roll_control, skill).count < 2 for _ in range(tests))


def mishap_chance(skill: Skill, strain: Strain) -> float:
    """That the vehicle breaks down, veers or rolls."""
    return chance(_goes_wrong, (skill, strain._replace(bodies=min(6, strain.bodies))), bool)
