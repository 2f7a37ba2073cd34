"""Runs the agenda from one decision to the next."""

from attrs import evolve

from atz_rogue.core.dice import Dice
from atz_rogue.engine.decisions import (
    END,
    Answer,
    Decision,
    OptionDecision,
    Order,
    OrderDecision,
    Plan,
    Refused,
)
from atz_rogue.engine.events import Event
from atz_rogue.engine.lookout import Lookout, threatened
from atz_rogue.engine.rules import RuleSet
from atz_rogue.engine.state import Role, State, Step
from atz_rogue.world.components import Id, Side


class Game:
    """A state with its rule set. Nothing here is lost by saving the state and starting anew."""

    def __init__(self, state: State, rules: RuleSet) -> None:
        self.state = state
        self.rules = rules
        self.world = state.world
        self.decision: Decision | None = None
        self._previewed: tuple[Decision | None, dict[Order, Plan]] = None, {}
        self._events: list[Event] = []
        self._lookout = Lookout(state)

    @property
    def over(self) -> bool:
        return not self.state.agenda

    @property
    def has_news(self) -> bool:
        """Whether the step now running has done anything that the party perceived."""
        return bool(self._events)

    def advance(self) -> list[Event]:
        """Run one step, and return what the party perceived. The state can be saved after any."""
        step = self.state.agenda.pop()
        self.decision = step.run(self)
        if self.decision:
            self.state.agenda.append(step)
        return self._settle()

    def submit(self, answer: Answer) -> list[Event]:
        """Answer the waiting decision, or raise Refused and change nothing."""
        if self.decision is None:
            raise Refused("nothing_asked")
        if isinstance(self.decision, OrderDecision) and isinstance(answer, Order):
            if (plan := self.preview(answer)).refusal:
                raise Refused(plan.refusal)
            self.decision = None
            self.state.agenda.pop().obey(self, plan)
        elif isinstance(self.decision, OptionDecision) and answer in self.decision.options:
            self.decision = None
            self.state.agenda.pop().answer(self, answer)
        else:
            raise Refused("not_offered")
        return self._settle()

    def run(self) -> list[Event]:
        """Advance to the next decision, or to the end."""
        events = []
        while not self.decision and not self.over:
            events += self.advance()
        return events

    def _settle(self) -> list[Event]:
        if spotted := self._lookout.look():
            self.emit(spotted)
        if self.leader() is None:
            self.state.agenda.clear()
            self.decision = None
            self.rules.close(self)
        events, self._events = self._events, []
        return events

    def push(self, *steps: Step) -> None:
        """Schedule these, in this order, ahead of everything waiting."""
        self.state.agenda.extend(reversed(steps))

    def emit(self, event: Event) -> None:
        if self._lookout.perceives(event):
            self._events.append(event)

    def dice(self, stream: str = "dice") -> Dice:
        return self.state.streams.named(stream)

    def tally(self, check: str) -> None:
        self.state.checks[check] = self.state.checks.get(check, 0) + 1

    def leader(self, side: Side = Side.PARTY) -> Id | None:
        """The Star, or while the Star cannot lead, the best figure who can."""
        world, conduct = self.world, self.state.conduct
        first = next(iter(world.people), 0)  # asked many times a step, and nearly always the answer
        body = world.bodies.get(first)
        fit = body and body.side is side and world.people[first].star and not body.down
        if fit and self.rules.takes_orders(self, first):
            return first
        able = [figure for figure in world.band(side) if self.rules.takes_orders(self, figure)]
        return max(
            able,
            key=lambda f: (
                not world.bodies[f].down,
                world.people[f].star,
                conduct[f].role is not Role.ALLY,
                world.people[f].rep,
            ),
            default=None,
        )

    def preview(self, order: Order) -> Plan:
        """For the waiting decision. Nothing changes while it waits, so each order is planned once."""
        assert self.decision
        if self._previewed[0] is not self.decision:
            self._previewed = self.decision, {}
        plans = self._previewed[1]
        return plans.get(order) or plans.setdefault(order, self.plan(self.decision.actor, order))

    def plan(self, actor: Id, order: Order) -> Plan:
        try:
            if (action := self.rules.actions.get(order.verb)) is None:
                raise Refused("not_in_these_rules")
            only = self.decision.only if isinstance(self.decision, OrderDecision) else ""
            if only and order.verb not in (only, END.verb):
                raise Refused(f"only_{only}")
            plan = action.plan(self, actor, order)
            if action.effort is None:
                return plan
            try:
                return evolve(plan, cost=self.rules.cost(self, actor, action.effort))
            except Refused as refusal:
                if refusal.args != ("not_now",) or threatened(self.world, actor):
                    raise
                return evolve(plan, cost="next_activation", deferred=True)
        except Refused as refusal:
            return Plan(order, refusal.args[0])

    def orders(self, actor: Id, verb: str) -> list[Order]:
        """The orders that a menu lists for one verb, legal or not."""
        action = self.rules.actions.get(verb)
        if action is None:
            return []
        return list(action.orders(self, actor)) if action.orders else [Order(verb)]
