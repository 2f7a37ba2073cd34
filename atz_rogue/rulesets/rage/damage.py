"""What a strike does to a model."""

from collections.abc import Mapping

from atz_rogue.content.people import Attribute
from atz_rogue.engine.events import Harmed
from atz_rogue.engine.game import Game
from atz_rogue.procedures.casualties import die, fall, harm_result, slay
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.rulesets.rage.discipline import witness_death
from atz_rogue.rulesets.rage.rolls import Struck, Toll, face_needed
from atz_rogue.rulesets.rage.state import model_of, rage
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id, Posture


def odds_against(game: Game, target: Id, odds: Mapping[str, float]) -> tuple[tuple[str, float], ...]:
    """A person who is destroyed by the living is only out of the fight, unless they already were."""
    if target in game.world.zombies:
        return tuple(odds.items())
    if game.world.beaten(target):
        return tuple({**odds, "kill": odds.get("hit", odds.get("win", 0.0))}.items())
    felled = 0.0 if too_tough(game, target) else odds["kill"]
    return tuple(("out", felled) if label == "kill" else (label, odds[label]) for label in odds)


def too_tough(game: Game, survivor: Id) -> bool:
    model = model_of(game, survivor)
    return Attribute.HARD_AS_NAILS in model.traits and not model.nails_spent


def harm_model(game: Game, target: Id, attacker: Id, struck: Struck) -> None:
    if target in game.world.zombies:
        _harm_zombie(game, target, attacker, struck)
    elif struck.damage:
        harm_survivor(game, target, attacker, struck.damage)


def _harm_zombie(game: Game, zombie: Id, attacker: Id, struck: Struck) -> None:
    if struck.toll is Toll.UNHURT:
        return
    card, damage = card_of(game, zombie), rage(game).damage
    dice = () if struck.tough_face is None else (struck.tough_face,)
    cell, needed = game.world.bodies[zombie].cell, face_needed(tables().check, card.tough)
    game.emit(Harmed(zombie, attacker, f"zombie_{struck.toll}", cell, dice, needed))
    damage[zombie] = min(card.tracks - 1, card.damage + struck.damage)
    if struck.toll is Toll.DESTROYED:
        del damage[zombie]
        die(game, zombie, attacker)
    elif struck.toll is Toll.STUNNED:
        fall(game, zombie, Posture.STUNNED)


def harm_survivor(game: Game, survivor: Id, attacker: Id, points: int) -> None:
    """Destroyed by a zombie is dead. Destroyed by the living is out of the fight, and then dead."""
    world, model, card = game.world, model_of(game, survivor), card_of(game, survivor)
    by_zombie, cell = attacker not in world.people, world.bodies[survivor].cell
    helpless = world.bodies[survivor].posture is Posture.OUT
    world.people[survivor].wounded = True
    game.state.conduct[survivor].bitten |= by_zombie
    rage(game).damage[survivor] = min(card.tracks - 1, card.damage + points)
    side = world.side_of(survivor)
    if points < card.tracks_left and not helpless:
        hurt = "damaged"
    elif too_tough(game, survivor) and not helpless:
        hurt, model.nails_spent = "too_tough", True
    else:
        hurt = "dead" if by_zombie or helpless else "out"
    game.emit(Harmed(survivor, attacker, harm_result(game, survivor, attacker, hurt), cell))
    if hurt == "dead":
        slay(game, survivor, attacker, "melee" if by_zombie else "executed")
    elif hurt == "out":
        fall(game, survivor, Posture.OUT)
    if hurt == "dead" or (hurt == "out" and attacker not in world.band(side)):
        witness_death(game, cell, side)
