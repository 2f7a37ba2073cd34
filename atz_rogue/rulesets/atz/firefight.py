"""Doing what a test says, and the exchange of fire that can follow: Received Fire and Pursue by Fire."""

from collections.abc import Iterator, Sequence

from attrs import define, evolve

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import INCH, bearing
from atz_rogue.engine.decisions import Answer, Decision, OptionDecision, Order, Plan
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.engine.state import Fire, Step
from atz_rogue.procedures.pools import Pool
from atz_rogue.procedures.targets import at_each_enemy
from atz_rogue.rulesets.atz.groups import takes_orders
from atz_rogue.rulesets.atz.morale import duck_back, run_away
from atz_rogue.rulesets.atz.nerve import Trial, footing, roll_trial, trial, undergo
from atz_rogue.rulesets.atz.shooting import fire, plan_shot, reaction_shot
from atz_rogue.rulesets.atz.state import (
    FreeWill,
    Nerve,
    figure_of,
    full_move,
    standing_foes,
    upright,
    will_of,
)
from atz_rogue.rulesets.atz.tables import Outcome, tables
from atz_rogue.world.components import Id, Posture, Side

_STAR_MAY = (Outcome.STAY, Outcome.DUCK_BACK, Outcome.RUNAWAY)
_GIVING_WAY = (Outcome.DUCK_BACK, Outcome.RUNAWAY)


def open_fire(game: Game, actor: Id, plan: Plan) -> None:
    """A volley, which each of the living that it was aimed at must then face."""
    game.push(*(UnderFire(target, actor) for target in plan.targets if target in game.world.people))
    fire(game, actor, plan)


def aims_for_itself(game: Game, actor: Id) -> bool:
    """Whether the Star is active with a shot in hand, which is the player's to aim."""
    active, turn = game.state.active, figure_of(game, actor).turn
    ours = actor in active and game.world.side_of(active[0]) is Side.PARTY
    return ours and will_of(game, actor) is FreeWill.STAND and not turn.fired


def _within_a_rush(game: Game, actor: Id, enemies: Sequence[Id]) -> Id | None:
    """Whom someone with no shot would charge instead of firing, if that is in their nature or orders."""
    world, figure = game.world, figure_of(game, actor)
    ordered = game.state.orders[actor].fire is Fire.AT_WILL and world.people[actor].hand_weapons
    keen = will_of(game, actor) is FreeWill.ASK or Attribute.PSYCHO in figure.traits or ordered
    busy = actor in world.carrying or world.ride_of(actor) or figure.phase.fought or figure.turn.broke_off
    if not keen or busy or reaction_shot(game, actor, enemies, False):
        return None
    near = (e for e in enemies if upright(game, e) and world.apart(actor, e) <= full_move(game, actor))
    return next(near, None)


def may_react(game: Game, actor: Id, enemies: Sequence[Id]) -> bool:
    """Whether any result of In Sight could change anything."""
    if will_of(game, actor) is FreeWill.QUIET or aims_for_itself(game, actor):
        return False
    return (
        bool(reaction_shot(game, actor, enemies, False)) or _within_a_rush(game, actor, enemies) is not None
    )


def _rush(game: Game, actor: Id, enemy: Id) -> None:
    """An ordinary charge. Out of turn it has a move of its own."""
    figure, so_far = figure_of(game, actor), figure_of(game, actor).turn
    if actor not in game.state.active:
        move = full_move(game, actor) * INCH
        figure.turn = evolve(so_far, move_full=move, move_left=move, done=False, fired=False)
    if (plan := game.plan(actor, Order("attack", enemy))).refusal:
        figure.turn = so_far
    else:
        game.state.errands.pop(actor, None)
        game.rules.actions["attack"].perform(game, actor, plan)


def outgunned(game: Game, figure: Id, enemy: Id) -> bool:
    own, theirs = (
        max((gun.kind.outgun for gun in game.world.people[f].in_hand), default=0) for f in (figure, enemy)
    )
    return own < theirs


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
        sighted = self.check == "in_sight" and self.outcome is Outcome.FIRE
        if sighted and _within_a_rush(game, self.actor, self._present(game)) is not None:
            self.outcome = Outcome.CHARGE
        if will is FreeWill.ASK:
            said = Outcome.STAY if self.outcome is Outcome.HOLD else self.outcome
            return OptionDecision(self.actor, "free_will", tuple(map(str, dict.fromkeys((said, *_STAR_MAY)))))
        if will is not FreeWill.DICE and self.outcome in _GIVING_WAY:
            game.emit(Did(self.actor, "stands_firm"))
        else:
            self.answer(game, self.outcome)
        return None

    def _present(self, game: Game) -> list[Id]:
        return [cause for cause in self.causes if cause in game.world.bodies]

    def answer(self, game: Game, answer: Answer) -> None:
        world, actor, figure = game.world, self.actor, figure_of(game, self.actor)
        causes = self._present(game)
        if answer == Outcome.FIRE:
            self._fire(game, [cause for cause in causes if not world.beaten(cause)])
        elif answer == Outcome.CHARGE and (enemy := _within_a_rush(game, actor, causes)) is not None:
            _rush(game, actor, enemy)
        elif answer == Outcome.DUCK_BACK and causes:
            if duck_back(game, actor, world.bodies[causes[0]].cell) and causes[0] in world.people:
                figure.ducked_from = causes[0]
                self._draw_fire(game, causes[0])
        elif answer == Outcome.RUNAWAY:
            if Attribute.BOSS in figure.traits and figure.nerve is Nerve.STEADY and self.check != "boss":
                game.push(*(Obey(friend, "boss", Outcome.RUNAWAY, causes) for friend in _in_awe(game, actor)))
            game.emit(Did(actor, "panic" if self.check == "boss" else "run_away"))
            run_away(game, actor)
            if causes and causes[0] in world.people and self.check != "boss":
                self._draw_fire(game, causes[0])

    def _fire(self, game: Game, targets: list[Id]) -> None:
        actor, figure, charged = self.actor, figure_of(game, self.actor), self.check == "being_charged"
        already_fighting = set(standing_foes(game, actor)) - set(figure.phase.chargers)
        if figure.nerve is Nerve.RUNNING or already_fighting:
            return
        if shot := reaction_shot(game, actor, targets, desperate=charged):
            figure.phase.volleys += 1
            game.state.conduct[actor].fought |= charged or shot.targets[0] in game.world.people
            open_fire(game, actor, shot)

    def _draw_fire(self, game: Game, enemy: Id) -> None:
        """Only someone who has open ground to cross can be shot in the back."""
        body = game.world.bodies[self.actor]
        fleeing = body.posture is Posture.STANDING or figure_of(game, self.actor).nerve is Nerve.RUNNING
        if (
            fleeing
            and not game.world.ride_of(self.actor)
            and footing(game, self.actor, game.world.bodies[enemy].cell) == "open"
        ):
            game.push(PursueByFire(enemy, self.actor))


def _in_awe(game: Game, boss: Id) -> Iterator[Id]:
    for friend in game.world.friends(boss):
        figure, near = figure_of(game, friend), game.world.apart(boss, friend) <= tables().boss_panic_range
        if friend != boss and near and figure.nerve is Nerve.STEADY and not figure.hero:
            yield friend


@define
class PursueByFire(Step):
    """One parting shot, which calls for no test."""

    tag = "atz.pursue_by_fire"
    actor: Id
    target: Id

    def run(self, game: Game) -> None:
        actor = self.actor
        if not upright(game, actor) or not takes_orders(game, actor) or standing_foes(game, actor):
            return
        if will_of(game, actor) is FreeWill.QUIET or not (
            shot := reaction_shot(game, actor, [self.target], False)
        ):
            return
        test = Trial("pursue_by_fire", "any", Pool(2, game.world.people[actor].rep), ())
        outcome = test.reads(roll_trial(game, actor, test, self.target).count)
        if outcome is not Outcome.HOLD:
            figure_of(game, actor).phase.volleys += 1
            fire(game, actor, evolve(shot, order=evolve(shot.order, option=outcome.value)))


@define
class UnderFire(Step):
    tag = "atz.under_fire"
    actor: Id
    shooter: Id

    def run(self, game: Game) -> None:
        actor, shooter = self.actor, self.shooter
        if not upright(game, actor) or shooter not in game.world.bodies:
            return
        if figure_of(game, actor).nerve not in (Nerve.STEADY, Nerve.SHELTERING):
            return
        figure, body, foes = figure_of(game, actor), game.world.bodies[actor], standing_foes(game, actor)
        charging = shooter in foes and actor in figure_of(game, shooter).phase.chargers
        if foes and not charging:
            return
        body.facing = bearing(body.cell, game.world.bodies[shooter].cell)
        game.state.errands.pop(actor, None)
        can_fire = reaction_shot(game, actor, [shooter], False) is not None
        outcome, _ = undergo(
            game, actor, trial(game, actor, "received_fire", self._row(game, charging, can_fire)), shooter
        )
        if outcome not in _GIVING_WAY:
            figure_of(game, shooter).hidden = False
        if charging and (outcome is Outcome.CHARGE or (outcome is Outcome.FIRE and not can_fire)):
            return
        if charging and (outcome is Outcome.FIRE or will_of(game, actor) is FreeWill.DICE):
            figure.foes = []
        if charging or outcome is not Outcome.FIRE or not aims_for_itself(game, actor):
            game.push(Obey(actor, "received_fire", outcome, [shooter]))

    def _row(self, game: Game, charging: bool, can_fire: bool) -> str:
        ground = footing(game, self.actor, game.world.bodies[self.shooter].cell)
        if charging:
            return "charging_cover" if ground == "cover" else "charging"
        if can_fire and not outgunned(game, self.actor, self.shooter):
            return ground
        moving = self.actor in game.state.active and figure_of(game, self.actor).turn.moved
        return "pinned_cover" if ground == "cover" else "pinned_moving" if moving else "pinned"


FIRE = Action("fire", plan_shot, open_fire, Effort.ATTACK, at_each_enemy("fire"))
