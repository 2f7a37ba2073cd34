"""Setting up a lone encounter. Choosing an area begins it, so Enter does at once."""

from collections.abc import Callable
from enum import StrEnum

from attrs import evolve

from atz_rogue.campaign import points
from atz_rogue.campaign.plans import ENCOUNTERS, FEWEST_POINTS, MOST_POINTS, ON_FOOT, RaidPlan
from atz_rogue.campaign.tables import tables
from atz_rogue.content.setting import PHASES, Area, Light, Weather
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import Goal
from atz_rogue.ui.camp.buying import Shop
from atz_rogue.ui.camp.pickers import field_row, pick, pick_rules, pick_vehicle, vehicle_name
from atz_rogue.ui.camp.sheets import area_text, danger
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import rules_blurb, rules_name, say
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.widgets import Row, ask_text

_ANY = "any"
_DEALT, _OTHER = 0, -1  # in place of a budget


def _budget_problem(text: str) -> str | None:
    fits = text.strip().isdecimal() and FEWEST_POINTS <= int(text) <= MOST_POINTS
    return None if fits else say("lone.budget_range", low=FEWEST_POINTS, high=MOST_POINTS)


class _Form:
    def __init__(self, display: Display, seed: str, rules: str) -> None:
        self._display, self._dice = display, Stream.seeded(seed, "shop")
        self.plan, self.rules = RaidPlan(), rules

    @property
    def _vehicle(self) -> str:
        return "" if self.plan.vehicle == ON_FOOT else self.plan.vehicle or tables().group.vehicle

    def fields(self) -> dict[Callable[[], None], Row]:
        """Each row, under the method that changes it."""
        plan, kind = self.plan, f"encounter.{self.plan.goal or _ANY}"
        squad = say("lone.bought", count=len(plan.force), points=points.total(plan.force))
        gang = say("lone.points", points=plan.gang_points) if plan.gang_points else say("lone.rolled")
        return {
            self._ask_goal: field_row("encounter", say(f"{kind}.name"), say(f"{kind}.does"), "raid"),
            self._ask_force: field_row(
                "force", squad if plan.force else say("lone.dealt"), say("lone.force"), "raid"
            ),
            self._ask_gang: field_row("gang", gang, say("lone.gang"), "raid"),
            self._ask_vehicle: field_row(
                "vehicle", vehicle_name(self._vehicle), say("vehicle.intro"), "raid"
            ),
            self._ask_phase: field_row("phase", str(plan.phase), say("lone.phase"), "raid"),
            self._ask_light: field_row("light", say(f"light.{plan.light}"), say("hazard.night"), "raid"),
            self._ask_weather: field_row(
                "weather", say(f"weather.{plan.weather}"), say("lone.weather"), "raid"
            ),
            self._ask_rules: field_row("rules", rules_name(self.rules), rules_blurb(self.rules), "raid"),
        }

    def _ask_goal(self) -> None:
        goals = (goal or _ANY for sides in ENCOUNTERS.values() for goal in sides.values())
        rows = {
            goal: Row(say(f"encounter.{goal}.name"), detail=say(f"encounter.{goal}.does")) for goal in goals
        }
        if goal := pick(self._display, say("setup.encounter"), rows, self.plan.goal or _ANY):
            self.plan = evolve(self.plan, goal=None if goal == _ANY else Goal(goal))

    def _ask_budget(self, field: str, without: str, current: int | None) -> int | None:
        budgets = sorted({*points.price_list().budgets, current or _DEALT} - {_DEALT})
        rows = {_DEALT: Row(say(without))} | {n: Row(say("lone.points", points=n)) for n in budgets}
        rows[_OTHER], title = Row(say("lone.other"), key="raid.other"), say(f"setup.{field}")
        budget = pick(self._display, title, rows, current, say(f"lone.{field}"))
        if budget != _OTHER:
            return budget
        typed = ask_text(
            self._display,
            title,
            intro=_budget_problem("") or "",
            limit=len(str(MOST_POINTS)),
            validate=_budget_problem,
            backdrop=skyline,
        )
        return int(typed) if typed else None

    def _ask_force(self) -> None:
        plan, budget = self.plan, self._ask_budget("force", "lone.dealt", self.plan.points)
        if budget == _DEALT:
            self.plan = evolve(plan, points=None, force=())
        elif budget and (force := Shop(self._display, self._dice, budget, plan.force).run()):
            self.plan = evolve(plan, points=budget, force=force)

    def _ask_gang(self) -> None:
        if (budget := self._ask_budget("gang", "lone.rolled", self.plan.gang_points)) is not None:
            self.plan = evolve(self.plan, gang_points=budget or None)

    def _ask_vehicle(self) -> None:
        self.plan = evolve(self.plan, vehicle=pick_vehicle(self._display, self._vehicle) or ON_FOOT)

    def _ask_phase(self) -> None:
        rows = {phase: Row(f"{say('setup.phase')} {phase}") for phase in PHASES}
        phase = pick(self._display, say("setup.phase"), rows, self.plan.phase, say("lone.phase"))
        self.plan = evolve(self.plan, phase=phase or self.plan.phase)

    def _ask_setting[Setting: StrEnum](self, field: str, current: Setting) -> Setting:
        rows = {each: Row(say(f"{field}.{each}")) for each in type(current)}
        return pick(self._display, say(f"setup.{field}"), rows, current) or current

    def _ask_light(self) -> None:
        self.plan = evolve(self.plan, light=self._ask_setting("light", Light(self.plan.light)))

    def _ask_weather(self) -> None:
        self.plan = evolve(self.plan, weather=self._ask_setting("weather", Weather(self.plan.weather)))

    def _ask_rules(self) -> None:
        self.rules = pick_rules(self._display, self.rules)


def raid_choices(display: Display, seed: str, rules: str) -> tuple[str, RaidPlan] | None:
    """The rule set and the plan, or None if the player backs out."""
    form = _Form(display, seed, rules)
    while True:
        rows: dict[Callable[[], None] | Area, Row] = {
            area: Row(say(f"area.{area}"), [danger(area, form.plan.phase)], detail=area_text(area))
            for area in tables().offers.areas
        }
        rows.update(form.fields().items())
        chosen = pick(
            display, say("setup.raid_title"), rows, intro=say("setup.raid_intro"), about=explain("raid_setup")
        )
        if not callable(chosen):
            return (form.rules, evolve(form.plan, area=chosen)) if chosen else None
        chosen()
