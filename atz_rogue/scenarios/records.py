"""What a scenario file holds, and the limits on it."""

from enum import StrEnum, auto

from attrs import Factory, frozen

from atz_rogue.content.people import Attribute
from atz_rogue.content.setting import Area, Light, Weather
from atz_rogue.core.geometry import WIDEST_MAP
from atz_rogue.engine.state import Fire, Stance
from atz_rogue.rulesets import RULESETS

EACH = "each"
"""In place of a rule set: one leg under each that the game has."""

MOST_BYTES = 256 << 10
SHORTEST_SIDE, LONGEST_SIDE = 5, WIDEST_MAP
MOST_IN_SQUAD, MOST_IN_GANG, MOST_ZOMBIES = 12, 24, 5000
MOST_WEAPONS, MOST_GOALS, MOST_WAVES, MOST_BUILDINGS, MOST_VEHICLES = 8, 20, 50, 100, 20
MOST_LESSONS = 60
LAST_TURN = 99
LONGEST_NAME, LONGEST_TEXT = 18, 400


class Start(StrEnum):
    ROAD = auto()
    HOUSE = auto()  # inside the middle building, which is the squad's own
    CELL = auto()  # the same, with the gang asleep until the squad breaks out
    VEHICLE = auto()  # aboard, with the engine running


class Kind(StrEnum):
    REACH = auto()  # a numbered place on the drawing
    CROSS = auto()  # this percentage of the way to the far edge
    FLEE = auto()  # this many inches from the start
    SEARCH = auto()
    KILL = auto()
    BEAT = auto()  # this many of the gang
    HOLD = auto()  # until this turn has ended
    LEAVE = auto()  # with this many of the squad


@frozen
class Milestone:
    """One goal. They are met in order, and each is a split."""

    kind: Kind
    count: int = 1
    name: str = ""
    say: str = ""  # put in the log when this becomes the goal
    ambush: int = 0  # a zombie then appears on each cell drawn with this digit


@frozen
class Lesson:
    """Advice under the map. The first that is not done and whose moment it is, is shown."""

    say: str
    title: str = ""
    goals: list[int] = Factory(list)  # only while one of these is the goal, counting from 1
    when: list[str] = Factory(list)  # and all of these hold
    until: list[str] = Factory(list)  # the orders that count toward it; with none it is never done
    count: int = 1


@frozen
class Person:
    name: str
    rep: int = 4
    weapons: list[str] = Factory(list)
    attributes: list[Attribute] = Factory(list)
    armour: bool = False
    stance: Stance = Stance.FOLLOW
    fire: Fire = Fire.UP_CLOSE


@frozen
class Wave:
    turn: int
    count: int


@frozen
class Zombies:
    scattered: int = 0
    alert: bool = False  # the scattered and the drawn are already making for the squad
    opening: bool = False  # the rule set's own roll for those about at the start
    waves: list[Wave] = Factory(list)


@frozen
class Map:
    """Drawn, or else generated from the seed."""

    drawing: str = ""
    legend: dict[str, str] = Factory(dict)  # terrain -> its mark
    building: str = "house"  # the type of every drawn one
    width: int = 0  # the least, of a generated map
    height: int = 0


@frozen
class Medals:
    """Gold, silver and bronze, for each leg."""

    turns: list[int] = Factory(list)
    seconds: list[int] = Factory(list)


@frozen
class Scenario:
    title: str
    squad: list[Person]
    goals: list[Milestone]
    about: str = ""
    rules: str = RULESETS[0]
    area: Area = Area.OUTSKIRTS
    phase: int = 1
    light: Light = Light.DAY
    weather: Weather = Weather.CLEAR
    start: Start = Start.ROAD
    vehicle: str = ""
    map: Map = Map()
    zombies: Zombies = Zombies()
    gang: list[Person] = Factory(list)
    medals: Medals = Medals()
    lessons: list[Lesson] = Factory(list)
    seed: str = ""  # unless the player gives one

    @property
    def legs(self) -> tuple[str, ...]:
        """The rule set of each."""
        return RULESETS if self.rules == EACH else (self.rules,)
