"""Shots, reloads and the chainsaw's fuel. Each survivor's shots are counted by kind of weapon."""

from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.procedures.kit import load, reloadable, run_dry
from atz_rogue.rulesets.phases.state import survivor_of
from atz_rogue.rulesets.phases.tables import tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


def shots_left(game: Game, person: Id, weapon: Weapon) -> int:
    survivor, shots = survivor_of(game, person), tables().weapons[weapon.id].shots
    fired = survivor.fired.get(weapon.id, 0)
    if weapon.kind.ranged:
        return shots - fired % shots if weapon.ready else 0
    dry = not weapon.clips or (weapon.kind.motor and survivor.fuel == 0)
    return 0 if dry else shots - fired


def spend_shot(game: Game, person: Id, weapon: Weapon) -> None:
    """One for an attack, however many hits it makes."""
    survivor, profile = survivor_of(game, person), tables().weapons[weapon.id]
    fired = survivor.fired[weapon.id] = survivor.fired.get(weapon.id, 0) + 1
    survivor.loading = 0
    if weapon.kind.motor:
        _burn_fuel(game, person, weapon)
    elif weapon.kind.ranged and fired >= tables().clip:
        del survivor.fired[weapon.id]
        run_dry(game, person, weapon)
    elif weapon.kind.ranged and not fired % profile.shots:
        weapon.ready = 0


def _burn_fuel(game: Game, person: Id, saw: Weapon) -> None:
    survivor = survivor_of(game, person)
    survivor.fuel = (survivor.fuel or sum(game.dice().roll(tables().weapons[saw.id].fuel_dice))) - 1
    if not survivor.fuel:
        saw.clips -= 1
    if not shots_left(game, person, saw):
        game.emit(Did(person, "stalls" if survivor.fuel else "out_of_fuel", weapon=saw.id))


def _spent_gear(game: Game, person: Id) -> list[Weapon]:
    """Saws and explosives that a reload would make ready."""
    gear = (w for w in game.world.people[person].weapons if w.clips and (w.kind.motor or w.kind.charges))
    return [weapon for weapon in gear if not shots_left(game, person, weapon)]


def _next_load(game: Game, person: Id) -> tuple[Weapon, int] | None:
    """What is loaded first, the gun in hand before all else, and how many rounds that takes in all."""
    guns = sorted(reloadable(game, person), key=lambda gun: not gun.held)
    for weapon in (*guns, *_spent_gear(game, person)):
        profile, dry = tables().weapons[weapon.id], weapon.kind.motor and survivor_of(game, person).fuel == 0
        return weapon, profile.refuel if dry else profile.reload
    return None


def keep_loading(game: Game, person: Id) -> None:
    """Spend a round on whatever needs it, if anything does."""
    if (job := _next_load(game, person)) is None:
        return
    survivor, (weapon, rounds) = survivor_of(game, person), job
    survivor.loading += 1
    if survivor.loading < rounds:
        game.emit(Did(person, "loading", weapon=weapon.id))
        return
    survivor.loading = 0
    if weapon.kind.ranged:
        load(game, person, weapon)
        return
    survivor.fired.pop(weapon.id, None)
    if weapon.kind.motor and survivor.fuel == 0:
        survivor.fuel = None
    game.emit(Did(person, "restart" if weapon.kind.motor else "reload", weapon=weapon.id))


def _part_spent(game: Game, person: Id) -> Weapon | None:
    guns = (gun for gun in game.world.people[person].in_hand if gun.clips > 1)
    return next((g for g in guns if shots_left(game, person, g) < tables().weapons[g.id].shots), None)


def _plan_reload(game: Game, actor: Id, order: Order) -> Plan:
    if job := _next_load(game, actor):
        rounds = job[1] - survivor_of(game, actor).loading
        return Plan(order, facts=(Phrase("fact.rounds_to_load", {"rounds": rounds}),) if rounds > 1 else ())
    if _part_spent(game, actor):
        return Plan(order, warning="wastes_shots")
    empty = any(gun.needs_loading for gun in game.world.people[actor].guns)
    raise Refused("no_clips" if empty else "nothing_to_load")


def _reload(game: Game, actor: Id, plan: Plan) -> None:
    """Changing a clip early throws away what was left in it (house rule)."""
    if plan.warning and (gun := _part_spent(game, actor)):
        del survivor_of(game, actor).fired[gun.id]
        gun.run_dry()
    keep_loading(game, actor)


RELOAD = Action("reload", _plan_reload, _reload, Effort.BRIEF)
