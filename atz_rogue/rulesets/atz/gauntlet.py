"""The odds of what lies between reaching one of the living and coming to blows: their nerve, and a shot."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from atz_rogue.core.geometry import Cell, in_front
from atz_rogue.core.odds import outcomes
from atz_rogue.engine.game import Game
from atz_rogue.procedures.pools import roll_pool
from atz_rogue.rulesets.atz.gunfire import aim, volley_odds
from atz_rogue.rulesets.atz.nerve import Trial, footing, trial
from atz_rogue.rulesets.atz.shooting import full_rate, quarry_of, shooter_of
from atz_rogue.rulesets.atz.state import FreeWill, Nerve, figure_of, standing_foes, will_of
from atz_rogue.rulesets.atz.tables import Outcome, tables
from atz_rogue.world.components import Id
from atz_rogue.world.sight import in_cover


class Charge(NamedTuple):
    actor: Id
    enemy: Id
    end: Cell
    fast: bool
    hero: float  # the chance that the test to charge has just made one


class Reception(NamedTuple):
    shot_down: float
    blows: dict[int | None, float]  # by the limit that Surprise puts on the defender's dice


def _nerve(game: Game, charge: Charge) -> Iterator[tuple[float, Trial | int]]:
    """The defender's Being Charged test, or else the melee dice that Surprise leaves."""
    actor, enemy, body = charge.actor, charge.enemy, game.world.bodies[charge.enemy]
    surprised = figure_of(game, actor).hidden or not in_front(body.cell, body.facing, charge.end)
    row = footing(game, enemy, charge.end)
    charged = trial(game, enemy, "being_charged", row, against=actor, shaken=surprised)
    if not surprised:
        yield 1.0, charged
        return
    surprise = trial(game, enemy, "surprise", "any")
    for passed, likelihood in outcomes(roll_pool, surprise.pool):
        turns = surprise.reads(passed.count) is Outcome.TURN
        yield likelihood, charged._replace(hero=charged.hero or passed.ones == 2) if turns else passed.count


def _hit_chance(game: Game, charge: Charge, cover: bool) -> float | None:
    """None if the defender cannot fire."""
    enemy, figure = charge.enemy, figure_of(game, charge.enemy)
    guns = [gun for gun in game.world.people[enemy].in_hand if gun.ready]
    spent = figure.phase.volleys >= tables().reaction_volleys
    if not guns or spent or figure.nerve in (Nerve.RUNNING, Nerve.HUDDLED) or standing_foes(game, enemy):
        return None
    quarry = quarry_of(game, enemy, charge.actor)._replace(
        range=1, prone=False, cover=cover, fast=charge.fast
    )
    shooter = shooter_of(game, enemy, len(guns))
    return volley_odds(tuple(aim(shooter, gun.kind, full_rate(gun), [quarry]) for gun in guns))[0]["hit"]


def _comes_on(game: Game, charge: Charge, cover: bool) -> float:
    """The chance that a charger who has been missed does not stop."""
    actor = charge.actor
    test = trial(game, actor, "received_fire", "charging_cover" if cover else "charging")
    loaded = any(gun.ready for gun in game.world.people[actor].in_hand)
    can_fire = loaded and figure_of(game, actor).phase.volleys < tables().reaction_volleys
    stops = [Outcome.FIRE] * can_fire
    if will_of(game, actor) is FreeWill.DICE:
        stops += [Outcome.DUCK_BACK, Outcome.RUNAWAY]
    return 1 - (1 - charge.hero) * sum(map(test.chance, stops))


def reception(game: Game, charge: Charge) -> Reception:
    """Given that the charge arrives."""
    world = game.world
    cover = in_cover(world.level, charge.end, world.bodies[charge.enemy].cell)
    hit, shot_down = _hit_chance(game, charge, cover), 0.0
    stands = (
        will_of(game, charge.enemy) is not FreeWill.DICE
        or figure_of(game, charge.enemy).nerve is Nerve.HUDDLED
    )
    blows: dict[int | None, float] = defaultdict(float)
    for likelihood, test in _nerve(game, charge):
        if isinstance(test, int):
            blows[test] += likelihood
            continue
        fires, runs = test.chance(Outcome.FIRE), 0 if stands else test.chance(Outcome.RUNAWAY)
        stopped = 0 if hit is None else 1 - (1 - hit) * _comes_on(game, charge, cover)
        shot_down += likelihood * fires * (hit or 0)
        blows[None] += likelihood * (1 - runs - fires * stopped)
    return Reception(shot_down, dict(blows))
