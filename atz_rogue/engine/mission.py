"""What a kind of encounter supplies. Shared code calls this and never asks which kind is running."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from atz_rogue.core.geometry import Cell
from atz_rogue.engine.briefing import Objective
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.tagged import Tagged
from atz_rogue.world.character import Character, Weapon
from atz_rogue.world.components import Id
from atz_rogue.world.scars import Scars
lazy from atz_rogue.engine.game import Game
lazy from atz_rogue.engine.state import State


class Cast(NamedTuple):
    """Who and what comes to an encounter besides the party. A mission deals whoever it still lacks."""

    captives: Sequence[Character] = ()  # held by one side or the other
    gang: Sequence[Character] = ()
    kit: Sequence[Weapon] = ()  # the group's, in other hands
    vehicle: str = ""  # the type that the party would drive; none is on foot
    spare_vehicles: int = 0  # those that it has whatever it rolls
    approach: int | None = None  # the direction from which chasers come, once they have caught up
    chief: Character | None = None  # leads the gang, in place of one who would be dealt
    scars: Scars | None = None  # what earlier visits left on this map
    names_elsewhere: Sequence[str] = ()


class Aim(Enum):
    SEARCH = auto()
    CULL = auto()
    HUNT = auto()  # the living
    HOLD = auto()
    REACH = auto()  # a place, by any means
    LEAVE = auto()


class Guidance(NamedTuple):
    """What the party should be doing now. The panel shows it, and the bots follow it."""

    aim: Aim
    cell: Cell | None = None
    status: Phrase | None = None


class Mission(Tagged):
    """One kind of encounter, and whatever it has to remember. Its tag is `mission.` and its goal."""

    __slots__ = ()

    def objective(self, state: State) -> Objective:
        """For an empty table. `lay_out` may replace it."""
        return Objective(0)

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        """Put people on the table. Any of the party that it leaves off stay in camp."""
        raise NotImplementedError

    def guidance(self, state: State) -> Guidance:
        raise NotImplementedError

    def progress(self, state: State) -> int:
        return 0

    def succeeded(self, state: State) -> bool:
        return state.objective_met

    def after_pursuit(self, state: State, succeeded: bool) -> bool:
        """Whether it counts as a success once a pursuit has ended in `state`, on another table."""
        return succeeded

    def holds_field(self, state: State) -> bool:
        """Whether the party has won ground of its own, and so need not walk off the map to finish."""
        return False

    def saved(self, state: State) -> int:
        """How many people it brought to safety, once everything is over."""
        return 0

    def turn_ends(self, game: Game) -> None:
        """Called before the turn's noise is rolled."""

    def searched(self, game: Game, actor: Id, building: int) -> None:
        """One of the objective's buildings has been searched."""

    def exits(self, state: State) -> Sequence[Cell]:
        """Where gangs must leave the table, if not by any edge."""
        return ()
