"""Discipline checks, and the states that a friend's death can bring on."""

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import Cell, distance
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.procedures.casualties import let_go, stand_down
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.rulesets.rage.rolls import face_needed, roll_d10
from atz_rogue.rulesets.rage.state import model_of
from atz_rogue.rulesets.rage.tables import tables, total
from atz_rogue.world.components import Id, Side


def check_needs(game: Game, survivor: Id, reasons: tuple[str, ...] = ()) -> int:
    return face_needed(tables().check, card_of(game, survivor).dis + total(reasons))


def check(
    game: Game, survivor: Id, name: str, reasons: tuple[str, ...] = (), target: Id | None = None
) -> bool:
    game.tally(name)
    needed = check_needs(game, survivor, reasons)
    roll = roll_d10(game.dice(), needed)
    result = "passed" if roll.success else "failed"
    game.emit(Tested(survivor, name, (roll.face,), needed, int(roll.success), result, reasons, target))
    return roll.success


def morale_modifiers(game: Game, survivor: Id) -> tuple[str, ...]:
    world, traits = game.world, model_of(game, survivor).traits
    bosses = (
        f for f in world.friends(survivor) if f != survivor and Attribute.BOSS in model_of(game, f).traits
    )
    return modifiers(
        stone_cold=Attribute.STONE_COLD in traits,
        boss=any(
            not world.bodies[b].down and world.apart(b, survivor) <= tables().boss_range for b in bosses
        ),
        faint_hearted=Attribute.POSER in traits or Attribute.WUSS in traits,
    )


def witness_death(game: Game, cell: Cell, side: Side) -> None:
    """Failing leaves a survivor Shaken; failing while Shaken, routed."""
    world = game.world
    for survivor in world.band(side):
        model, body = model_of(game, survivor), world.bodies[survivor]
        unmoved = Attribute.NERVES_OF_STEEL in model.traits or model.routed or body.down
        if unmoved or distance(body.cell, cell) > tables().horror_range:
            continue
        if check(game, survivor, "rout" if model.shaken else "horror", morale_modifiers(game, survivor)):
            continue
        if model.shaken:
            model.routed = game.state.conduct[survivor].ran = True
            let_go(game, survivor)
            stand_down(game, survivor)
        model.shaken = True
