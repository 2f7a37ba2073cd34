"""In Sight, Being Charged and Surprise, and the Star's Free Will over what they say."""

from collections.abc import Iterable, Iterator

from attrs import define

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import bearing, distance, in_front
from atz_rogue.engine.decisions import Answer, Decision, OptionDecision, Order, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Step
from atz_rogue.rulesets.atz.morale import duck_back, run_away
from atz_rogue.rulesets.atz.nerve import footing, trial, undergo
from atz_rogue.rulesets.atz.shooting import fire, reaction_shot
from atz_rogue.rulesets.atz.state import FreeWill, Nerve, atz, figure_of, standing_foes, upright
from atz_rogue.rulesets.atz.tables import Outcome, tables
from atz_rogue.world.components import Id
from atz_rogue.world.level import Mask

_STAR_MAY = (Outcome.STAY, Outcome.DUCK_BACK, Outcome.RUNAWAY)


def will_of(game: Game, figure: Id) -> FreeWill:
    return atz(game).free_will if game.world.people[figure].star else FreeWill.DICE


@define
class Obey(Step):
    """Do what a test said, unless the Star chooses otherwise."""

    tag = "atz.obey"
    actor: Id
    check: str
    outcome: Outcome
    causes: list[Id]

    def run(self, game: Game) -> Decision | None:
        if not upright(game, self.actor) or figure_of(game, self.actor).nerve is Nerve.HUDDLED:
            return None
        will = will_of(game, self.actor)
        if will is FreeWill.ASK:
            said = Outcome.STAY if self.outcome is Outcome.HOLD else self.outcome
            return OptionDecision(self.actor, "free_will", tuple(map(str, dict.fromkeys((said, *_STAR_MAY)))))
        if will is not FreeWill.DICE and self.outcome in (Outcome.DUCK_BACK, Outcome.RUNAWAY):
            game.emit(Did(self.actor, "stands_firm"))
        else:
            self.answer(game, self.outcome)
        return None

    def answer(self, game: Game, answer: Answer) -> None:
        world, actor, figure = game.world, self.actor, figure_of(game, self.actor)
        causes = [cause for cause in self.causes if cause in world.zombies]
        if answer == Outcome.FIRE:
            charged = self.check == "being_charged"
            already_fighting = set(standing_foes(game, actor)) - set(figure.phase.chargers)
            if not already_fighting and (shot := reaction_shot(game, actor, causes, desperate=charged)):
                figure.phase.volleys += 1
                game.state.conduct[actor].fought |= charged
                fire(game, actor, shot)
        elif answer == Outcome.DUCK_BACK and causes:
            duck_back(game, actor, world.bodies[causes[0]].cell)
        elif answer == Outcome.RUNAWAY:
            if Attribute.BOSS in figure.traits and figure.nerve is Nerve.STEADY and self.check != "boss":
                game.push(*(Obey(friend, "boss", Outcome.RUNAWAY, causes) for friend in _in_awe(game, actor)))
            game.emit(Did(actor, "panic" if self.check == "boss" else "run_away"))
            run_away(game, actor)


def _in_awe(game: Game, boss: Id) -> Iterator[Id]:
    for friend in game.world.party():
        figure, near = figure_of(game, friend), game.world.apart(boss, friend) <= tables().boss_panic_range
        if friend != boss and near and figure.nerve is Nerve.STEADY and not figure.hero:
            yield friend


@define
class InSight(Step):
    tag = "atz.in_sight"
    actor: Id
    zombies: list[Id]

    def run(self, game: Game) -> None:
        actor = self.actor
        if not upright(game, actor) or standing_foes(game, actor):
            return
        figure, will = figure_of(game, actor), will_of(game, actor)
        zombies = [zombie for zombie in self.zombies if upright(game, zombie)]
        aims_for_itself = will is FreeWill.STAND and actor in game.state.active and not figure.turn.fired
        if will is FreeWill.QUIET or aims_for_itself or not reaction_shot(game, actor, zombies[:1], False):
            return  # no result could change anything
        test = trial(game, actor, "in_sight", "moving" if figure.turn.moved else "still")
        outcome, _ = undergo(game, actor, test, zombies[0])
        game.push(Obey(actor, "in_sight", outcome, zombies))


def sighting(game: Game, watcher: Id, zombies: Iterable[Id], before: Mask | None) -> InSight | None:
    """The test for those of `zombies` now close, in front and in view, that were not in view before."""
    world, figure, body = game.world, figure_of(game, watcher), game.world.bodies[watcher]
    if figure.nerve is not Nerve.STEADY or body.down:
        return None
    now, seen = world.sight.view_from(body.cell), []
    for zombie in zombies:
        cell = world.bodies[zombie].cell
        if not now.item(cell) or (before is not None and before.item(cell)) or zombie in figure.phase.sighted:
            continue
        close = distance(body.cell, cell) <= tables().zombie.sight
        if close and in_front(body.cell, body.facing, cell) and not world.bodies[zombie].down:
            seen.append(zombie)
    figure.phase.sighted += seen
    return InSight(watcher, sorted(seen, key=lambda zombie: world.apart(watcher, zombie))) if seen else None


@define
class Charged(Step):
    """One test against all the zombies that have just reached a survivor."""

    tag = "atz.charged"
    actor: Id
    surprised: bool | None = None  # settled by a roll indoors; otherwise by where they come from

    def run(self, game: Game) -> None:
        if not upright(game, self.actor):
            return
        world, actor, figure = game.world, self.actor, figure_of(game, self.actor)
        body = world.bodies[actor]
        chargers = [zombie for zombie in standing_foes(game, actor) if zombie in figure.phase.chargers]
        if not chargers:
            return
        behind = [z for z in chargers if not in_front(body.cell, body.facing, world.bodies[z].cell)]
        first = (behind or chargers)[0]
        surprised = bool(behind) if self.surprised is None else self.surprised
        game.state.errands.pop(actor, None)
        if surprised:
            outcome, passed = undergo(game, actor, trial(game, actor, "surprise", "any"), first)
            if outcome is not Outcome.TURN:
                figure.phase.melee_dice = passed
                return
        threat = world.bodies[first].cell
        body.facing = bearing(body.cell, threat)
        test = trial(game, actor, "being_charged", footing(game, actor, threat), shaken=surprised)
        outcome, _ = undergo(game, actor, test, first)
        game.push(Obey(actor, "being_charged", outcome, chargers))


def close_in(game: Game, zombie: Id, victim: Id) -> None:
    """A zombie has reached a survivor."""
    figure, body = figure_of(game, victim), game.world.bodies[zombie]
    body.facing = bearing(body.cell, game.world.bodies[victim].cell)
    if zombie not in figure.foes:
        figure.foes.append(zombie)
        figure.phase.chargers.append(zombie)


def _plan_free_will(game: Game, actor: Id, order: Order) -> Plan:
    if order.option not in tuple(FreeWill):
        raise Refused("not_offered")
    if order.option == atz(game).free_will:
        raise Refused("already_set")
    return Plan(order)


def _set_free_will(game: Game, actor: Id, plan: Plan) -> None:
    atz(game).free_will = FreeWill(plan.order.option)
    game.emit(Did(actor, f"free_will.{plan.order.option}"))


FREE_WILL = Action(
    "free_will",
    _plan_free_will,
    _set_free_will,
    orders=lambda game, actor: [Order("free_will", option=will.value) for will in FreeWill],
)
