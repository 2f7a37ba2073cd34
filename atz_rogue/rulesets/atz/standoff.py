"""The living watching for each other: In Sight, Hidden figures and their held fire, and What Now."""

from collections.abc import Iterable

from attrs import define

from atz_rogue.core.geometry import in_front
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Step
from atz_rogue.procedures.parley import outnumbers
from atz_rogue.rulesets.atz.firefight import Obey, may_react, outgunned
from atz_rogue.rulesets.atz.groups import takes_orders, with_leader
from atz_rogue.rulesets.atz.nerve import footing, roll_trial, trial, undergo
from atz_rogue.rulesets.atz.state import (
    atz,
    figure_of,
    on_the_move,
    standing_foes,
    upright,
)
from atz_rogue.rulesets.atz.tables import Outcome, tables
from atz_rogue.world.components import Id, Side
from atz_rogue.world.level import Mask


def _watching(game: Game, watcher: Id, enemy: Id) -> bool:
    body, there = game.world.bodies[watcher], game.world.bodies[enemy].cell
    unseen = figure_of(game, enemy).hidden or game.world.eludes(enemy, watcher)
    return takes_orders(game, watcher) and not unseen and in_front(body.cell, body.facing, there)


def come_into_sight(game: Game, mover: Id, others: Iterable[Id], before: Mask | None) -> None:
    """After a step: tests between the mover and each of these that it could not see from where it was."""
    world, phase, pairs = game.world, figure_of(game, mover).phase, []
    for other in others:
        if (
            other not in world.people
            or world.side_of(other) is world.side_of(mover)
            or not upright(game, other)
        ):
            continue
        fresh = before is None or not before.item(world.bodies[other].cell)
        if fresh and other not in phase.sighted and world.sees(mover, other):
            phase.sighted.append(other)
            pairs += [pair for pair in ((mover, other), (other, mover)) if _watching(game, *pair)]
    if pairs:
        game.push(Standoff(pairs))


@define
class Standoff(Step):
    """Everyone tests at once. Those standing still fire first, then whoever passed more, then Rep."""

    tag = "atz.standoff"
    pairs: list[tuple[Id, Id]]  # who has seen whom

    def run(self, game: Game) -> None:
        shots = []
        for watcher in dict.fromkeys(watcher for watcher, _ in self.pairs):
            seen = [enemy for eye, enemy in self.pairs if eye == watcher and upright(game, enemy)]
            if not upright(game, watcher) or standing_foes(game, watcher):
                continue
            if not may_react(game, watcher, seen):
                continue
            figure, row = figure_of(game, watcher), _row(game, watcher)
            outcome, passed = undergo(game, watcher, trial(game, watcher, "in_sight", row), seen[0])
            figure.hidden &= passed > 0
            if outcome is Outcome.WAITS:
                figure.phase.holding_for = seen[0]
            else:
                rank = on_the_move(game, watcher), -passed, -game.world.people[watcher].rep
                shots.append((rank, Obey(watcher, "in_sight", outcome, seen)))
        game.push(*(shot for _, shot in sorted(shots, key=lambda ranked: ranked[0])))


def _row(game: Game, watcher: Id) -> str:
    figure = figure_of(game, watcher)
    if figure.hidden:
        return "hidden_led" if with_leader(game, watcher) else "hidden"
    return "moving" if on_the_move(game, watcher) else "still"


def release_held_fire(game: Game, mover: Id, *, stopped: bool) -> None:
    """Held fire is let go once its target steps into the open, or else when it stops."""
    world = game.world
    for watcher in world.living():
        phase = figure_of(game, watcher).phase
        if phase.holding_for == mover and (
            stopped or footing(game, mover, world.bodies[watcher].cell) == "open"
        ):
            phase.holding_for = None
            game.push(Obey(watcher, "in_sight", Outcome.FIRE, [mover]))


def lie_low(game: Game, actor: Id) -> None:
    """Someone who spends an activation still, in cover and unseen by the living is Hidden."""
    world, figure = game.world, figure_of(game, actor)
    enemies = [
        f for f in world.living() if world.side_of(f) is not world.side_of(actor) and not world.beaten(f)
    ]
    if enemies and not (figure.turn.moved or figure.turn.fired or any(world.sees(actor, f) for f in enemies)):
        here = world.bodies[actor].cell
        figure.hidden = footing(game, actor, here) == "cover"


def what_now(game: Game, actor: Id) -> None:
    """Whether someone who ducked from the living dares to get up."""
    world, figure, side = game.world, figure_of(game, actor), game.world.side_of(actor)
    enemy, figure.ducked_from = figure.ducked_from, None
    if enemy is None or enemy not in world.bodies or world.beaten(enemy) or world.people[actor].star:
        return
    if side is Side.PARTY and not atz(game).grunts_dither:
        return
    heads = len(world.standing(world.side_of(enemy))), len(world.standing(side))
    bold = world.people[actor].armour and not (outgunned(game, actor, enemy) or outnumbers(*heads))
    leader = game.leader(side)
    led = (
        leader is not None
        and world.apart(leader, actor) <= tables().what_now_range
        and world.sees(leader, actor)
    )
    test = trial(game, actor, "what_now", "armoured_up" if bold else "any", led=led)
    if test.reads(roll_trial(game, actor, test, enemy).count) is Outcome.RISES:
        figure.turn.wary = True
    else:
        figure.turn.done, figure.ducked_from = True, enemy
