"""Working out an attack: what modifies it, what it needs, and how its odds are shown."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from atz_rogue.content.people import Attribute
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, distance, line
from atz_rogue.engine.decisions import Order, Phrase, Refused
from atz_rogue.engine.game import Game
from atz_rogue.procedures.drink import Drunk
from atz_rogue.rulesets.phases.rolls import CERTAIN, Strike, Toll, Victim, hit_chance, needs, toll_chance
from atz_rogue.rulesets.phases.state import condition_of, has, holder_of, survivor_of
from atz_rogue.rulesets.phases.tables import Profile, damage_bonus, reasons, roll_bonus, tables
from atz_rogue.world.components import Id, Posture

# What each result is worth, in kills, to anyone weighing up an attack.
_WORTH = {Toll.STAGGERED: 0.2, Toll.INJURED: 0.5, Toll.DOWNED: 1.0, Toll.DEAD: 1.0}
FRIEND_IN_KILLS = 4


class Blow(NamedTuple):
    target: Id
    strike: Strike
    why: tuple[str, ...]


def handicaps(game: Game, figure: Id) -> tuple[str, ...]:
    """What weighs on every roll that this figure makes."""
    world = game.world
    injuries = min(condition_of(game, figure).injuries, tables().downed_at)
    why = reasons(injury=injuries, tripped=world.bodies[figure].posture is Posture.PRONE)
    if figure in world.people:
        survivor = survivor_of(game, figure)
        why += reasons(
            hurried=survivor.activation.hurry * (figure in game.state.active),
            nauseous=survivor.drunk is Drunk.NAUSEOUS,
            burdened=figure in world.carrying,
        )
    return why


def against(game: Game, attacker: Id, target: Id) -> tuple[str, ...]:
    """What modifies any kind of attack between these two."""
    acting = attacker in game.state.active
    return handicaps(game, attacker) + reasons(
        delayed=acting and survivor_of(game, attacker).activation.delayed,
        tripped_target=game.world.bodies[target].posture is Posture.PRONE,
        held_target=holder_of(game, target) is not None,
    )


def marksmanship(traits: Sequence[Attribute], cells: int, cover: bool) -> tuple[str, ...]:
    bands = sum(cells > band for band in tables().range_bands)
    return reasons(range=bands, cover=cover, crack_shot=Attribute.CRACK_SHOT in traits)


def _covered(game: Game, shooter: Id, there: Cell) -> bool:
    """In or just behind concealing ground, or indoors and shot at from outside. Never in contact."""
    level, here = game.world.level, game.world.bodies[shooter].cell
    if level.touching(here, there):
        return False
    if level.building_at(there) not in (None, level.building_at(here)):
        return True
    tiles = game.world.known_tiles(shooter)
    return any(terrain().kinds[tiles.item(cell)].cover for cell in (there, *line(there, here)[:1]))


def at_range(game: Game, shooter: Id, target: Id) -> tuple[str, ...]:
    here, there = game.world.bodies[shooter].cell, game.world.bodies[target].cell
    traits, cover = survivor_of(game, shooter).traits, _covered(game, shooter, there)
    rides = filter(None, map(game.world.ride_of, (shooter, target)))
    moving = reasons(moving_vehicle=sum(car.speed > 0 for car in rides))
    return against(game, shooter, target) + marksmanship(traits, distance(here, there), cover) + moving


def victim_of(game: Game, figure: Id) -> Victim:
    world, injuries = game.world, condition_of(game, figure).injuries
    if figure in world.zombies:
        return Victim(injuries, downed=world.beaten(figure))
    nails = has(game, figure, Attribute.HARD_AS_NAILS) and not survivor_of(game, figure).nails_spent
    return Victim(injuries, True, world.people[figure].armour > 0, nails, world.beaten(figure))


def survivor_strike(rep: int, profile: Profile, why: Sequence[str], victim: Victim, hits: int) -> Strike:
    """A downed zombie needs no roll."""
    bonuses = tables().rep
    needed = needs(tables().hit, bonuses.hit[rep - 1] + profile.hit + roll_bonus(why))
    damage = bonuses.damage[rep - 1] + profile.damage + damage_bonus(why)
    return Strike(CERTAIN if victim.downed and not victim.living else needed, damage, victim, hits)


def zombie_strike(kind: str, why: Sequence[str], victim: Victim) -> Strike:
    return Strike(needs(tables().zombies[kind].hit, roll_bonus(why)), damage_bonus(why), victim)


def aim(game: Game, attacker: Id, target: Id, profile: Profile, why: tuple[str, ...], hits: int = 1) -> Blow:
    rep = game.world.people[attacker].rep
    return Blow(target, survivor_strike(rep, profile, why, victim_of(game, target), hits), why)


def share_out(order: Order, hits: int) -> list[int]:
    """The hits for each target, the first taking the odd ones. All of them are always made."""
    if order.count > hits:
        raise Refused("too_many_rounds")
    if order.count not in (0, hits):
        raise Refused("too_few_rounds")
    if not 1 <= order.spread <= hits:
        raise Refused("spread_too_wide")
    return [len(range(first, hits, order.spread)) for first in range(order.spread)]


def odds_of(strike: Strike, landing: str = "hit") -> tuple[tuple[str, float], ...]:
    """Any hit staggers, so that needs no figure of its own."""
    return (
        (landing, hit_chance(strike)),
        ("kill", toll_chance(strike, Toll.DEAD)),
        ("out", toll_chance(strike, Toll.DOWNED)),
        ("injure", toll_chance(strike, Toll.INJURED)),
    )


def worth(game: Game, blow: Blow) -> float:
    """A second stagger adds nothing, and nor does much more harm to the downed."""
    if blow.strike.victim.downed:
        return _WORTH[Toll.STAGGERED] * hit_chance(blow.strike)
    tolls = list(_WORTH)[condition_of(game, blow.target).staggered :]
    return sum(_WORTH[toll] * toll_chance(blow.strike, toll) for toll in tolls)


def modifier_facts(why: Sequence[str]) -> list[Phrase]:
    rows = tables().modifiers
    return [
        Phrase(f"fact.{name}", {"total": count * rows[name].roll}) for name, count in Counter(why).items()
    ]


def facts_of(blow: Blow) -> tuple[Phrase, ...]:
    strike = blow.strike
    if strike.needed == CERTAIN:
        return (Phrase("fact.downed"),)
    needed = Phrase("fact.needs", {"hit": strike.needed, "damage": strike.damage})
    return needed, *modifier_facts(blow.why)
