"""In Sight of a zombie, Being Charged and Surprise."""

from collections.abc import Iterable

from attrs import define

from atz_rogue.core.geometry import bearing, distance, in_front
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Step
from atz_rogue.rulesets.atz.firefight import Obey, may_react
from atz_rogue.rulesets.atz.nerve import footing, trial, undergo
from atz_rogue.rulesets.atz.state import (
    Nerve,
    figure_of,
    on_the_move,
    standing_foes,
    upright,
)
from atz_rogue.rulesets.atz.tables import Outcome, tables
from atz_rogue.world.components import Id
from atz_rogue.world.level import Mask


@define
class InSight(Step):
    tag = "atz.in_sight"
    actor: Id
    zombies: list[Id]

    def run(self, game: Game) -> None:
        actor = self.actor
        if not upright(game, actor) or standing_foes(game, actor):
            return
        zombies = [zombie for zombie in self.zombies if upright(game, zombie)]
        if not may_react(game, actor, zombies[:1]):
            return
        test = trial(game, actor, "in_sight", "moving" if on_the_move(game, actor) else "still")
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
    """One test against all the enemies that have just reached a survivor."""

    tag = "atz.charged"
    actor: Id
    surprised: bool | None = None  # settled by a roll indoors; otherwise by where they come from

    def run(self, game: Game) -> None:
        if not upright(game, self.actor):
            return
        world, actor, figure = game.world, self.actor, figure_of(game, self.actor)
        body = world.bodies[actor]
        chargers = [foe for foe in standing_foes(game, actor) if foe in figure.phase.chargers]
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
        test = trial(
            game, actor, "being_charged", footing(game, actor, threat), against=first, shaken=surprised
        )
        outcome, _ = undergo(game, actor, test, first)
        game.push(Obey(actor, "being_charged", outcome, chargers))


def close_in(game: Game, charger: Id, victim: Id) -> None:
    """A zombie, or one of the living, has reached a survivor."""
    figure, body = figure_of(game, victim), game.world.bodies[charger]
    body.facing = bearing(body.cell, game.world.bodies[victim].cell)
    if charger not in figure.foes:
        figure.foes.append(charger)
        figure.phase.chargers.append(charger)
