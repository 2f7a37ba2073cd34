"""A scenario's goals and waves, as the game goes on."""

from collections.abc import Callable, Sequence

from attrs import Factory, define

from atz_rogue.core.geometry import COMPASS, Cell, bearing, distance, on_storey
from atz_rogue.engine.briefing import Objective
from atz_rogue.engine.decisions import Answer, Phrase
from atz_rogue.engine.events import Announced, Event, Stirred
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Guidance, Mission
from atz_rogue.engine.state import Fate, Role, State
from atz_rogue.procedures.missions.escape import Escape
from atz_rogue.procedures.missions.forces import stopped
from atz_rogue.procedures.noise import raise_zombie, summon
from atz_rogue.scenarios.lessons import Syllabus
from atz_rogue.scenarios.records import Kind, Lesson, Milestone, Wave
from atz_rogue.world.components import Id, Side

_SQUAD = (Role.MEMBER, Role.RECRUIT)
_KERB = 4  # cells short of the far edge that count as across, since a vehicle needs room to stop
_UNCOUNTED = (Kind.FLEE, Kind.LEAVE)  # leaving the map is what these want, so it needs no warning


@define
class Scripted(Mission):
    tag = "scenario"
    goals: list[tuple[Kind, int]]
    waves: list[Wave]
    origin: Cell
    far_edge: Cell
    axis: int  # on which the map is crossed
    places: dict[int, list[Cell]] = Factory(dict)
    home: int | None = None
    gang: list[Id] = Factory(list)
    prison: Escape | None = None
    met: int = 0  # goals so far
    lost: bool = False

    @property
    def goal(self) -> tuple[Kind, int]:
        return self.goals[min(self.met, len(self.goals) - 1)]

    @property
    def target(self) -> int:
        kind, count = self.goal
        return 1 if kind is Kind.REACH else count

    def objective(self, state: State) -> Objective:
        return Objective(0 if self.goal[0] in _UNCOUNTED else self.target)

    def progress(self, state: State) -> int:
        (kind, count), world = self.goal, state.world
        cells = (on_storey(world.bodies[figure].cell) for figure in world.standing(Side.PARTY))
        match kind:
            case Kind.REACH:
                return any(cell in self.places[count] for cell in cells)
            case Kind.CROSS:
                return max([0, *map(self._percent_across, cells)])
            case Kind.FLEE:
                gone = count * bool(self._got_away(state))
                return max([gone, *(distance(cell, self.origin) for cell in cells)])
            case Kind.SEARCH:
                return sum(site.searched for site in world.sites) - (self.home is not None)
            case Kind.KILL:
                return state.kills
            case Kind.BEAT:
                gang = self.prison.captors if self.prison else self.gang
                return sum(stopped(state, f) or state.conduct[f].fate is Fate.LEFT for f in gang)
            case Kind.HOLD:
                return state.turn - 1
            case Kind.LEAVE:
                return self._got_away(state)

    def _percent_across(self, cell: Cell) -> int:
        way = self.far_edge[self.axis] - self.origin[self.axis]
        gone = (cell[self.axis] - self.origin[self.axis]) * (1 if way > 0 else -1)
        return 100 * gone // max(1, abs(way) - _KERB)

    def _got_away(self, state: State) -> int:
        return sum(c.fate is Fate.LEFT and c.role in _SQUAD for c in state.conduct.values())

    def short_handed(self, state: State) -> bool:
        """Whether too few are alive for the last goal."""
        kind, count = self.goals[-1]
        alive = (c.role in _SQUAD and c.fate is not Fate.DEAD for c in state.conduct.values())
        return kind is Kind.LEAVE and sum(alive) < count

    def succeeded(self, state: State) -> bool:
        return self.met == len(self.goals)

    def guidance(self, state: State) -> Guidance:
        kind, count = self.goal
        match kind:
            case Kind.REACH:
                return Guidance(Aim.REACH, self.places[count][0], Phrase("mission.place"))
            case Kind.CROSS:
                return Guidance(Aim.REACH, self.far_edge, Phrase("mission.far_edge"))
            case Kind.SEARCH:
                return Guidance(Aim.SEARCH)
            case Kind.KILL:
                return Guidance(Aim.CULL)
            case Kind.BEAT:
                return Guidance(Aim.HUNT, self.places.get(0, [self.origin])[0], Phrase("mission.gang"))
            case Kind.HOLD:
                coming = min((wave.turn for wave in self.waves if wave.turn >= state.turn), default=None)
                status = Phrase("mission.wave", {"turn": coming}) if coming else Phrase("mission.no_wave")
                return Guidance(Aim.HOLD, self.origin, status)
            case Kind.FLEE | Kind.LEAVE:
                return self.prison.guidance(state) if self.prison else Guidance(Aim.LEAVE)

    def turn_ends(self, game: Game) -> None:
        state, world = game.state, game.world
        if self.prison:
            self.prison.turn_ends(game)
        if self.goal[0] is Kind.HOLD and self.home is not None:
            house = world.level.buildings[self.home].rect
            if not any(
                on_storey(world.bodies[f].cell) in house and not world.beaten(f) for f in world.party()
            ):
                self.lost = True
                game.emit(Announced("house_lost"))
        if count := sum(wave.count for wave in self.waves if wave.turn == state.turn):
            dice = state.streams.fixed("wave", state.turn)
            facing = dice.die(len(COMPASS)) - 1
            cells = [summon(game, dice, self.origin, facing, (self.origin,)) for _ in range(count)]
            if came := [cell for cell in cells if cell]:
                game.emit(Stirred("wave", (), 0, len(came), bearing(self.origin, came[0])))


class ScriptedGame(Game):
    """Checks the goals after every step, and ends the moment that the last is met."""

    def __init__(
        self, table: Game, mission: Scripted, goals: Sequence[Milestone], lessons: Sequence[Lesson]
    ) -> None:
        super().__init__(table.state, table.rules)
        self._goals = goals
        self._syllabus = Syllabus(lessons) if lessons else None
        self.mission = self.state.mission = mission
        self.state.objective = mission.objective(self.state)
        self.on_goal: Callable[[int], None] = lambda number: None

    def emit(self, event: Event) -> None:
        if not (isinstance(event, Announced) and event.result == "objective_met"):  # more may follow
            super().emit(event)

    @property
    def lesson(self) -> Lesson | None:
        """For the decision that is waiting."""
        return self._syllabus.current(self, self.mission.met + 1) if self._syllabus else None

    def advance(self) -> list[Event]:
        events = super().advance() + self._judge()
        if self._syllabus:
            self._syllabus.hear(events)
        return events

    def submit(self, answer: Answer) -> list[Event]:
        if not self._syllabus:
            return super().submit(answer) + self._judge()
        practised = self._syllabus.practice(self, self.mission.met + 1, answer)
        events = super().submit(answer) + self._judge()
        self._syllabus.answered(practised, events)
        return events

    def spring_ambush(self) -> None:
        """That of the goal that has just begun. They make for the first of the squad."""
        world, mission = self.world, self.mission
        if mission.succeeded(self.state) or not (mark := self._goals[mission.met].ambush):
            return
        for prey in [world.bodies[figure].cell for figure in world.party()[:1]]:
            for room in filter(None, map(world.vacancy_near, mission.places[mark])):
                raise_zombie(self, room, prey, (prey,))

    def _judge(self) -> list[Event]:
        state, mission, news = self.state, self.mission, list[Event]()
        mission.lost |= state.turn >= 2 * self.rules.clock
        if not mission.lost and mission.short_handed(state):
            mission.lost = True
            news.append(Announced("too_few"))
        while not (mission.lost or mission.succeeded(state)) and mission.progress(state) >= mission.target:
            self.on_goal(mission.met)
            mission.met += 1
            state.objective = mission.objective(state)
            news.append(Announced(f"goal_{mission.met}"))
            self.spring_ambush()
        if mission.lost or mission.succeeded(state):
            state.agenda.clear()
            self.decision = None
        return news
