"""What a strike does to a model."""

from atz_rogue.content.people import Attribute
from atz_rogue.engine.events import Harmed
from atz_rogue.engine.game import Game
from atz_rogue.procedures.casualties import die, fall
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.rulesets.rage.discipline import witness_death
from atz_rogue.rulesets.rage.rolls import Struck, Toll, face_needed
from atz_rogue.rulesets.rage.state import model_of, rage
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id, Posture


def harm_zombie(game: Game, zombie: Id, attacker: Id, struck: Struck) -> None:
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
    """Destroyed by a zombie is dead. Destroyed by a friend's stray shot is out of the fight."""
    world, model, card = game.world, model_of(game, survivor), card_of(game, survivor)
    by_zombie, cell = attacker not in world.people, world.bodies[survivor].cell
    helpless = world.bodies[survivor].posture is Posture.OUT
    world.people[survivor].wounded = True
    game.state.conduct[survivor].bitten |= by_zombie
    rage(game).damage[survivor] = min(card.tracks - 1, card.damage + points)
    if points < card.tracks_left and not helpless:
        game.emit(Harmed(survivor, attacker, "damaged", cell))
    elif Attribute.HARD_AS_NAILS in model.traits and not (model.nails_spent or helpless):
        model.nails_spent = True
        game.emit(Harmed(survivor, attacker, "too_tough", cell))
    elif by_zombie:
        game.emit(Harmed(survivor, attacker, "dead", cell))
        die(game, survivor, attacker, "melee")
        witness_death(game, cell)
    else:
        game.emit(Harmed(survivor, attacker, "shot_down", cell))
        fall(game, survivor, Posture.OUT)
