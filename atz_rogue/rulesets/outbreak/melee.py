"""Hand to hand: blows and bites."""

from collections.abc import Sequence

from attrs import frozen

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import Cell, bearing
from atz_rogue.engine.events import Did, Event, Modifiers, Rolled, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.noise import make_noise
from atz_rogue.rulesets.outbreak.guarding import guard_against, tell_guard
from atz_rogue.rulesets.outbreak.rolls import (
    Attack,
    Bite,
    Hurt,
    Injury,
    Maul,
    Roll,
    roll_attack,
    roll_bite,
    roll_injury,
)
from atz_rogue.rulesets.outbreak.sightlines import lying, running
from atz_rogue.rulesets.outbreak.skills import (
    Skill,
    armour_save,
    hampered,
    level_for,
    plain_skill,
)
from atz_rogue.rulesets.outbreak.state import (
    Fighter,
    Fright,
    Gait,
    fighter_of,
    gait_of,
    has,
    kind_of,
    outbreak,
)
from atz_rogue.rulesets.outbreak.tables import UNARMED, Mishap, Profile, Reasons, tables
from atz_rogue.rulesets.outbreak.wounds import befall, infect, wound
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id, Pile, Side


@frozen
class Swung(Event):
    topic = "swing"
    actor: Id
    target: Id
    dice: Rolled
    needed: int
    result: str
    modifiers: Modifiers


def _heft(weapon: Weapon) -> tuple[int, bool]:
    count, sides, plus = (profile := tables().weapons[weapon.id]).damage
    return count * (sides + 1) + 2 * plus, profile.mishap is Mishap.NONE


def armament(weapons: Sequence[Weapon]) -> tuple[Weapon | None, Profile]:
    """The hardest hitting thing to hand. A gun is no better than a fist."""
    best = max((w for w in weapons if w.kind.melee and w.clips), key=_heft, default=None)
    return best, tables().weapons[best.id if best else UNARMED]


def knacks(traits: Sequence[Attribute], weapon: Weapon | None) -> Reasons:
    return modifiers(
        brawler=Attribute.BRAWLER in traits,
        knifeman=Attribute.KNIFEMAN in traits and weapon is not None and weapon.kind.knife,
        runt=Attribute.RUNT in traits,
    )


def extra_attackers(others: int, target_traits: Sequence[Attribute]) -> int:
    return max(0, others - (Attribute.SIDEWALK_DEMON in target_traits))


def _others_round(game: Game, cell: Cell, side: Side, but: Id, viewer: Id | None) -> int:
    """The standing figures of one side that touch a cell, as far as any `viewer` knows."""
    world = game.world
    others = [f for f in world.around_cell(cell) if f != but and world.side_of(f) is side]
    if others and viewer is not None and world.side_of(viewer) is not side:
        others = [f for f in others if f in world.known_enemies(viewer)]
    return sum(not world.bodies[f].down for f in others)


def scuffle(
    game: Game, attacker: Id, target: Id, charger: Id | None = None, at: Cell | None = None, run: bool = False
) -> Reasons:
    """The hand-to-hand table, but for aim. `charger`, one of the two, has yet to walk or `run` to `at`."""
    world, fighters = game.world, outbreak(game).fighters
    here, there = (at if at and f == charger else world.bodies[f].cell for f in (attacker, target))
    allies = _others_round(game, there, world.side_of(attacker), attacker, charger)
    hurried = (
        run and not has(game, attacker, Attribute.AGILE) if charger == attacker else running(game, attacker)
    )
    return modifiers(
        foe_prone=lying(world, target),
        foe_running=run if charger == target else gait_of(game, target) is Gait.RUNNING,
        outnumbered=_others_round(game, here, world.side_of(target), target, charger),
        fighting_prone=lying(world, attacker),
        fighting_running=hurried,
        extra_attacker=extra_attackers(allies, fighters[target].traits if target in fighters else ()),
    )


def _tell_swing(game: Game, attacker: Id, target: Id, skill: Skill, roll: Roll, verb: str) -> None:
    body = game.world.bodies[attacker]
    body.facing = bearing(body.cell, game.world.bodies[target].cell)
    game.tally("melee")
    result = f"{verb}_{'hit' if roll.success else 'miss'}"
    game.emit(Swung(attacker, target, (roll.face,), skill.needed, result, skill.explained))


def bite_at(game: Game, zombie: Id, victim: Id, reasons: Reasons) -> tuple[Skill, Bite]:
    skill = Skill(kind_of(game, zombie).hits[level_for(game.world.people[victim].rep)], reasons)
    guard = guard_against(game, victim, reasons)
    return skill, Bite(skill.value, guard[1].value if guard else None, armour_save(game, victim))


def bite(game: Game, zombie: Id, victim: Id) -> None:
    reasons = scuffle(game, zombie, victim)
    (skill, facts), guard = bite_at(game, zombie, victim, reasons), guard_against(game, victim, reasons)
    bitten = roll_bite(game.dice(), facts)
    game.state.errands.pop(victim, None)
    game.state.conduct[victim].fought = True
    _tell_swing(game, zombie, victim, skill, bitten.roll, "bite")
    tell_guard(game, victim, zombie, guard, bitten.guard)
    if bitten.infectious:
        infect(game, victim, zombie, bitten.maul is Maul.CRITICAL, bitten.faces)
    elif bitten.maul is Maul.WOUNDED:
        count, _, plus = tables().infection.bite
        hurt = Hurt(bitten.points, bitten.faces[-count:], bitten.faces[0] if facts.save else None, plus)
        wound(game, victim, zombie, hurt, "melee")
    elif bitten.maul is Maul.SAVED:
        game.emit(Tested(victim, "armour", bitten.faces, facts.save, 1, "passed"))


def blow_at(game: Game, actor: Id, target: Id, reasons: Reasons, fighter: Fighter) -> tuple[Skill, Attack]:
    """`fighter`: the attacker, in the state that they will be in by then."""
    world, table = game.world, tables()
    weapon, profile = armament(world.people[actor].weapons)
    base = plain_skill(game, actor).base
    if target in world.people:
        base = table.duel + table.rep_step * (world.people[actor].rep - world.people[target].rep)
    foe = modifiers(
        against_rager=target in world.zombies and kind_of(game, target).harder,
        foe_burning=target in world.zombies and target in world.burning,
        afraid=has(game, target, Attribute.TERRIFYING),
    )
    skill = hampered(base, fighter).given(reasons + foe + knacks(fighter.traits, weapon))
    guard, injury = guard_against(game, target, reasons), Injury(profile.damage, armour_save(game, target))
    return skill, Attack(skill.value, (injury,), guard[1].value if guard else None)


def _fumble(game: Game, actor: Id, weapon: Weapon | None, mishap: Mishap) -> None:
    world, person = game.world, game.world.people[actor]
    if mishap is Mishap.NONE:
        return
    game.emit(Did(actor, f"mishap_{mishap}", weapon=weapon.id if weapon else ""))
    if weapon is None:
        hurt = roll_injury(game.dice(), Injury(tables().broken_bone))
        befall(game, actor, Hazard("bone", 0, deadly=False), hurt, Fright(world.bodies[actor].cell, True))
    elif mishap is Mishap.FUEL:
        weapon.clips = 0
    else:
        person.weapons[:] = [kept for kept in person.weapons if kept is not weapon]
        if mishap is Mishap.DROPPED:
            world.piles[world.new_id()] = Pile(world.bodies[actor].cell, [weapon])


def strike(game: Game, actor: Id, target: Id, aim: int) -> None:
    reasons = modifiers(aim=aim) + scuffle(game, actor, target)
    skill, attack = blow_at(game, actor, target, reasons, fighter_of(game, actor))
    guard, (weapon, profile) = (
        guard_against(game, target, reasons),
        armament(game.world.people[actor].weapons),
    )
    done = roll_attack(game.dice(), attack)
    game.state.conduct[actor].fought = True
    _tell_swing(game, actor, target, skill, done.roll, "blow")
    tell_guard(game, target, actor, guard, done.guard)
    if done.guard:
        outbreak(game).guarded.append(target)
    for hurt in done.hurts:
        wound(game, target, actor, hurt, "melee")
    make_noise(game, actor, profile.noise)
    if done.roll.mishap:
        _fumble(game, actor, weapon, profile.mishap)
