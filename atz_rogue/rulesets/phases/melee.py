"""Blows by hand: a survivor's, a zombie's, and the free ones at whoever leaves contact."""

from collections.abc import Sequence
from math import prod

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import Cell, bearing
from atz_rogue.engine.events import Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.procedures.noise import make_noise
from atz_rogue.rulesets.phases.ammunition import shots_left, spend_shot
from atz_rogue.rulesets.phases.attacks import Blow, against, aim, victim_of, zombie_strike
from atz_rogue.rulesets.phases.harm import land, provoke
from atz_rogue.rulesets.phases.options import in_play
from atz_rogue.rulesets.phases.rolls import Toll, roll_d6, roll_strike, toll_chance
from atz_rogue.rulesets.phases.state import (
    activation_of,
    condition_of,
    has,
    held_by,
    holder_of,
    phases,
    survivor_of,
    track,
)
from atz_rogue.rulesets.phases.tables import Option, Profile, reasons, tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


def profile_of(weapon: Weapon | None) -> Profile:
    return tables().fists if weapon is None else tables().weapons[weapon.id]


def hand_weapon(game: Game, person: Id) -> Weapon | None:
    """The best that can be swung now. It need not be drawn."""
    carried = (weapon for weapon in game.world.people[person].weapons if weapon.kind.melee)
    usable = (w for w in carried if not w.kind.motor or shots_left(game, person, w))
    return max(usable, key=lambda w: (profile_of(w).hits, profile_of(w).damage, w.kind.knife), default=None)


def knacks(traits: Sequence[Attribute], weapon: Weapon | None) -> tuple[str, ...]:
    return reasons(
        brawler=Attribute.BRAWLER in traits,
        knifeman=Attribute.KNIFEMAN in traits and weapon is not None and weapon.kind.knife,
        runt=Attribute.RUNT in traits,
    )


def swing(game: Game, person: Id, target: Id, weapon: Weapon | None, hits: int, *extra: str) -> Blow:
    why = against(game, person, target) + knacks(survivor_of(game, person).traits, weapon) + extra
    why += reasons(
        afraid=has(game, target, Attribute.TERRIFYING), burning_target=target in game.world.burning
    )
    return aim(game, person, target, profile_of(weapon), why, hits)


def mob_bonus(place: int, traits: Sequence[Attribute]) -> tuple[str, ...]:
    """For the zombie that is this many-th to attack one target in a round."""
    return reasons(mob=place >= tables().mob + (Attribute.SIDEWALK_DEMON in traits))


def _bite(game: Game, zombie: Id, target: Id, before: int = 0, *extra: str) -> Blow:
    """`before`: the zombies that will attack first, and have not yet been counted."""
    why = against(game, zombie, target) + extra
    if in_play(game, Option.PRESSING):
        why += mob_bonus(phases(game).attackers.get(target, 0) + before + 1, survivor_of(game, target).traits)
    return Blow(target, zombie_strike(game.world.zombies[zombie].kind, why, victim_of(game, target)), why)


def report(game: Game, attacker: Id, name: str, blow: Blow, faces: tuple[int, ...], hits: int) -> None:
    body, result = game.world.bodies[attacker], "hit" if hits else "miss"
    body.facing = bearing(body.cell, game.world.bodies[blow.target].cell)
    game.tally("melee")
    for figure in (attacker, blow.target):
        if figure in game.world.people:
            game.state.conduct[figure].fought = True
    game.emit(Tested(attacker, name, faces, blow.strike.needed, hits, result, blow.why, blow.target))


def _deal(game: Game, attacker: Id, blow: Blow) -> None:
    struck = roll_strike(game.dice(), blow.strike)
    report(game, attacker, "blow", blow, struck.hit_faces, struck.hits)
    land(game, attacker, blow.target, blow.strike, struck, "melee")
    provoke(game, blow.target, attacker)


def strike_with(game: Game, person: Id, weapon: Weapon | None, blows: Sequence[Blow]) -> None:
    for blow in blows:
        _deal(game, person, blow)
    make_noise(game, person, profile_of(weapon).noise)
    if weapon and weapon.kind.motor:
        spend_shot(game, person, weapon)


def grapple(game: Game, attacker: Id, name: str, blow: Blow) -> bool:
    """It needs only the hit."""
    roll = roll_d6(game.dice(), blow.strike.needed)
    report(game, attacker, name, blow, roll.faces, int(roll.passed))
    provoke(game, blow.target, attacker)
    return roll.passed


def take_hold(game: Game, holder: Id, target: Id) -> None:
    phases(game).holds[target] = holder
    game.state.errands.pop(target, None)


def maul(game: Game, zombie: Id, target: Id, *extra: str) -> None:
    """A grabber's first hit Holds, if it has both arms and the target is there to be held."""
    blow, attackers = _bite(game, zombie, target, 0, *extra), phases(game).attackers
    attackers[target] = attackers.get(target, 0) + 1
    game.state.errands.pop(target, None)
    condition, kind = condition_of(game, zombie), tables().zombies[game.world.zombies[zombie].kind]
    free = holder_of(game, target) is None and not game.world.beaten(target)
    if not (kind.grabs and free) or condition.has_grabbed or condition.lost_arm:
        _deal(game, zombie, blow)
    elif grapple(game, zombie, "grab", blow):
        track(game, zombie).has_grabbed = True
        take_hold(game, zombie, target)


def _able(game: Game, figure: Id) -> bool:
    busy = holder_of(game, figure) is not None or held_by(game, figure) is not None
    return not (busy or game.world.bodies[figure].down or condition_of(game, figure).staggered)


def opportunists(game: Game, mover: Id, cell: Cell) -> list[Id]:
    """Those who get a free attack at this step. Any that it only met on the way get none."""
    if not in_play(game, Option.OPPORTUNITY):
        return []
    world, activation = game.world, activation_of(game, mover)
    beside = (e for e in world.enemies_beside(mover) if not activation.steps or e in activation.engaged)
    left_behind = (enemy for enemy in beside if not world.level.touching(cell, world.bodies[enemy].cell))
    return [enemy for enemy in left_behind if _able(game, enemy) and enemy not in phases(game).opportunists]


def _footwork(game: Game, mover: Id) -> tuple[str, ...]:
    return reasons(
        agile_target=has(game, mover, Attribute.AGILE), clumsy_target=has(game, mover, Attribute.CLUMSY)
    )


def _parting_swing(game: Game, person: Id, mover: Id) -> Blow:
    weapon = hand_weapon(game, person)
    return swing(game, person, mover, weapon, profile_of(weapon).hits, *_footwork(game, mover))


def escape_chance(game: Game, mover: Id, enemies: Sequence[Id]) -> float:
    """That none of their free attacks hits."""
    zombies = [enemy for enemy in enemies if enemy in game.world.zombies]
    blows = [
        _bite(game, zombie, mover, place, *_footwork(game, mover)) for place, zombie in enumerate(zombies)
    ]
    blows += [_parting_swing(game, enemy, mover) for enemy in enemies if enemy not in zombies]
    return prod(toll_chance(blow.strike, Toll.MISSED) for blow in blows)


def take_opportunity(game: Game, enemy: Id, mover: Id) -> None:
    phases(game).opportunists.append(enemy)
    game.emit(Did(enemy, "opportunity", mover))
    if enemy in game.world.zombies:
        maul(game, enemy, mover, *_footwork(game, mover))
    else:
        strike_with(game, enemy, hand_weapon(game, enemy), [_parting_swing(game, enemy, mover)])
