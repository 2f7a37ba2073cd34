"""Firing on the table: who can be shot with what, and carrying out a volley."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import bearing, in_front
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Shot
from atz_rogue.engine.game import Game
from atz_rogue.procedures.drink import Drunk
from atz_rogue.procedures.kit import loaded_guns, run_dry
from atz_rogue.procedures.marksmanship import best_shot, local_noise_price
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.targets import enemies_in_view, sighted_target, spread_over
from atz_rogue.rulesets.atz.gunfire import (
    Gunfire,
    Quarry,
    Shooter,
    aim,
    hindrances,
    most_targets,
    roll_volley,
    steady_shot,
    volley_odds,
)
from atz_rogue.rulesets.atz.harm import harm_person, harm_zombie
from atz_rogue.rulesets.atz.state import fears, figure_of, too_tough
from atz_rogue.rulesets.atz.tables import Outcome, tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id, Posture
from atz_rogue.world.sight import in_cover


class Volley(NamedTuple):
    shooter: Shooter
    guns: list[tuple[Weapon, int]]  # each with the rounds that it fires
    targets: list[Id]
    quarries: list[Quarry]

    @property
    def gunfire(self) -> tuple[Gunfire, ...]:
        return tuple(aim(self.shooter, gun.kind, rounds, self.quarries) for gun, rounds in self.guns)

    @property
    def noise(self) -> int:
        return sum(rounds for gun, rounds in self.guns if not gun.kind.primitive)


def quarry_of(game: Game, actor: Id, target: Id, hasty: bool = False) -> Quarry:
    world, body, here = game.world, game.world.bodies[target], game.world.bodies[actor].cell
    facing, inches = not body.down and in_front(body.cell, body.facing, here), world.apart(actor, target)
    if target in world.zombies:
        return Quarry(True, tables().zombie.rep, inches, facing, prone=body.down)
    person = world.people[target]
    return Quarry(
        False,
        person.rep,
        inches,
        facing,
        prone=body.posture is not Posture.STANDING,
        cover=hasty or in_cover(world.level, body.cell, here),
        protected=person.armour > 0,
        fast=figure_of(game, target).turn.fast,
        feared=fears(game, actor, target),
        tough=too_tough(game, target),
    )


def shooter_of(game: Game, actor: Id, guns: int) -> Shooter:
    figure = figure_of(game, actor)
    return Shooter(
        game.world.people[actor].rep,
        tuple(figure.traits),
        figure.turn.fast,
        two_guns=guns > 1,
        carrying=actor in game.world.carrying,
        nauseous=figure.drunk is Drunk.NAUSEOUS,
    )


def full_rate(gun: Weapon) -> int:
    return gun.ready if gun.kind.barrels else gun.kind.rounds[1]


def _rounds(guns: Sequence[Weapon], count: int) -> list[int]:
    limits = [(gun.kind.rounds[0], full_rate(gun)) for gun in guns]
    if count > max(most for _, most in limits):
        raise Refused("too_many_rounds")
    if count and count < min(fewest for fewest, _ in limits):
        raise Refused("too_few_rounds")
    return [max(fewest, min(count or most, most)) for fewest, most in limits]


def line_up(game: Game, actor: Id, order: Order) -> Volley:
    """Raises Refused if these guns cannot make this shot."""
    world, figure = game.world, figure_of(game, actor)
    loaded = loaded_guns(game, actor)
    target = sighted_target(world, actor, order)
    inches = world.apart(actor, target)
    if not (guns := [gun for gun in loaded if gun.kind.range >= inches]):
        raise Refused("out_of_range")
    firing = list(zip(guns, _rounds(guns, order.count), strict=True))
    if order.spread > max(most_targets(gun.kind, rounds, inches) for gun, rounds in firing):
        raise Refused("spread_too_wide")
    width = min(gun.kind.target for gun in guns) * (2 if Attribute.SIDEWALK_DEMON in figure.traits else 1)
    others = enemies_in_view(world, actor, min(gun.kind.range for gun in guns)) if order.spread > 1 else []
    targets = spread_over(world, target, others, order.spread, width)
    return Volley(
        shooter_of(game, actor, len(guns)),
        firing,
        targets,
        [quarry_of(game, actor, each, order.option == Outcome.HASTY) for each in targets],
    )


def plan_shot(game: Game, actor: Id, order: Order) -> Plan:
    volley = line_up(game, actor, order)
    gunfire, quarry, kind = volley.gunfire, volley.quarries[0], volley.guns[0][0].kind
    odds, expected = volley_odds(gunfire)
    kills_on = {"die": gunfire[0].blows[0].kills_on}
    how = "kills_on_rep" if steady_shot(quarry) else "kills_on_impact" if quarry.zombie else "kills_person"
    facts = (
        Phrase("fact.hits_on", {"die": max(1, gunfire[0].salvo.needed[0])}),
        Phrase(f"fact.{how}", kills_on),
        *(Phrase(f"modifier.{reason}") for reason in hindrances(volley.shooter, kind, quarry)),
    )
    return Plan(
        evolve(order, count=max(rounds for _, rounds in volley.guns)),
        odds=tuple(odds.items()),
        expected_kills=expected,
        noise=volley.noise,
        facts=facts,
        targets=tuple(volley.targets),
    )


def spend_rounds(game: Game, actor: Id, gun: Weapon, rounds: int, emptied: bool) -> None:
    make_noise(game, actor, 0 if gun.kind.primitive else rounds)
    if emptied:
        run_dry(game, actor, gun)
    elif gun.kind.barrels:
        gun.ready -= rounds


def fire(game: Game, actor: Id, plan: Plan) -> None:
    world, volley = game.world, line_up(game, actor, plan.order)
    body, figure = world.bodies[actor], figure_of(game, actor)
    cells = tuple(world.bodies[target].cell for target in volley.targets)
    body.facing = bearing(body.cell, cells[0])
    figure.turn.fired, figure.last_verb = True, "fire"
    if figure.turn.wary:
        figure.turn.halt()
    game.tally("shot")
    gunfire = volley.gunfire
    results = roll_volley(game.dice(), gunfire)
    for (gun, rounds), aimed, (hits, harms) in zip(volley.guns, gunfire, results, strict=True):
        landed, targets = sum(hits.on_target), tuple(volley.targets[: len(harms)])
        reasons = hindrances(volley.shooter, gun.kind, volley.quarries[0])
        result, needed = "hit" if landed else "miss", aimed.salvo.needed
        game.emit(
            Shot(actor, gun.id, targets, hits.rolled, needed, landed, result, reasons, body.cell, cells)
        )
        for place, harm in enumerate(harms):
            if harm and targets[place] in world.bodies:
                blow = evolve(aimed.blows[place], hits=hits.on_target[place])
                if blow.on_zombie:
                    how = "on_rep" if steady_shot(volley.quarries[place]) else "on_impact"
                    harm_zombie(game, targets[place], actor, blow, harm, how)
                else:
                    harm_person(game, targets[place], actor, blow, harm)
        spend_rounds(game, actor, gun, rounds, hits.emptied)


def reaction_shot(game: Game, actor: Id, targets: Sequence[Id], desperate: bool) -> Plan | None:
    """The volley that a test compels, if the figure can fire at all."""
    if figure_of(game, actor).phase.volleys >= tables().reaction_volleys:
        return None

    def planner(order: Order) -> Plan:
        try:
            return plan_shot(game, actor, order)
        except Refused as refusal:
            return Plan(order, refusal.args[0])

    if all(target in game.world.zombies for target in targets):
        return best_shot(planner, targets, local_noise_price(game) / (4 if desperate else 1))
    if desperate:  # everything that it has, at one of them
        plans = (planner(Order("fire", target)) for target in targets)
        return next((plan for plan in plans if not plan.refusal), None)
    return best_shot(planner, targets, 0)
