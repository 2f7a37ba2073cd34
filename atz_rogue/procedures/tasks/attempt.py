"""Rolling for a Task, and the second try that a half success allows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from attrs import define, evolve, frozen

from atz_rogue.content.tasks import tasks
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import Answer, Decision, OptionDecision, Order, Phrase, Plan
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.engine.state import Step
from atz_rogue.world.components import Id

_FAILED, _HALF, _DONE = range(3)


@frozen
class Job:
    """One Task, as it stands for the figure about to try it."""

    cell: Cell | None = None
    opponents: tuple[Id, ...] = ()
    advantage: int = 0
    noise: int = 0
    beaten: tuple[Id, ...] = ()  # after a failure, the opponents against whom it worked all the same


class Task(NamedTuple):
    verb: str
    find: Callable[[Game, Id, Order], Job]  # raises Refused
    succeed: Callable[[Game, Id, Job], None]
    fail: Callable[[Game, Id, Job], None]  # its opponents are now only those who were not beaten
    effort: Effort = Effort.ATTACK
    stakes: Callable[[Game, Id, Job], Phrase] | None = None  # what failing would cost here, in figures


def _bonuses(game: Game, verb: str, actor: Id, job: Job) -> list[int]:
    people, base = game.world.people, tasks().difficulty[verb] + job.advantage
    return [base + people[actor].rep - people[opponent].rep for opponent in job.opponents] or [base]


@define
class Attempt(Step):
    """Asks whether to try again."""

    tag = "task"
    by_verb: ClassVar[dict[str, Task]] = {}
    actor: Id
    verb: str
    job: Job

    def run(self, game: Game) -> Decision:
        works = game.rules.test_odds(game, self.actor, _DONE, min(self._bonuses(game)))
        odds = (), (("task_done", works), ("task_fails", 1 - works))
        return OptionDecision(self.actor, "retry", ("stop", "retry"), odds, note=f"consequence.{self.verb}")

    def answer(self, game: Game, answer: Answer) -> None:
        if answer == "retry":
            self.settle(game, self.roll(game))
        else:
            game.emit(Did(self.actor, "task_dropped"))

    def _bonuses(self, game: Game) -> list[int]:
        return _bonuses(game, self.verb, self.actor, self.job)

    def roll(self, game: Game) -> Sequence[int]:
        return game.rules.test(game, self.actor, "task", self._bonuses(game))

    def settle(self, game: Game, grades: Sequence[int]) -> None:
        task, job, done = self.by_verb[self.verb], self.job, min(grades) == _DONE
        unbeaten = tuple(f for f, grade in zip(job.opponents, grades, strict=False) if grade < _DONE)
        whom = next(iter(unbeaten or job.opponents), None)
        game.emit(Did(self.actor, f"{self.verb}.{'done' if done else 'failed'}", whom))
        if done:
            task.succeed(game, self.actor, job)
        else:
            task.fail(
                game,
                self.actor,
                evolve(job, opponents=unbeaten, beaten=tuple(f for f in job.opponents if f not in unbeaten)),
            )


def _plan(task: Task, game: Game, actor: Id, order: Order) -> Plan:
    job = task.find(game, actor, order)
    bonus = min(_bonuses(game, task.verb, actor, job))
    half, done = (game.rules.test_odds(game, actor, grade, bonus) for grade in (_HALF, _DONE))
    rating = "opposed" if job.opponents else "easy" if bonus > 0 else "hard" if bonus else "tough"
    stakes = task.stakes(game, actor, job) if task.stakes else Phrase(f"consequence.{task.verb}")
    return Plan(
        order,
        odds=(("task_done", done), ("task_half", half - done), ("task_fails", 1 - half)),
        noise=job.noise,
        facts=(Phrase(f"task.{rating}", {"bonus": f"{bonus:+}"}), stakes),
        targets=job.opponents,
        path=(job.cell,) if job.cell else (),
    )


def _perform(task: Task, game: Game, actor: Id, plan: Plan) -> None:
    attempt = Attempt(actor, task.verb, task.find(game, actor, plan.order))
    if min(grades := attempt.roll(game)) == _HALF:
        game.push(attempt)
    else:
        attempt.settle(game, grades)


def as_action(task: Task) -> Action:
    Attempt.by_verb[task.verb] = task
    return Action(task.verb, partial(_plan, task), partial(_perform, task), task.effort)
